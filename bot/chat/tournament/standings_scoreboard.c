#include "bot/chat/tournament/standings_scoreboard.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/tournament/entrant_words.h"
#include "bot/chat/tournament/fixture_posts.h"
#include "bot/match/standings.h"
#include "bot/match/tournament.h"
#include "storage/book/joins.h"
#include "storage/members.h"

void standings_show(Bot *bot, const Tournament *tournament, Showing showing)
{
    Action page = ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament->id);
    if (tournament->ended_at)
        bulletin_show(bot, (Bulletin){tournament->chat, tournament->topic, page, NOBODY}, showing);
    else
        scoreboard_show(bot, tournament->chat, tournament->topic, page, showing);
}

static void put_off(Bot *bot, const Tournament *tournament, const Fixture *fixture)
{
    Chat chat;
    fixture_discard(bot, tournament, fixture);
    chats_load(bot->db, tournament->chat, &chat);
    Phrase news = phrase(tr(language_of_chat(&chat),
                            "Match %d had not begun. It will be played once its players are free."),
                         fixture->number + 1);
    note_post(bot, (Note){tournament->chat, tournament->topic, NOBODY, .text = news.text});
}

void standings_show_step(Bot *bot, const Tournament *tournament, const TournamentStep *step,
                         bool had_ended)
{
    bool has_ended = tournament->ended_at != 0;
    if (step->gave_way.state == FIXTURE_PLAYING)
        put_off(bot, tournament, &step->gave_way);
    /* The old message may be due for an edit, which would put this one above the last match. */
    if ((has_ended && !had_ended) || step->needs_decision)
        shared_page_retire(bot, tournament->chat,
                           ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament->id));
    standings_show(bot, tournament,
                   has_ended && !had_ended                          ? SHOW_WITH_ALERT
                   : has_ended != had_ended || step->needs_decision ? SHOW_ANEW
                                                                    : SHOW_IN_PLACE);
    if (step->news)
        show_news(bot, &step->game, step->news);
    if (step->pad)
        scoreboard_show(bot, tournament->chat, tournament->topic,
                        ACTION(PAGE_PAD, .pad = (int)step->pad), SHOW_ANEW);
}

/* The group's own message has no viewer, and has every button. */
static bool may_be_entrant(const Canvas *canvas, const Tournament *tournament, bool wanted)
{
    return !canvas->on_web || (entrant_viewing(canvas, tournament) != NO_ENTRANT) == wanted;
}

void standings_say_length(Canvas *canvas, const Tournament *tournament)
{
    Schedule schedule = schedule_for(tournament->entrant_count, tournament->partnering);
    int each = schedule_matches_each(&schedule);
    screen_gap(canvas->screen);
    if (tournament->partnering == PARTNERS_FIXED)
        screen_say(canvas->screen,
                   N_("Pairs are made in the order of joining, and each meets every other."));
    else
        screen_say(canvas->screen, N_("Partners change from match to match."));
    if (schedule.count)
        screen_line(
            canvas->screen,
            trn(canvas->language, "Each will play %d match.", "Each will play %d matches.", each),
            each);
    else
        screen_say(canvas->screen, N_("It takes 4 to 12 people."));
}

