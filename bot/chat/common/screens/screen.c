#include "bot/chat/common/screens/screen.h"

#include <string.h>

#include "bot/text/digest.h"

Screen screen_new(const Language *language)
{
    return (Screen){
        .language = language,
        .text = g_string_new(NULL),
        .buttons = g_array_new(false, true, sizeof(Button)),
    };
}

void screen_clear(Screen *screen)
{
    if (screen->text)
        g_string_free(screen->text, true);
    g_clear_pointer(&screen->buttons, g_array_unref);
    screen->text = NULL;
}

/* Apps take a line's direction from its first letter, which may be a name's in another script. */
static const char *direction_mark(const Screen *screen, const char *line)
{
    if (!*line || g_str_has_prefix(line, LEFT_TO_RIGHT_MARK) ||
        g_str_has_prefix(line, RIGHT_TO_LEFT_MARK))
        return "";
    if (screen->language->right_to_left)
        return RIGHT_TO_LEFT_MARK;
    return strstr(line, FIRST_STRONG_ISOLATE) ? LEFT_TO_RIGHT_MARK : "";
}

void screen_line(Screen *screen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (screen->text->len)
            g_string_append_c(screen->text, '\n');
        g_string_append(g_string_append(screen->text, direction_mark(screen, *line)), *line);
    }
}

void screen_title(Screen *screen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    screen_line(screen, "%s", phrase_bold(phrase_va(format, arguments).text).text);
    va_end(arguments);
}

void screen_gap(Screen *screen)
{
    if (screen->text->len && screen->text->str[screen->text->len - 1] != '\n')
        g_string_append_c(screen->text, '\n');
}

void screen_end(Screen *screen)
{
    if (g_str_has_suffix(screen->text->str, "\n"))
        g_string_truncate(screen->text, screen->text->len - 1);
}

void screen_row(Screen *screen)
{
    screen->in_row = false;
}

Button *screen_button(Screen *screen, const char *label, Action action)
{
    Button button = {.action = action_spell(action), .starts_row = !screen->in_row};
    Phrase marked = phrase("%s%s", direction_mark(screen, label), label);
    phrase_copy(button.label, phrase_plain(marked.text).text, sizeof button.label);
    g_array_append_val(screen->buttons, button);
    screen->in_row = true;
    return &g_array_index(screen->buttons, Button, screen->buttons->len - 1);
}

Button *screen_row_button(Screen *screen, const char *label, Action action)
{
    screen_row(screen);
    Button *button = screen_button(screen, label, action);
    screen_row(screen);
    return button;
}

bool screen_has_button(const Screen *screen, Verb verb)
{
    for (guint i = 0; i < screen->buttons->len; i++) {
        if (action_read(g_array_index(screen->buttons, Button, i).action.text).verb == verb)
            return true;
    }
    return false;
}

void screen_switch(Screen *screen, const char *label, bool on, Action action)
{
    screen_row(screen);
    screen_button(screen, phrase("%s %s", on ? "✅" : "⬜", label).text, action);
}

void screen_choice(Screen *screen, const char *label, bool chosen, Action action)
{
    screen_button(screen, chosen ? phrase("✓ %s", label).text : label, action);
}

void screen_link_to_bot(Screen *screen, const char *label, const char *username)
{
    Button *button = screen_button(screen, label, ACTION(VERB_NONE));
    g_snprintf(button->url, sizeof button->url, "https://t.me/%s?start=hello", username);
}

bool screen_has_highlight(const Screen *screen)
{
    for (guint i = 0; i < screen->buttons->len; i++) {
        if (g_array_index(screen->buttons, Button, i).stands_out)
            return true;
    }
    return false;
}

void screen_way_back(Screen *screen, const char *label, Action back)
{
    bool stands_out = !screen_has_highlight(screen);
    Button *button = screen_button(screen, label, back);
    button->stands_out = stands_out;
    button->is_way_back = true;
}

void screen_back_and_close(Screen *screen, Action back)
{
    screen_row(screen);
    if (back.verb != VERB_NONE)
        screen_way_back(screen, tr(screen->language, "Back"), back);
    screen_way_back(screen, tr(screen->language, "Close"), ACTION(VERB_CLOSE));
}

static Digest digest_tiles(Digest digest, const LaidTile *tiles, int count)
{
    for (int i = 0; i < count; i++)
        digest = digest_number(digest, tiles[i].left * SUIT_COUNT + tiles[i].right);
    return digest;
}

static Digest digest_table(Digest digest, const PictureSpec *picture)
{
    const Line *line = &picture->line;
    digest = digest_tiles(digest, line->tiles, line->length);
    for (Arm arm = ARM_NORTH; arm <= ARM_SOUTH; arm++)
        digest =
            digest_tiles(digest, line_branch(line, arm)->tiles, line_branch(line, arm)->length);
    digest = digest_number(digest_number(digest, (int64_t)line->order), line->kind);
    return digest_number(digest, picture->stock_size);
}

static Digest digest_live(Digest digest, const LivePicture *live, int seats)
{
    for (Seat seat = 0; seat < seats; seat++)
        digest = digest_number(digest, live->awaits[seat] + 2 * live->hand_sizes[seat]);
    digest = digest_number(digest_number(digest, live->viewer), live->hand);
    return digest_number(digest_number(digest, live->playable), live->just_drawn);
}

static Digest digest_open(Digest digest, const OpenPicture *open, int seats)
{
    for (Seat seat = 0; seat < seats; seat++)
        digest = digest_number(digest, open->hands[seat]);
    return digest_number(digest, open->turn);
}

static Digest digest_picture(Digest digest, const PictureSpec *picture)
{
    digest = digest_number(digest_number(digest, picture->kind), picture->line.played);
    digest = digest_number(digest, picture->line.newest);
    /* A card's caption says the same as it does. */
    if (picture->kind == PICTURE_NONE || picture->kind == PICTURE_CARD)
        return digest;
    digest = digest_table(digest, picture);
    for (Seat seat = 0; seat < picture->seats; seat++)
        digest = digest_text(digest_number(digest, picture->sides[seat]), picture->names[seat]);
    return picture->kind == PICTURE_LIVE ? digest_live(digest, &picture->live, picture->seats)
                                         : digest_open(digest, &picture->open, picture->seats);
}

int64_t screen_digest(const Screen *screen)
{
    Digest digest = digest_text(DIGEST_START, screen->text->str);
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        digest = digest_text(digest_text(digest, button->label), button->action.text);
        if (*button->url)
            digest = digest_number(digest_text(digest, button->url), button->opens_app);
        digest = digest_number(digest, button->starts_row + 2 * button->stands_out);
    }
    digest = digest_picture(digest, &screen->picture);
    return digest_finish(digest);
}
