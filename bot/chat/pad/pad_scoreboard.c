#include "bot/chat/pad/pad_scoreboard.h"

#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/keypad.h"
#include "bot/chat/pad/pad_words.h"
#include "storage/book/entries.h"
#include "storage/book/removals.h"
#include "storage/match/tournaments.h"

static void name_buttons(Canvas *canvas, const Pad *pad)
{
    PersonId picked[MAX_PAD_PLAYERS];
    for (int i = 0; i < pad->player_count; i++)
        picked[i] = pad->players[i].person;
    /* Translators: a button that puts whoever taps it on the score pad. */
    screen_button(canvas->screen, tr(canvas->language, "✋ I am playing"),
                  ACTION(VERB_PAD_ME, .pad = (int)pad->id))
        ->stands_out = !pad_can_begin(pad);
    name_picker_buttons(canvas, (NamePicker){.picked = picked,
                                             .picked_count = pad->player_count,
                                             .slice = pad->names_slice,
                                             .pick = ACTION(VERB_PAD_PICK, .pad = (int)pad->id),
                                             .turn = ACTION(VERB_PAD_NAMES, .pad = (int)pad->id)});
}

void pad_ask_who_plays(Canvas *canvas, const Pad *pad)
{
    screen_say(canvas->screen,
               book_has_pairs(pad->book)
                   ? N_("Who is playing? Tap two partners, then the other two, then Start.")
                   : N_("Who is playing? Tap each name, then Start."));
}

static void render_setting_up(Canvas *canvas, const Pad *pad)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int pad_id = (int)pad->id;
    for (Side side = 0; side < 2 || side * pad_team_size(pad) < pad->player_count; side++)
        screen_line(screen, "%s", pad_side_name(AUDIENCE(canvas), pad, side).text);
    screen_gap(screen);
    pad_ask_who_plays(canvas, pad);
    screen_line(screen, tr(language, "To have a guest remembered, send their name: %s"),
                phrase_left_to_right("/pad Omar").text);

    name_buttons(canvas, pad);
    screen_button(screen, tr(language, "Options"), ACTION(PAGE_PAD_OPTIONS, .pad = pad_id));
    screen_button(screen, tr(language, "Start again"), ACTION(VERB_PAD_PICK, .pad = pad_id));
    screen_row(screen);
    screen_button(screen, tr(language, "Close"), ACTION(VERB_PAD_CLOSE, .pad = pad_id));
    screen_button(screen, tr(language, "Start"), ACTION(VERB_PAD_BEGIN, .pad = pad_id))
        ->stands_out = pad_can_begin(pad);
}

/* For a button that must not work once the rounds have changed. */
static Action as_it_stands(Verb verb, const Pad *pad, const GArray *rounds)
{
    return ACTION(verb, .pad = (int)pad->id, .round = (int)rounds->len, .revision = pad->revision);
}

/* Until something else is written, the pad says who took a round off. */
static void offer_removed_round(Canvas *canvas, const Pad *pad)
{
    Removal removal;
    PadRound round;
    if (!removals_find(canvas->db, pad->chat, REMOVED_ROUND, pad->id, canvas->bot->now, &removal) ||
        removal.removed_at != pad->changed_at ||
        !pads_load_round(canvas->db, pad->id, removal.round, &round))
        return;
    screen_line(canvas->screen, tr(canvas->language, "%s took a round off the pad:"),
                label_by_id(AUDIENCE(canvas), removal.removed_by).text);
    screen_line(canvas->screen, "%s", pad_round_in_words(AUDIENCE(canvas), pad, round).text);
    screen_gap(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "Bring it back"),
                  ACTION(VERB_BRING_BACK, .removal = (int)removal.id));
}

