#include "bot/chat/pad/pad_sheet.h"

#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/rule_words.h"
#include "bot/match/pad.h"
#include "bot/text/names.h"

enum { ROUNDS_LISTED = 12, NAME_ON_A_BUTTON = 14 };

static Phrase player_name(Audience audience, const Pad *pad, int place)
{
    return place < pad->player_count ? words_member(audience, pad->players[place]) : phrase("…");
}

Phrase pad_side_name(Audience audience, const Pad *pad, Side side)
{
    int first = side * pad_team_size(pad);
    Phrase name = player_name(audience, pad, first);
    if (pad_team_size(pad) == 2)
        name = label_pair(name.text, player_name(audience, pad, first + 1).text, audience.language);
    return phrase("%s %s", roster_colour(side), name.text);
}

static Phrase gain(const Pad *pad, PadRound round)
{
    return book_has_points(pad->book)
               ? phrase(" %s", phrase_left_to_right(phrase("+%d", round.points).text).text)
               : (Phrase){""};
}

Phrase pad_round_in_words(Audience audience, const Pad *pad, PadRound round)
{
    if (round.side == NO_SIDE)
        return phrase("%s", tr(audience.language, "Void round"));
    return phrase("%s%s", pad_side_name(audience, pad, round.side).text, gain(pad, round).text);
}

static void list_rounds(Canvas *canvas, const Pad *pad, const GArray *rounds)
{
    guint first = rounds->len > ROUNDS_LISTED ? rounds->len - ROUNDS_LISTED : 0;
    screen_gap(canvas->screen);
    if (first)
        screen_line(canvas->screen, "…");
    for (guint i = first; i < rounds->len; i++) {
        PadRound round = g_array_index(rounds, PadRound, i);
        if (round.side == NO_SIDE)
            screen_line(canvas->screen, tr(canvas->language, "Round %d is void"), (int)i + 1);
        else
            screen_line(canvas->screen, tr(canvas->language, "Round %d: %s"), (int)i + 1,
                        phrase("%s%s", roster_colour(round.side), gain(pad, round).text).text);
    }
    screen_gap(canvas->screen);
}

void pad_write_out(Canvas *canvas, const Pad *pad, const GArray *rounds)
{
    Entry sum = pad_sum(pad, rounds);
    for (Side side = 0; side < sum.side_count; side++)
        screen_line(canvas->screen, "%s  %s%s", pad_side_name(AUDIENCE(canvas), pad, side).text,
                    phrase_bold(phrase("%d", sum.sides[side].score).text).text,
                    side == sum.winner ? " 🏆" : "");
    list_rounds(canvas, pad, rounds);
}

static void render_setting_up(Canvas *canvas, const Pad *pad)
{
    static const int TARGETS[] = {50, DEFAULT_TARGET, 150, 200};
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int sheet = (int)pad->id;
    bool in_pairs = book_has_pairs(pad->book);
    bool has_points = book_has_points(pad->book);
    for (Side side = 0; side < 2 || side * pad_team_size(pad) < pad->player_count; side++)
        screen_line(screen, "%s", pad_side_name(AUDIENCE(canvas), pad, side).text);
    screen_gap(screen);
    if (in_pairs)
        screen_say(screen, N_("Who is playing? Tap two partners, then the other two, then Start."));
    else
        screen_say(screen, N_("Who is playing? Tap each name, then Start."));
    screen_line(screen, tr(language, "To have a guest remembered, send their name: %s"),
                phrase_left_to_right("/pad Omar").text);

    name_picker_buttons(canvas, (NamePicker){pad->players, pad->player_count, pad->names_page,
                                             ACTION(VERB_PAD_PICK, .sheet = sheet),
                                             ACTION(VERB_PAD_NAMES, .sheet = sheet)});
    screen_choice(screen, tr(language, "In pairs"), in_pairs,
                  ACTION(VERB_PAD_PAIRS, .sheet = sheet, .on = true));
    screen_choice(screen, tr(language, "Each alone"), !in_pairs,
                  ACTION(VERB_PAD_PAIRS, .sheet = sheet));
    screen_row(screen);
    if (has_points)
        /* Translators: a button that moves on to the next game, with the name of the present one.
         */
        screen_button(screen,
                      phrase(tr(language, "Game: %s"), words_book(pad->book, language)).text,
                      ACTION(VERB_PAD_BOOK, .sheet = sheet, .book = (int)pad_next_book(pad->book)));
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        screen_choice(screen, phrase("%d", TARGETS[i]).text,
                      has_points && pad->target == TARGETS[i],
                      ACTION(VERB_PAD_TARGET, .sheet = sheet, .points = TARGETS[i]));
    screen_row(screen);
    screen_choice(screen, rule_words_preset(PRESET_SIX_LOVE, language), !has_points,
                  ACTION(VERB_PAD_TARGET, .sheet = sheet));
    screen_button(screen, tr(language, "Start again"), ACTION(VERB_PAD_PICK, .sheet = sheet));
    screen_row(screen);
    screen_button(screen, tr(language, "Close"), ACTION(VERB_PAD_CLOSE, .sheet = sheet));
    screen_button(screen, tr(language, "Start"), ACTION(VERB_PAD_BEGIN, .sheet = sheet))
        ->stands_out = true;
}

