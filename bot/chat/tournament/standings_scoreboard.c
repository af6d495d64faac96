#include "bot/chat/tournament/standings_scoreboard.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/match/standings.h"
#include "bot/match/tournament.h"

void standings_show(Bot *bot, const Tournament *tournament, Showing showing)
{
    Action page = ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament->id);
    if (tournament->ended_at)
        bulletin_show(bot, (Bulletin){tournament->chat, tournament->topic, page, NOBODY}, showing);
    else
        scoreboard_show(bot, tournament->chat, tournament->topic, page, showing);
}

static Phrase entrant_name(Canvas *canvas, const Tournament *tournament, int entrant)
{
    if (entrant == NO_ENTRANT || entrant >= tournament->entrant_count)
        return phrase_isolated(tr(canvas->language, "Robot"));
    return label_by_id(AUDIENCE(canvas), tournament->entrants[entrant].person);
}

static Phrase row_name(Canvas *canvas, const Tournament *tournament, int entrant)
{
    Phrase first = entrant_name(canvas, tournament, entrant);
    if (standings_row_size(tournament) == 1)
        return first;
    return label_pair(first.text, entrant_name(canvas, tournament, entrant + 1).text,
                      canvas->language);
}

static void say_length(Canvas *canvas, const Tournament *tournament)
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

static void render_list(Canvas *canvas, const Tournament *tournament, const Rules *rules)
{
    const int targets[] = {ONE_ROUND, 50, rules_usual_target(rules->game)};
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int id = (int)tournament->id;
    for (int i = 0, row = 1; i < tournament->entrant_count; i += standings_row_size(tournament))
        screen_line(screen, "%d. %s", row++, row_name(canvas, tournament, i).text);
    say_length(canvas, tournament);
    screen_say(screen, N_("Tap Deal when everyone is in."));

    bool fixed = tournament->partnering == PARTNERS_FIXED;
    screen_button(screen, tr(language, "Join"), ACTION(VERB_SIGN_UP, .tournament = id))
        ->stands_out = true;
    screen_button(screen, tr(language, "Leave"), ACTION(VERB_WITHDRAW, .tournament = id));
    screen_row(screen);
    /* Translators: partners change from match to match. Up to 16 characters. */
    screen_choice(screen, tr(language, "Rotating"), !fixed,
                  ACTION(VERB_PARTNERING, .tournament = id));
    screen_choice(screen, tr(language, "Fixed pairs"), fixed,
                  ACTION(VERB_PARTNERING, .tournament = id, .on = true));
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(targets) && rules->scoring == SCORING_PIPS; i++)
        screen_choice(screen, rule_words_target(targets[i], language).text,
                      rules->target == targets[i],
                      ACTION(VERB_MATCH_LENGTH, .tournament = id, .points = targets[i]));
    screen_row(screen);
    screen_button(screen, tr(language, "Deal"), ACTION(VERB_BEGIN_TOURNAMENT, .tournament = id))
        ->stands_out = true;
}

static void list_standings(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Standings standings = standings_of(tournament);
    bool has_results = false;
    for (int i = 0; i < standings.count; i++)
        has_results |= standings.rows[i].won + standings.rows[i].lost > 0;
    if (has_results)
        screen_say(canvas->screen, N_("Wins, then points difference:"));
    for (int i = 0; i < standings.count; i++) {
        const Standing *row = &standings.rows[i];
        Phrase name = row_name(canvas, tournament, row->entrant);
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

static void describe_fixture(Canvas *canvas, const Tournament *tournament, const Fixture *fixture)
{
    for (Side side = 0; side < 2; side++) {
        const int *entrants = fixture->pairing.entrants;
        Phrase pair = label_pair(
            entrant_name(canvas, tournament, entrants[side]).text,
            entrant_name(canvas, tournament, entrants[seat_partner(side)]).text, canvas->language);
        screen_line(canvas->screen, "%s %s", roster_colour(side), pair.text);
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
    describe_fixture(canvas, tournament, fixture);
    screen_button(screen, tr(language, "Skip it"), settle);
    settle.on = true;
    screen_button(screen, tr(language, "Play it again"), settle);
    screen_row(screen);
}

/* Of the matches that were cut short, one is asked about at a time. */
static void render_progress(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const Fixture *cut_short = NULL;
    int left = 0;
    list_standings(canvas, tournament);
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *fixture = &tournament->fixtures[i];
        left += fixture->state != FIXTURE_PLAYED && fixture->state != FIXTURE_SKIPPED;
        if (fixture->state == FIXTURE_CUT_SHORT && !cut_short)
            cut_short = fixture;
        if (fixture->state != FIXTURE_PLAYING)
            continue;
        screen_gap(screen);
        screen_title(screen, tr(language, "Now playing: match %d"), i + 1);
        describe_fixture(canvas, tournament, fixture);
    }
    if (cut_short)
        ask_about(canvas, tournament, cut_short);
    screen_gap(screen);
    screen_line(screen, tr(language, "Matches to go: %d of %d"), left, tournament->fixture_count);
    screen_button(screen, tr(language, "Drop out…"),
                  ACTION(PAGE_WITHDRAW, .tournament = (int)tournament->id));
}

static void render_end(Canvas *canvas, const Tournament *tournament)
{
    Screen *screen = canvas->screen;
    g_autoptr(GString) winners = g_string_new(NULL);
    int size = standings_row_size(tournament);
    for (int i = 0; i < tournament->entrant_count; i += size) {
        int last = MIN(i + size, tournament->entrant_count) - 1;
        if (tournament->entrants[i].is_winner || tournament->entrants[last].is_winner)
            label_list_add(winners, row_name(canvas, tournament, i).text, canvas->language);
    }
    if (winners->len)
        /* Translators: one name or several. */
        screen_line(screen, tr(canvas->language, "🏆 The tournament goes to %s!"), winners->str);
    else
        screen_say(screen, N_("It was called off, and has no winner."));
    screen_gap(screen);
    if (tournament->fixture_count)
        list_standings(canvas, tournament);
}

void render_tournament(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!tournaments_load(canvas->db, canvas->page.tournament, &tournament) ||
        tournament.chat != canvas->chat.id) {
        screen_say(screen, N_("That tournament is over."));
        screen->is_final = true;
        return;
    }
    Rules rules = tournament_rules(&tournament);
    screen_title(screen, "%s", tr(canvas->language, "Tournament"));
    screen_line(screen, "%s", rule_words_summary(&rules, canvas->language).text);
    screen_gap(screen);
    if (tournament.ended_at)
        render_end(canvas, &tournament);
    else if (tournament.stage == STAGE_LOBBY)
        render_list(canvas, &tournament, &rules);
    else
        render_progress(canvas, &tournament);
    screen->makes_sound = true;
}
