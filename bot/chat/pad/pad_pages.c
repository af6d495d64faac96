#include "bot/chat/pad/pad_pages.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/pad/pad_words.h"

void render_pads(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) open = pads_open_at(canvas->db, canvas->chat.id, canvas->post->topic);
    screen_say(screen, open->len ? N_("Which score pad?") : N_("That score pad is closed."));
    for (guint i = 0; i < MIN(open->len, MAX_PADS_IN_A_TOPIC); i++) {
        Pad pad;
        pads_load(canvas->db, g_array_index(open, PadId, i), &pad);
        g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
        screen_gap(screen);
        screen_title(screen, "%u.", i + 1);
        pad_write_sides(canvas, &pad, rounds);
        screen_button(screen, phrase("%u", i + 1).text, ACTION(PAGE_PAD, .pad = (int)pad.id));
    }
    screen_row(screen);
    screen_button(screen, tr(canvas->language, "A pad for another table"),
                  ACTION(VERB_PAD_ANOTHER));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}

/* False, with the page that says so, unless the pad is open and at that stage. */
static bool load_open(Canvas *canvas, bool has_begun, Pad *pad)
{
    if (pads_load(canvas->db, canvas->page.pad, pad) && pad->chat == canvas->chat.id &&
        !pad->ended_at && pad->has_begun == has_begun)
        return true;
    screen_say(canvas->screen, N_("The pad has moved on since then."));
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
    return false;
}

void render_pad_options(Canvas *canvas)
{
    static const int TARGETS[] = {50, DEFAULT_TARGET, 150, 200};
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Pad pad;
    if (!load_open(canvas, false, &pad))
        return;
    int pad_id = (int)pad.id;
    bool in_pairs = book_has_pairs(pad.book);
    bool has_points = book_has_points(pad.book);
    screen_title(screen, "%s · %s", tr(language, "Score pad"),
                 pad_length_in_words(&pad, language).text);
    screen_choice(screen, tr(language, "In pairs"), in_pairs,
                  ACTION(VERB_PAD_PAIRS, .pad = pad_id, .on = true));
    screen_choice(screen, tr(language, "Each alone"), !in_pairs,
                  ACTION(VERB_PAD_PAIRS, .pad = pad_id));
    if (has_points)
        /* Translators: with the name of the game that is chosen now. */
        screen_row_button(
            screen, phrase(tr(language, "Game: %s"), words_book(pad.book, language)).text,
            ACTION(VERB_PAD_BOOK, .pad = pad_id, .book = (int)pad_next_book(pad.book)));
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        screen_choice(screen, phrase("%d", TARGETS[i]).text, has_points && pad.target == TARGETS[i],
                      ACTION(VERB_PAD_TARGET, .pad = pad_id, .points = TARGETS[i]));
    screen_row(screen);
    screen_choice(screen, rule_words_preset(PRESET_SIX_LOVE, language), !has_points,
                  ACTION(VERB_PAD_TARGET, .pad = pad_id));
    screen_way_back(screen, tr(language, "Done"), ACTION(VERB_CLOSE));
}

/* Each side opens the form for a past match, with its names filled in as the winners. */
void render_pad_result(Canvas *canvas)
{
    Pad pad;
    if (!load_open(canvas, true, &pad))
        return;
    screen_title(canvas->screen, "%s", tr(canvas->language, "Who won?"));
    for (Side side = 0; side < 2 && pad.player_count == MAX_SEATS; side++) {
        const PadPlayer *won = &pad.players[2 * side];
        const PadPlayer *lost = &pad.players[2 - 2 * side];
        screen_line(canvas->screen, "%s", pad_side_name(AUDIENCE(canvas), &pad, side).text);
        screen_button(canvas->screen, pad_side_label(AUDIENCE(canvas), won->person, side).text,
                      ACTION(PAGE_DRAFT, .book = (int)pad.book,
                             .first = member_to_argument(won[0].person),
                             .second = member_to_argument(won[1].person),
                             .third = member_to_argument(lost[0].person),
                             .fourth = member_to_argument(lost[1].person), .pad = (int)pad.id));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}

void render_pad_more(Canvas *canvas)
{
    Pad pad;
    int pad_id = canvas->page.pad;
    if (!load_open(canvas, true, &pad))
        return;
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
    pad_write_sides(canvas, &pad, rounds);
    screen_line(canvas->screen, tr(canvas->language, "%s, what would you like?"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    if (rounds->len)
        screen_row_button(canvas->screen, tr(canvas->language, "See or correct the rounds"),
                          ACTION(PAGE_ROUNDS, .pad = pad_id));
    screen_row_button(canvas->screen, tr(canvas->language, "Change the players"),
                      ACTION(PAGE_FIX_PLAYERS, .pad = pad_id));
    if (book_has_points(pad.book))
        screen_row_button(canvas->screen, tr(canvas->language, "Change the game"),
                          ACTION(PAGE_FIX_GAME, .pad = pad_id));
    screen_row_button(canvas->screen, tr(canvas->language, "A pad for another table"),
                      ACTION(VERB_PAD_ANOTHER));
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}

void render_pad_close(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Pad pad;
    if (pads_load(canvas->db, canvas->page.pad, &pad) && pad.chat == canvas->chat.id) {
        g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
        pad_write_sides(canvas, &pad, rounds);
    }
    screen_say(screen, N_("Close the score pad? The match will not count."));
    screen_button(screen, tr(canvas->language, "Yes, close it"),
                  ACTION(VERB_PAD_CLOSE, .pad = canvas->page.pad, .on = true));
    screen_way_back(screen, tr(canvas->language, "No, play on"), ACTION(VERB_CLOSE));
}

void render_pad_twice(Canvas *canvas)
{
    Action again = canvas->page;
    again.verb = VERB_PAD_ROUND;
    again.on = true;
    screen_say(canvas->screen,
               N_("⚠️ The same has just been written. This would count it twice."));
    screen_row_button(canvas->screen, tr(canvas->language, "It is another round"), again);
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