static void side_buttons(Canvas *canvas, const Pad *pad, int rounds)
{
    for (Side side = 0; side < pad_sides(pad); side++) {
        Person first;
        bool has_name = people_load(canvas->db, pad->players[side * pad_team_size(pad)], &first);
        Phrase name = has_name ? label_bare(AUDIENCE(canvas), &first)
                               : phrase("%s", tr(canvas->language, "Guest"));
        if (side % 2 == 0)
            screen_row(canvas->screen);
        screen_button(canvas->screen,
                      phrase("%s %s", roster_colour(side),
                             phrase_isolated(name_shorten(name.text, NAME_ON_A_BUTTON).text).text)
                          .text,
                      ACTION(VERB_PAD_SIDE, .sheet = (int)pad->id, .side = side, .round = rounds));
    }
}

/* As on a phone's keypad, so that a finger knows the way. */
static void keypad(Canvas *canvas, int sheet)
{
    Screen *screen = canvas->screen;
    for (int digit = 1; digit <= 9; digit++) {
        if (digit % 3 == 1)
            screen_row(screen);
        screen_button(screen, phrase("%d", digit).text,
                      ACTION(VERB_PAD_DIGIT, .sheet = sheet, .points = digit));
    }
    screen_row(screen);
    screen_button(screen, "⌫", ACTION(VERB_PAD_DELETE, .sheet = sheet));
    screen_button(screen, "0", ACTION(VERB_PAD_DIGIT, .sheet = sheet));
    /* Translators: a button that adds a round to the score pad. Up to 12 characters. */
    screen_button(screen, tr(canvas->language, "Add"), ACTION(VERB_PAD_ADD, .sheet = sheet))
        ->stands_out = true;
}

static void render_keys(Canvas *canvas, const Pad *pad, int rounds)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int sheet = (int)pad->id;
    side_buttons(canvas, pad, rounds);
    if (book_has_points(pad->book)) {
        screen_say(screen, N_("After each round, tap who won it, then the points, then Add."));
        keypad(canvas, sheet);
    } else {
        screen_say(screen, N_("After each round, tap who won it."));
    }
    screen_row(screen);
    screen_button(screen, tr(language, "Void round"),
                  ACTION(VERB_PAD_VOID, .sheet = sheet, .round = rounds));
    screen_button(screen, tr(language, "Undo"),
                  ACTION(VERB_PAD_UNDO, .sheet = sheet, .round = rounds));
    screen_row(screen);
    screen_button(screen, tr(language, "Close the pad"), ACTION(VERB_PAD_CLOSE, .sheet = sheet));
}

static void render_score(Canvas *canvas, const Pad *pad)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad->id);
    Entry sum = pad_sum(pad, rounds);
    pad_write_out(canvas, pad, rounds);
    if (sum.winner == NO_SIDE) {
        render_keys(canvas, pad, (int)rounds->len);
        return;
    }
    screen_title(screen, tr(language, "🏆 The match goes to %s!"),
                 pad_side_name(AUDIENCE(canvas), pad, sum.winner).text);
    screen_say(screen, N_("It is in the score book."));
    Entry entry;
    if (entries_load(canvas->db, pad->chat, pad->entry, &entry))
        records_news_of(canvas, &entry, pad->target);
    screen_button(screen, tr(language, "Undo"),
                  ACTION(VERB_PAD_UNDO, .sheet = (int)pad->id, .round = (int)rounds->len));
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE));
    screen->is_final = true;
}

void render_pad(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Pad pad;
    if (!pads_load(canvas->db, canvas->page.sheet, &pad) || pad.chat != canvas->chat.id) {
        screen_say(screen, N_("That score pad is closed."));
        screen->is_final = true;
        return;
    }
    Rules length = {.target = pad.target,
                    .scoring = book_has_points(pad.book) ? SCORING_PIPS : SCORING_SIX_LOVE};
    screen_title(screen, "%s · %s", tr(language, "Score pad"),
                 rule_words_length(&length, language).text);
    if (book_has_points(pad.book) && pad.book != BOOK_PARTNERS && pad.book != BOOK_DRAW_PLAYED_ON)
        screen_line(screen, "%s", words_book(pad.book, language));
    screen_gap(screen);
    if (pad.has_begun)
        render_score(canvas, &pad);
    else
        render_setting_up(canvas, &pad);
}

void render_pad_close(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_say(screen,
               N_("Close the score pad? Its rounds will be lost, and the match will not count."));
    screen_button(screen, tr(canvas->language, "Yes, close it"),
                  ACTION(VERB_PAD_CLOSE, .sheet = canvas->page.sheet, .on = true));
    screen_button(screen, tr(canvas->language, "No, play on"), ACTION(VERB_CLOSE));
}