static void render_keys(Canvas *canvas, const Pad *pad, const GArray *rounds)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int pad_id = (int)pad->id;
    for (Side side = 0; side < pad_sides(pad); side++) {
        Action won = as_it_stands(VERB_PAD_SIDE, pad, rounds);
        won.side = side;
        if (side % 2 == 0)
            screen_row(screen);
        PersonId first = pad->players[side * pad_team_size(pad)].person;
        screen_button(screen, pad_side_label(AUDIENCE(canvas), first, side).text, won);
    }
    if (book_has_points(pad->book))
        keypad_buttons(screen, (Keypad){ACTION(VERB_PAD_DIGIT, .pad = pad_id),
                                        ACTION(VERB_PAD_DELETE, .pad = pad_id),
                                        /* Translators: a button that adds a round to the score pad.
                                           Up to 12 characters. */
                                        tr(language, "Add"), ACTION(VERB_PAD_ADD, .pad = pad_id)});
    screen_row(screen);
    screen_button(screen, tr(language, "Void round"), as_it_stands(VERB_PAD_VOID, pad, rounds));
    Fixture fixture;
    if (pads_is_blank(canvas->db, pad->id) &&
        tournaments_find_fixture(canvas->db, pad->id, &fixture))
        /* Translators: a button to give a match's final score, without its rounds. */
        screen_button(screen, tr(language, "Just the result"),
                      ACTION(PAGE_PAD_RESULT, .pad = pad_id));
    else
        screen_button(screen, tr(language, "Undo"), as_it_stands(VERB_PAD_UNDO, pad, rounds));
    screen_row(screen);
    screen_button(screen, tr(language, "More"), ACTION(PAGE_PAD_MORE, .pad = pad_id));
    screen_button(screen, tr(language, "Close the pad"), ACTION(VERB_PAD_CLOSE, .pad = pad_id));
    /* Last, so that the keys stay where a finger left them. */
    screen_row(screen);
    offer_removed_round(canvas, pad);
    if (book_has_points(pad->book))
        screen_say(screen, N_("After each round, tap who won it, then the points, then Add."));
    else
        screen_say(screen, N_("After each round, tap who won it."));
}

static void offer_what_follows(Canvas *canvas, const Pad *pad)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int pad_id = (int)pad->id;
    Fixture fixture;
    if (tournaments_find_fixture(canvas->db, pad->id, &fixture)) {
        screen_button(screen, tr(language, "Standings"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)fixture.tournament))
            ->stands_out = true;
        return;
    }
    screen_row_button(screen, tr(language, "Play again"), ACTION(VERB_PAD_AGAIN, .pad = pad_id))
        ->stands_out = true;
    /* Translators: a button: the winners keep their places, and others come to play them. */
    screen_button(screen, tr(language, "Winners stay on"), ACTION(VERB_PAD_STAY, .pad = pad_id));
    if (pad_team_size(pad) == 2 && pad_sides(pad) == 2)
        screen_button(screen, tr(language, "Mix the teams"), ACTION(VERB_PAD_MIX, .pad = pad_id));
}

void pad_say_winner(Canvas *canvas, const Pad *pad, const Entry *entry)
{
    screen_title(canvas->screen, tr(canvas->language, "🏆 The match goes to %s!"),
                 pad_side_name(AUDIENCE(canvas), pad, MAX(entry->winner, 0)).text);
    screen_say(canvas->screen, N_("It is in the score book."));
    records_news_of(canvas, entry, pad->target);
}

static void render_winner(Canvas *canvas, const Pad *pad, const GArray *rounds, const Entry *entry)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    pad_say_winner(canvas, pad, entry);
    offer_what_follows(canvas, pad);
    screen_row(screen);
    screen_button(screen, tr(language, "Undo"), as_it_stands(VERB_PAD_UNDO, pad, rounds));
    /* Translators: a button that leads to changing a match's rounds, players or date. */
    screen_button(screen, tr(language, "Correct it"), ACTION(PAGE_ENTRY, .entry = (int)entry->id));
    screen_row(screen);
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE));
}

static void render_score(Canvas *canvas, const Pad *pad)
{
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad->id);
    Entry entry;
    if (!pad->ended_at) {
        pad_write_out(canvas, pad, rounds);
        render_keys(canvas, pad, rounds);
    } else if (entries_load(canvas->db, pad->chat, pad->entry, &entry)) {
        pad_write_out(canvas, pad, rounds);
        render_winner(canvas, pad, rounds, &entry);
    } else {
        screen_say(canvas->screen, N_("That is not in this score book."));
    }
}

void render_pad(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Pad pad;
    if (!pads_load(canvas->db, canvas->page.pad, &pad) || pad.chat != canvas->chat.id) {
        screen_say(screen, N_("That score pad is closed."));
        screen->is_final = true;
        return;
    }
    Fixture fixture;
    if (tournaments_find_fixture(canvas->db, pad.id, &fixture))
        screen_title(screen, "%s · %s", tr(language, "Tournament"),
                     phrase(tr(language, "Match %d"), fixture.number + 1).text);
    screen_title(screen, "%s · %s", tr(language, "Score pad"),
                 pad_length_in_words(&pad, language).text);
    if (book_has_points(pad.book) && pad.book != BOOK_PARTNERS && pad.book != BOOK_DRAW_PLAYED_ON)
        screen_line(screen, "%s", words_book(pad.book, language));
    screen_gap(screen);
    if (pad.has_begun)
        render_score(canvas, &pad);
    else
        render_setting_up(canvas, &pad);
}
