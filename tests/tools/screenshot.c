/* Draws the README's picture: one seeded position as the bot shows it, in text and as a picture.
 * The words, buttons and PNG are the bot's own; only the bubbles around them are made here. */
#include <stdio.h>

#include "bot/picture/picture.h"
#include "tests/support/family.h"

enum { WIDTH = 330, MARGIN = 20, PADDING = 12, LINE = 19, BUTTON = 34, GAP = 4, PICTURE = 289 };
enum { MOVES_INTO_THE_ROUND = 9 };

static int draw_text(GString *svg, int x, int y, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(readable(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *escaped = g_markup_escape_text(*line, -1);
        y += **line ? LINE : LINE / 2;
        g_string_append_printf(svg, "<text x='%d' y='%d'>%s</text>\n", x + PADDING, y, escaped);
    }
    return y + PADDING;
}

static int draw_buttons(GString *svg, int x, int y, const GArray *all)
{
    const Button *buttons = (const Button *)all->data;
    for (int first = 0, end = 0; first < (int)all->len; first = end, y += BUTTON + GAP) {
        while (++end < (int)all->len && !buttons[end].starts_row)
            continue;
        int step = (WIDTH + GAP) / (end - first);
        for (int i = first; i < end; i++) {
            int left = x + (i - first) * step;
            g_string_append_printf(
                svg,
                "<rect x='%d' y='%d' width='%d' height='%d' rx='7' fill='#5f7f6e'/>"
                "<text x='%d' y='%d' fill='#fff' text-anchor='middle'>%s</text>\n",
                left, y, step - GAP, BUTTON, left + (step - GAP) / 2, y + BUTTON / 2 + 5,
                readable(buttons[i].label));
        }
    }
    return y;
}

/* Returns where it ends. */
static int draw_message(GString *svg, int x, int top, const Screen *screen)
{
    g_autoptr(GString) content = g_string_new(NULL);
    int y = top;
    if (screen->picture.kind != PICTURE_NONE) {
        g_autoptr(GBytes) png = picture_of_line(&screen->picture.line);
        g_autofree char *base64 =
            g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
        g_string_append_printf(
            content,
            "<image x='%d' y='%d' width='%d' height='%d' href='data:image/png;base64,%s'/>\n", x, y,
            WIDTH, PICTURE, base64);
        y += PICTURE;
    }
    y = draw_text(content, x, y + GAP, screen->text->str);
    g_string_append_printf(svg,
                           "<rect x='%d' y='%d' width='%d' height='%d' rx='10' fill='#fff'/>\n%s",
                           x, top, WIDTH, y - top, content->str);
    return draw_buttons(svg, x, y + GAP, screen->buttons) + MARGIN;
}

int main(void)
{
    void *state = NULL;
    family_setup(&state);
    Family *family = state;
    family_start(family, GROUP, "", 4);
    family_finish_round(family, GROUP);
    family_finish_round(family, GROUP);
    for (int i = 0; i < MOVES_INTO_THE_ROUND; i++)
        family_move(family, GROUP);
    Game game = family_game(family, GROUP);
    int64_t player = family_player(family, &game, game.round.turn);
    family_press(family, player, GROUP, "My tiles");

    g_autoptr(GString) svg = g_string_new(NULL);
    const Message *table = family_newest(family, GROUP, POST_TABLE);
    int left = draw_message(svg, MARGIN, MARGIN, &table->screen);
    left = draw_message(svg, MARGIN, left, &family_newest(family, GROUP, POST_PANEL)->screen);
    family_tap_data(family, player, table, action_spell(ACTION(VERB_PICTURES, .on = true)).text);
    int right = draw_message(svg, WIDTH + 2 * MARGIN, MARGIN,
                             &family_newest(family, GROUP, POST_TABLE)->screen);

    printf(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='15' xml:space='preserve'>\n"
        "<rect width='100%%' height='100%%' rx='14' fill='#cfdfc8'/>\n%s</svg>\n",
        2 * WIDTH + 3 * MARGIN, MAX(left, right), svg->str);
    return family_teardown(&state);
}
