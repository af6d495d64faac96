#include "bot/chat/book/history.h"

#include "bot/book/careers.h"
#include "bot/book/periods.h"
#include "bot/chat/book/luck_line.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/when_page.h"
#include "bot/chat/common/screens/credit_parts.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/text/tiles.h"
#include "storage/book/history.h"
#include "storage/book/removals.h"
#include "storage/match/tournaments.h"

enum { MATCHES_A_PAGE = 5, ROUNDS_A_ROW = 6 };

bool history_round_asked_for(Request *request, Round *round)
{
    const Game *game = &request->game;
    if (game_view_finished_round(request->db, game->id, &game->match, request->action.round, round))
        return true;
    if (game->id)
        request_say(request, N_("Only a round that was played to its end can be shown."));
    else
        request_say(request, N_("That is not in this score book."));
    return false;
}

Action history_page_of_round(const GameView *game, int number)
{
    return ACTION(PAGE_MATCH, .key = game->key, .slice = (number - 1) / ROUNDS_A_PAGE);
}

Action history_page_of(Db *db, ChatId chat, Instant ended_at)
{
    int newer = history_count(db, (HistoryFilter){chat, {ended_at + 1, NEVER}, NOBODY});
    return ACTION(PAGE_HISTORY, .slice = newer / MATCHES_A_PAGE);
}

/* The winners first, then whoever else scored in play. */
static Phrase gains_in_brief(const Match *match, const GArray *rounds, guint index)
{
    Side winners = g_array_index(rounds, RoundResult, index).outcome.side;
    Phrase gains = {""};
    for (int i = 0; i < match_sides(match); i++) {
        Side side = (MAX(winners, 0) + i) % match_sides(match);
        int points = rounds_gain(&match->rules, rounds, index, side);
        if (points || side == winners)
            gains = phrase("%s%s%s %s", gains.text, *gains.text ? "  " : "", roster_colour(side),
                           gain_text(points).text);
    }
    return gains;
}

static Phrase round_in_brief(const Canvas *canvas, const GArray *rounds, guint index)
{
    const Match *match = &canvas->game.match;
    const RoundResult *round = &g_array_index(rounds, RoundResult, index);
    const Outcome *outcome = &round->outcome;
    Phrase gains = gains_in_brief(match, rounds, index);
    if (!*gains.text || rules_single_game(&match->rules))
        return part_verdict(canvas, round->number, outcome);
    if (match->rules.scoring != SCORING_PIPS)
        gains = phrase("%s", roster_colour(outcome->side));
    /* Translators: the round's number, then the winners' colour and points. */
    return phrase(tr(canvas->language, "Round %d: %s"), round->number, gains.text);
}

void history_round_lines(Canvas *canvas, const GArray *rounds, guint first, guint end)
{
    for (guint i = first; i < end; i++)
        screen_line(canvas->screen, "%s", round_in_brief(canvas, rounds, i).text);
}

static void list_match(Canvas *canvas, const PastMatchKey *key, int number)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Phrase label = phrase("%d", number);
    Entry entry = {.game = key->game};
    if (key->entry && !entries_load(canvas->db, canvas->chat.id, key->entry, &entry))
        return;
    screen_gap(screen);
    /* Translators: the number of a match in the book, then its date. */
    screen_title(screen, tr(language, "Match %d · %s"), number,
                 date_in_words(&canvas->chat, key->ended_at, language).text);

    GameView *game = &canvas->game;
    *game = game_view_load(canvas->bot, entry.game, NOBODY);
    if (game->id) {
        screen_line(screen, "%s", rule_words_summary(&game->match.rules, language).text);
        screen_button(screen, label.text, ACTION(PAGE_MATCH, .key = game->key));
    } else {
        screen_line(screen, "%s", words_real_table(entry.book, language).text);
        screen_button(screen, label.text, ACTION(PAGE_ENTRY, .entry = (int)entry.id));
    }
    if (game->id ? game->tournament != 0 : tournaments_has_entry(canvas->db, entry.id))
        screen_line(screen, "🏅 %s", tr(language, "Tournament"));
    if (key->entry) {
        g_autofree char *sides = words_entry_sides(AUDIENCE(canvas), &entry);
        screen_line(screen, "%s", sides);
    } else {
        roster_load(&canvas->roster, canvas->db, game, language, canvas->terse);
        part_scores(canvas, game->match.score);
    }
    part_cut_short(canvas);
}

