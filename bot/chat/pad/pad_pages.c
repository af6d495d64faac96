#include "bot/chat/pad/pad_pages.h"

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

static void row_button(Canvas *canvas, const char *english, Action action)
{
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, english), action);
}

void render_pad_more(Canvas *canvas)
{
    Pad pad;
    int pad_id = canvas->page.pad;
    if (!pads_load(canvas->db, pad_id, &pad) || pad.chat != canvas->chat.id || pad.ended_at) {
        screen_say(canvas->screen, N_("That score pad is closed."));
        screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
        return;
    }
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
    pad_write_sides(canvas, &pad, rounds);
    screen_line(canvas->screen, tr(canvas->language, "%s, what would you like?"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    if (rounds->len)
        row_button(canvas, N_("See or correct the rounds"), ACTION(PAGE_ROUNDS, .pad = pad_id));
    row_button(canvas, N_("Change the players"), ACTION(PAGE_FIX_PLAYERS, .pad = pad_id));
    if (book_has_points(pad.book))
        row_button(canvas, N_("Change the game"), ACTION(PAGE_FIX_GAME, .pad = pad_id));
    row_button(canvas, N_("A pad for another table"), ACTION(VERB_PAD_ANOTHER));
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
    screen_button(screen, tr(canvas->language, "No, play on"), ACTION(VERB_CLOSE));
}
