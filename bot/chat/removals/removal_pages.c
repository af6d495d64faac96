#include "bot/chat/removals/removal_pages.h"

#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/paging.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/import/preview.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/chat/removals/took_part.h"
#include "storage/book/entries.h"
#include "storage/book/imports.h"
#include "storage/book/removals.h"
#include "storage/book/tallies.h"

enum { REMOVALS_A_PAGE = 4 };

static void write_match(Canvas *canvas, GameId id)
{
    canvas->game = game_view_load(canvas->bot, id, NOBODY);
    roster_load(&canvas->roster, canvas->db, &canvas->game, canvas->language, canvas->terse);
    if (canvas->game.id)
        part_scores(canvas, canvas->game.match.score);
    canvas->game = game_view_load(canvas->bot, 0, NOBODY);
}

static void write_entry(Canvas *canvas, EntryId id)
{
    Entry entry;
    if (!entries_load_taken_out(canvas->db, canvas->chat.id, id, &entry) &&
        !entries_load(canvas->db, canvas->chat.id, id, &entry))
        return;
    g_autofree char *sides = words_entry_sides(AUDIENCE(canvas), &entry);
    screen_line(canvas->screen, "%s",
                date_in_words(&canvas->chat, entry.ended_at, canvas->language).text);
    screen_line(canvas->screen, "%s", sides);
}

static void write_pad(Canvas *canvas, const Removal *removal)
{
    Pad pad;
    PadRound round;
    if (!pads_load(canvas->db, removal->subject, &pad))
        return;
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
    if (pads_load_round(canvas->db, pad.id, removal->round, &round))
        screen_line(canvas->screen, "%s", pad_round_in_words(AUDIENCE(canvas), &pad, round).text);
    else
        pad_write_sides(canvas, &pad, rounds);
}

static void describe(Canvas *canvas, const Removal *removal, const char *number)
{
    const Language *language = canvas->language;
    Phrase name = label_by_id(AUDIENCE(canvas), removal->removed_by);
    Import import;
    const Phrase news[REMOVAL_KIND_COUNT] = {
        [REMOVED_MATCH] = phrase(tr(language, "%s ended the match."), name.text),
        [REMOVED_PAD] = phrase(tr(language, "%s closed the score pad."), name.text),
        [REMOVED_ENTRY] =
            phrase(tr(language, "%s took this match out of the score book."), name.text),
        [REMOVED_TOURNAMENT] = phrase(
            tr(language, "%s called the tournament off. Matches that are being played go on."),
            name.text),
        [REMOVED_ROUND] = phrase(tr(language, "%s took a round off the pad:"), name.text),
        [REMOVED_LOBBY] = phrase(tr(language, "%s closed the table."), name.text),
        [REMOVED_BY_CONCEDING] = phrase(tr(language, "%s conceded the match."), name.text),
        [REMOVED_ENTRANT] =
            phrase(tr(language, "%s has dropped out of the tournament."), name.text),
        [REMOVED_SEASON] = phrase(tr(language, "%s ended the season."), name.text),
        [REMOVED_IMPORT] =
            phrase(tr(language, "%s took the matches of an old notebook out of the score book."),
                   name.text),
    };
    screen_line(canvas->screen, "%s%s", number, news[removal->kind].text);
    if (removal->kind == REMOVED_MATCH || removal->kind == REMOVED_BY_CONCEDING)
        write_match(canvas, removal->subject);
    else if (removal->kind == REMOVED_ENTRY)
        write_entry(canvas, removal->subject);
    else if (removal->kind == REMOVED_PAD || removal->kind == REMOVED_ROUND)
        write_pad(canvas, removal);
    else if (removal->kind == REMOVED_SEASON)
        screen_line(canvas->screen, "%s",
                    words_period(AUDIENCE(canvas), period_of_season(removal->subject)).text);
    else if (removal->kind == REMOVED_IMPORT && imports_load(canvas->db, removal->subject, &import))
        screen_line(canvas->screen, "%s · %s", words_matches(import.added, language).text,
                    preview_dates(&canvas->chat, &import, language).text);
    screen_gap(canvas->screen);
}

void render_removal(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Removal removal;
    if (!removals_load(canvas->db, canvas->chat.id, canvas->page.removal, &removal)) {
        screen_say(screen, N_("That can no longer be brought back."));
        return;
    }
    describe(canvas, &removal, "");
    Action undo = ACTION(VERB_BRING_BACK, .removal = (int)removal.id);
    Phrase name = label_by_id(AUDIENCE(canvas),
                              removal.restored_by ? removal.restored_by : removal.removed_by);
    if (removal.kind == REMOVED_ENTRANT && removal.restored_by) {
        screen_title(screen, tr(language, "%s is back in the tournament."), name.text);
    } else if (removal.restored_by) {
        screen_title(screen, tr(language, "%s brought it back."), name.text);
    } else if (removal.kind == REMOVED_ENTRANT) {
        screen_line(screen, tr(language, "%s can come back while it lasts."), name.text);
        screen_button(screen, tr(language, "I am back"), undo);
    } else {
        screen_say(screen, N_("Anyone who took part can bring it back, for seven days."));
        screen_button(screen, tr(language, "Bring it back"), undo);
        screen_row(screen);
        if (removal.kind == REMOVED_MATCH || removal.kind == REMOVED_LOBBY)
            screen_button(screen, tr(language, "New game"), ACTION(VERB_NEW))->stands_out = true;
    }
}

void render_removals(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) removals = removals_standing(canvas->db, canvas->chat.id, canvas->bot->now);
    Slice slice = slice_of(removals->len, canvas->page.slice, REMOVALS_A_PAGE);
    screen_title(screen, "%s", tr(canvas->language, "Removed this week"));
    screen_say(screen, removals->len ? N_("If you took part, tap its number to bring it back.")
                                     : N_("Nothing was removed this week."));
    screen_gap(screen);
    for (guint i = slice.first; i < slice.end; i++) {
        const Removal *removal = &g_array_index(removals, Removal, i);
        describe(canvas, removal, phrase("%u. ", i + 1).text);
        if (removal_concerns(canvas->db, removal, canvas->viewer.id) ||
            (removal->kind != REMOVED_ENTRANT && canvas_is_for_admin(canvas)))
            screen_button(screen, phrase("%u", i + 1).text,
                          ACTION(VERB_BRING_BACK, .removal = (int)removal->id));
    }
    slice_buttons(screen, slice, ACTION(PAGE_REMOVALS));
    screen_back_and_close(screen, ACTION(PAGE_HISTORY));
}