static void render_list(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int id = (int)tournament->id;
    for (int i = 0, row = 1; i < tournament->entrant_count; i += standings_row_size(tournament))
        screen_line(screen, "%d. %s", row++, entrant_row_name(canvas, tournament, i).text);
    standings_say_length(canvas, tournament);
    bool is_real = tournament->at_real_table;
    screen_say(screen, is_real ? N_("Tap Join to play. Then any player taps Start.")
                               : N_("Tap Join to play. Then any player taps Deal."));

    bool is_full = tournament->entrant_count == MAX_ENTRANTS;
    if (may_be_entrant(canvas, tournament, false))
        part_button(canvas, "✋", N_("Join"), ACTION(VERB_SIGN_UP, .tournament = id))->stands_out =
            !is_full;
    if (!may_be_entrant(canvas, tournament, true))
        return;
    if (!canvas->on_web || schedule_for(tournament->entrant_count, tournament->partnering).count)
        part_button(canvas, "▶️", is_real ? N_("Start") : N_("Deal"),
                    ACTION(VERB_BEGIN_TOURNAMENT, .tournament = id))
            ->stands_out = is_full || canvas->on_web;
    screen_row(screen);
    screen_button(screen, tr(language, "Leave"), ACTION(VERB_WITHDRAW, .tournament = id));
    screen_button(screen, tr(language, "Options"),
                  ACTION(PAGE_TOURNAMENT_OPTIONS, .tournament = id));
    if (is_real)
        screen_row_button(screen, tr(language, "Add the others"),
                          ACTION(PAGE_PLAYERS, .tournament = id));
}

static void list_standings(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Standings standings = standings_of(tournament);
    bool has_results = false;
    for (int i = 0; i < standings.count; i++)
        has_results |= standings.rows[i].won + standings.rows[i].lost > 0;
    if (!has_results && !tournament->ended_at)
        return;
    if (has_results)
        screen_say(canvas->screen, N_("Wins, then points difference:"));
    for (int i = 0; i < standings.count; i++) {
        const Standing *row = &standings.rows[i];
        Phrase name = entrant_row_name(canvas, tournament, row->entrant);
        Phrase difference =
            phrase_left_to_right(phrase(row->difference ? "(%+d)" : "(%d)", row->difference).text);
        if (has_results)
            screen_line(canvas->screen, "%d. %s  %s %s", row->place, name.text,
                        phrase_bold(phrase("%d", row->won).text).text, difference.text);
        else
            screen_line(canvas->screen, "%s", name.text);
        if (row->dropped_out)
            screen_line(canvas->screen, "    %s", tr(language, "dropped out"));
    }
}

static void ask_about(Canvas *canvas, const Tournament *tournament, const Fixture *fixture)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Action settle =
        ACTION(VERB_SETTLE, .tournament = (int)tournament->id, .fixture = fixture->number);
    screen_gap(screen);
    screen_title(screen, tr(language, "Match %d was ended early"), fixture->number + 1);
    entrant_write_fixture(canvas, tournament, fixture);
    screen_say(screen, N_("Anyone in the tournament can decide."));
    screen_button(screen, tr(language, "Skip it"), settle);
    settle.on = true;
    screen_button(screen, tr(language, "Play it again"), settle)->stands_out = true;
    screen_row(screen);
}

static void list_resting(Canvas *canvas, const Tournament *tournament)
{
    unsigned playing = tournament_who_plays(tournament);
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        if (!entrant->dropped_out && !(playing & 1U << i))
            label_list_add(names, label_by_id(AUDIENCE(canvas), entrant->person).text,
                           canvas->language);
    }
    if (names->len && playing)
        /* Translators: one name or several, of those who are in no match just now. */
        screen_line(canvas->screen, tr(canvas->language, "Resting: %s"), names->str);
}

static bool may_come_back(const Canvas *canvas, const Tournament *tournament)
{
    PersonId viewer = joins_resolve(canvas->db, tournament->chat, canvas->viewer.id);
    for (int i = 0; i < tournament->entrant_count; i++) {
        const Entrant *entrant = &tournament->entrants[i];
        if (entrant->dropped_out && (!canvas->on_web || entrant->person == viewer) &&
            members_load(canvas->db, tournament->chat, entrant->person).present &&
            !tournament_is_guest(canvas->db, tournament, i))
            return true;
    }
    return false;
}