void history_list(Canvas *canvas, HistoryFilter filter, Action turn)
{
    int total = history_count(canvas->db, filter);
    Slice slice = slice_of((guint)total, turn.slice, MATCHES_A_PAGE);
    g_autoptr(GArray) matches =
        history_newest(canvas->db, filter, (int)slice.first, MATCHES_A_PAGE);
    if (total)
        screen_say(canvas->screen, N_("Tap a number to open a match."));
    else if (filter.span.from)
        screen_say(canvas->screen, N_("No match in that time."));
    else
        screen_say(canvas->screen, N_("No match has been finished yet."));
    for (guint i = 0; i < matches->len; i++)
        list_match(canvas, &g_array_index(matches, PastMatchKey, i),
                   total - (int)(slice.first + i));
    slice_buttons(canvas->screen, slice, turn);
}

void render_history(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Action page = canvas->page;
    int period = page_period(canvas);
    HistoryFilter filter = {canvas->chat.id, period_span(canvas->db, &canvas->chat, period),
                            page_person(canvas, page.member)};
    screen_title(screen, "%s", tr(language, "Past matches"));
    if (filter.person)
        screen_line(screen, "%s", label_by_id(AUDIENCE(canvas), filter.person).text);
    if (period != ALL_TIME)
        screen_line(screen, "%s", words_period(AUDIENCE(canvas), period).text);
    history_list(canvas, filter, page);
    if (entries_last_added(canvas->db, canvas->chat.id)) {
        /* Translators: these two narrow a list of matches, to a person and to a time. */
        screen_button(screen, tr(language, "Whose?"),
                      page_with_period(ACTION(PAGE_WHOSE_HISTORY), period));
        screen_button(screen, tr(language, "When?"),
                      ACTION(PAGE_WHEN, .step = WHEN_FOR_HISTORY, .member = page.member));
    }
    g_autoptr(GArray) removals = removals_standing(canvas->db, canvas->chat.id, canvas->bot->now);
    if (removals->len && !canvas->is_away)
        screen_row_button(screen, tr(language, "Removed this week"), ACTION(PAGE_REMOVALS));
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

void render_whose_history(Canvas *canvas)
{
    int period = page_period(canvas);
    Action everyone = page_with_period(ACTION(PAGE_HISTORY), period);
    g_autoptr(GArray) careers =
        careers_of(canvas->db, (Ledger){canvas->chat.id, ALL_BOOKS, period});
    g_autoptr(GArray) people = g_array_new(false, false, sizeof(PersonId));
    for (guint i = 0; i < careers->len; i++)
        g_array_append_val(people, g_array_index(careers, Career, i).person);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Whose matches?"));
    name_picker_among(
        canvas, people,
        (NamePicker){.slice = canvas->page.slice, .pick = everyone, .turn = canvas->page});
    screen_row_button(canvas->screen, tr(canvas->language, "Everyone's"), everyone);
    screen_back_and_close(canvas->screen, everyone);
}

static void round_buttons(Canvas *canvas, const GArray *rounds, Slice slice)
{
    int shown = 0;
    for (guint i = slice.first; i < slice.end; i++) {
        const RoundResult *round = &g_array_index(rounds, RoundResult, i);
        if (round->outcome.ending == ENDING_ANNULLED)
            continue;
        if (shown++ % ROUNDS_A_ROW == 0)
            screen_row(canvas->screen);
        screen_button(canvas->screen, phrase("%d", round->number).text,
                      ACTION(PAGE_REPLAY, .key = canvas->game.key, .round = round->number));
    }
    if (!shown)
        return;
    screen_gap(canvas->screen);
    screen_say(canvas->screen,
               N_("Tap a round's number to watch it again, with everyone's tiles showing."));
}

void render_match(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    if (!game->id || game->stage == STAGE_LOBBY) {
        render_not_in_book(canvas);
        return;
    }
    Instant day = game->ended_at ? game->ended_at : game->started_at;
    screen_title(screen, "%s", date_in_words(&canvas->chat, day, canvas->language).text);
    screen_line(screen, "%s", rule_words_summary(&game->match.rules, canvas->language).text);
    part_name_the_credited(canvas);
    part_scores(canvas, game->match.score);
    part_cut_short(canvas);
    part_shared_seats(canvas);
    luck_line_add(canvas);

    g_autoptr(GArray) rounds = rounds_results(canvas->db, game->id);
    Slice slice = slice_of(rounds->len, canvas->page.slice, ROUNDS_A_PAGE);
    if (rounds->len)
        screen_gap(screen);
    history_round_lines(canvas, rounds, slice.first, slice.end);
    round_buttons(canvas, rounds, slice);
    slice_buttons(screen, slice, ACTION(PAGE_MATCH, .key = game->key));
    bool is_listed = game->ended_at && !canvas_is_via_private(canvas);
    screen_back_and_close(screen, is_listed
                                      ? history_page_of(canvas->db, game->chat, game->ended_at)
                                      : ACTION(PAGE_SCORE, .key = game->key));
}
