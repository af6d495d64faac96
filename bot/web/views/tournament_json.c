#include "bot/web/views/tournament_json.h"

#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/tournament/entrant_words.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/match/fixture.h"
#include "bot/match/standings.h"
#include "bot/match/tournament.h"
#include "bot/web/views/address.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"

static void add_standings(cJSON *object, Canvas *canvas, const Tournament *tournament, int viewer)
{
    Standings standings = standings_of(tournament);
    cJSON *rows = cJSON_AddArrayToObject(object, "standings");
    for (int i = 0; i < standings.count; i++) {
        const Standing *row = &standings.rows[i];
        cJSON *json = json_append(rows);
        text_add_plain(json, "name", entrant_row_name(canvas, tournament, row->entrant));
        json_add_integer(json, "place", row->place);
        json_add_integer(json, "won", row->won);
        json_add_integer(json, "lost", row->lost);
        json_add_integer(json, "difference", row->difference);
        cJSON_AddBoolToObject(json, "you",
                              viewer >= row->entrant &&
                                  viewer < row->entrant + standings_row_size(tournament));
        cJSON_AddStringToObject(json, "note",
                                row->dropped_out ? tr(canvas->language, "dropped out") : "");
    }
}

/* Its table or its pad; or VERB_NONE. */
static Action place_of(const Canvas *canvas, const Fixture *fixture)
{
    Game game;
    if (fixture->state == FIXTURE_PLAYED && fixture->entry)
        return ACTION(PAGE_MATCH, .entry = (int)fixture->entry);
    if (fixture->state == FIXTURE_PLAYING && fixture->pad)
        return ACTION(PAGE_PAD, .pad = (int)fixture->pad);
    if (fixture->state == FIXTURE_WAITING || !games_load(canvas->db, fixture->game, &game))
        return ACTION(VERB_NONE);
    return ACTION(fixture->state == FIXTURE_PLAYING ? VERB_BOARD : PAGE_MATCH, .key = game.key);
}

static void add_fixture(cJSON *json, Canvas *canvas, const Tournament *tournament,
                        const Fixture *fixture)
{
    const char *state = entrant_fixture_state(fixture, canvas->language);
    bool is_played = fixture->state == FIXTURE_PLAYED;
    text_add_plain(json, "title", phrase(tr(canvas->language, "Match %d"), fixture->number + 1));
    cJSON_AddStringToObject(json, "heading", state ? state : "");
    cJSON_AddStringToObject(json, "status", "");
    json_add_count_or_null(json, "winner", is_played ? fixture->winner : NO_SIDE);
    address_add(json, canvas, place_of(canvas, fixture));
    cJSON *sides = cJSON_AddArrayToObject(json, "sides");
    for (Side side = 0; side < 2; side++) {
        cJSON *pair = json_append(sides);
        text_add_plain(pair, "name", entrant_pair(canvas, tournament, fixture, side));
        json_add_count_or_null(
            pair, "score",
            is_played && (fixture->score[0] || fixture->score[1]) ? fixture->score[side] : -1);
    }
}

static void say_what_is_next(Canvas *canvas, const Tournament *tournament, int viewer)
{
    const Language *language = canvas->language;
    const Fixture *own[FIXTURE_SKIPPED + 1] = {0};
    const Fixture *cut_short = NULL;
    for (int i = tournament->fixture_count; i-- > 0;) {
        const Fixture *fixture = &tournament->fixtures[i];
        cut_short = fixture->state == FIXTURE_CUT_SHORT ? fixture : cut_short;
        if (viewer != NO_ENTRANT && fixture_people(tournament, fixture) & 1U << viewer)
            own[fixture->state % G_N_ELEMENTS(own)] = fixture;
    }
    if (own[FIXTURE_PLAYING])
        screen_button(canvas->screen, tr(language, "Go to my match"),
                      place_of(canvas, own[FIXTURE_PLAYING]))
            ->stands_out = true;
    else if (own[FIXTURE_WAITING])
        screen_line(canvas->screen, tr(language, "You are resting. Your next is match %d."),
                    own[FIXTURE_WAITING]->number + 1);
    if (cut_short)
        screen_title(canvas->screen, tr(language, "Match %d was ended early"),
                     cut_short->number + 1);
}

cJSON *tournament_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    Tournament tournament;
    canvas->page = ACTION(PAGE_TOURNAMENT, .tournament = visit->query->number);
    if (!entrant_words_load(canvas, &tournament))
        return NULL;
    int viewer = entrant_viewing(canvas, &tournament);
    Rules rules = tournament_rules(&tournament);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", tr(canvas->language, "Tournament"));
    text_add_plain(json, "heading", rule_words_summary(&rules, canvas->language));
    add_standings(json, canvas, &tournament, viewer);
    cJSON *schedule = cJSON_AddArrayToObject(json, "schedule");
    for (int i = 0; i < tournament.fixture_count; i++)
        add_fixture(json_append(schedule), canvas, &tournament, &tournament.fixtures[i]);
    if (tournament.at_real_table)
        screen_say(canvas->screen, N_("With real dominoes"));
    if (tournament.ended_at)
        standings_say_winner(canvas, &tournament);
    else if (tournament.stage == STAGE_LOBBY)
        standings_say_length(canvas, &tournament);
    else
        say_what_is_next(canvas, &tournament, viewer);
    sheet_add(json, "lines", "next", visit);
    render_tournament(canvas);
    sheet_add(json, NULL, "buttons", visit);
    return json;
}