/* Of the matches that were cut short, one is asked about at a time. */
static void render_progress(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const Fixture *next = tournament_first_in_state(tournament, FIXTURE_WAITING);
    const Fixture *cut_short = tournament_first_in_state(tournament, FIXTURE_CUT_SHORT);
    int id = (int)tournament->id;
    int left = 0;
    list_standings(canvas, tournament);
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *fixture = &tournament->fixtures[i];
        left += !fixture_is_settled(fixture);
        if (fixture->state != FIXTURE_PLAYING)
            continue;
        screen_gap(screen);
        screen_title(screen, tr(language, "Now playing: match %d"), i + 1);
        entrant_write_fixture(canvas, tournament, fixture);
        const Fixture *other = tournament_find_obstacle(canvas->db, tournament, i);
        /* A correction has reopened the earlier one. */
        if (other && other->pad < fixture->pad)
            screen_line(screen,
                        tr(language, "Some of them are in match %d too. Finish that one first."),
                        other->number + 1);
    }
    list_resting(canvas, tournament);
    screen_gap(screen);
    if (next) {
        screen_title(screen, tr(language, "Next: match %d"), next->number + 1);
        entrant_write_fixture(canvas, tournament, next);
        screen_gap(screen);
    }
    screen_line(screen, tr(language, "Matches to go: %d of %d"), left, tournament->fixture_count);
    if (cut_short && may_be_entrant(canvas, tournament, true))
        ask_about(canvas, tournament, cut_short);
    screen_button(screen, tr(language, "Schedule"), ACTION(PAGE_SCHEDULE, .tournament = id))
        ->stands_out = !cut_short;
    if (may_be_entrant(canvas, tournament, true))
        screen_button(screen, tr(language, "Drop out…"), ACTION(PAGE_WITHDRAW, .tournament = id));
    if (may_come_back(canvas, tournament))
        screen_row_button(screen, tr(language, "I am back"),
                          ACTION(VERB_COME_BACK, .tournament = id));
    if (tournament->at_real_table && tournament_first_in_state(tournament, FIXTURE_PLAYING))
        screen_row_button(screen, tr(language, "Show the pads"), ACTION(VERB_PAD));
}

void standings_say_winner(Canvas *canvas, const Tournament *tournament)
{
    Screen *screen = canvas->screen;
    g_autoptr(GString) winners = g_string_new(NULL);
    for (int i = 0; i < tournament->entrant_count; i += standings_row_size(tournament)) {
        Phrase names = entrant_row_winners(canvas, tournament, i);
        if (*names.text)
            label_list_add(winners, names.text, canvas->language);
    }
    const Fixture *open = tournament_first_in_state(tournament, FIXTURE_PLAYING);
    if (open && tournament->stage == STAGE_FINISHED)
        screen_line(screen,
                    tr(canvas->language, "Match %d is open again, so there is no winner yet."),
                    open->number + 1);
    else if (winners->len)
        /* Translators: one name or several. */
        screen_line(screen, tr(canvas->language, "🏆 The tournament goes to %s!"), winners->str);
    else
        screen_say(screen, tournament->stage == STAGE_FINISHED
                               ? N_("No result is left that gives it a winner.")
                               : N_("It was called off, and has no winner."));
}

static void render_end(Canvas *canvas, const Tournament *tournament)
{
    Screen *screen = canvas->screen;
    standings_say_winner(canvas, tournament);
    screen_gap(screen);
    if (!tournament->fixture_count)
        return;
    list_standings(canvas, tournament);
    screen_button(screen, tr(canvas->language, "All its matches"),
                  ACTION(PAGE_SCHEDULE, .tournament = (int)tournament->id));
    screen_button(screen, tr(canvas->language, "New game"), ACTION(VERB_NEW))->stands_out = true;
}

void render_tournament(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    Rules rules = tournament_rules(&tournament);
    screen_title(screen, "%s", tr(canvas->language, "Tournament"));
    screen_line(screen, "%s", rule_words_summary(&rules, canvas->language).text);
    if (tournament.at_real_table)
        screen_say(screen, N_("With real dominoes"));
    screen_gap(screen);
    if (tournament.ended_at)
        render_end(canvas, &tournament);
    else if (tournament.stage == STAGE_LOBBY)
        render_list(canvas, &tournament);
    else
        render_progress(canvas, &tournament);
    screen->makes_sound = true;
}
