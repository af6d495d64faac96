#include "bot/chat/tournament/returning.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/tournament/fixture_posts.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/chat/tournament/tournament_request.h"
#include "bot/match/chairs.h"
#include "bot/match/real_fixture.h"
#include "bot/match/seats.h"
#include "bot/match/tournament.h"
#include "storage/book/removals.h"

/* A robot has had it meanwhile. */
static void take_seat_again(Bot *bot, const Tournament *tournament, PersonId person, int entrant)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *fixture = &tournament->fixtures[i];
        Seat seat = pairing_seat_of(&fixture->pairing, entrant);
        Game game;
        if (fixture->state == FIXTURE_PLAYING && seat != NO_SEAT &&
            games_load(bot->db, fixture->game, &game) && !game.ended_at &&
            !game.chairs[seat].owner && !chairs_hold(game.chairs, person)) {
            show_news(bot, &game, seats_give(bot, &game, seat, person));
            return;
        }
    }
}

bool returning_entrant(Bot *bot, Tournament *tournament, PersonId person)
{
    if (tournament_find(tournament, person) != NO_ENTRANT)
        return !tournament->ended_at;
    if (!tournament_return(bot, tournament, person))
        return false;
    int entrant = tournament_find(tournament, person);
    fixture_renew_pads(bot, tournament, entrant);
    tournaments_save(bot->db, tournament);
    take_seat_again(bot, tournament, person, entrant);
    return true;
}

/* The message that told of their dropping out has the same button, for a week. */
static void settle_notices(Request *request, const Tournament *tournament)
{
    g_autoptr(GArray) removals =
        removals_standing(request->db, tournament->chat, request->bot->now);
    for (guint i = 0; i < removals->len; i++) {
        Removal *removal = &g_array_index(removals, Removal, i);
        if (removal->kind != REMOVED_ENTRANT || removal->subject != tournament->id ||
            removal->removed_by != request->person.id)
            continue;
        removal->restored_by = request->person.id;
        removals_save(request->db, removal);
        bulletin_refresh(request->bot, removal->chat,
                         ACTION(PAGE_REMOVAL, .removal = (int)removal->id));
    }
}

void handle_come_back(Request *request)
{
    Tournament tournament;
    if (!tournament_request_find_at_stage(request, STAGE_PLAYING, &tournament))
        return;
    PersonId person = request_record(request);
    if (tournament_find(&tournament, person) != NO_ENTRANT) {
        request_toast(request, tr(request->language, "You are on the list."));
    } else if (returning_entrant(request->bot, &tournament, person)) {
        settle_notices(request, &tournament);
        standings_show(request->bot, &tournament, SHOW_IN_PLACE);
        request_toast(request, tr(request->language, "Welcome back!"));
    } else {
        request_say(request, N_("That is for those who are in the tournament."));
    }
}

typedef enum { TAKES_ITS_PLACE, IS_ORDINARY, MUST_WAIT } Return;

static Return take_back(Request *request, Tournament *tournament, Fixture old)
{
    Showing showing = tournament->ended_at ? SHOW_ANEW : SHOW_IN_PLACE;
    Fixture replay = tournament->fixtures[old.number];
    if (!tournament_take_back_match(request->bot, tournament, &old)) {
        if (replay.pad == old.pad)
            tournament->fixtures[old.number].pad = 0;
        tournaments_save(request->db, tournament);
        request_announce_always(
            request,
            tr(language_of_chat(&request->chat),
               "The tournament has gone on without this match, so it will not count there."),
            NULL, ACTION(VERB_NONE));
        return IS_ORDINARY;
    }
    const Fixture *other = tournament_find_obstacle(request->db, tournament, old.number);
    if (other) {
        request_tell(
            request,
            tr(request->language,
               "Some of its players are in match %d of the tournament. Tap again when that one is over."),
            other->number + 1);
        return MUST_WAIT;
    }
    if (replay.state == FIXTURE_PLAYING && !fixture_is_same_play(&replay, &old))
        fixture_discard(request->bot, tournament, &replay);
    tournaments_save(request->db, tournament);
    if (!tournament->ended_at)
        standings_show(request->bot, tournament, showing);
    return TAKES_ITS_PLACE;
}

bool returning_match(Request *request, Game *game)
{
    Tournament tournament;
    if (!tournaments_load(request->db, game->tournament, &tournament))
        return true;
    Fixture old = {.number = CLAMP(game->fixture, 0, MAX_FIXTURES - 1), .game = game->id};
    Return outcome = take_back(request, &tournament, old);
    if (outcome == IS_ORDINARY)
        game->tournament = 0;
    return outcome != MUST_WAIT;
}

bool returning_pad(Request *request, const Pad *pad)
{
    Fixture own;
    Tournament tournament;
    bool is_known = tournaments_find_fixture(request->db, pad->id, &own);
    tournaments_load(request->db,
                     is_known ? own.tournament
                              : tournaments_find_open(request->db, pad->chat, pad->topic),
                     &tournament);
    for (int i = 0; i < tournament.fixture_count; i++) {
        if (is_known ? i == own.number
                     : real_fixture_replays(&tournament, &tournament.fixtures[i], pad))
            return take_back(request, &tournament, (Fixture){.number = i, .pad = pad->id}) !=
                   MUST_WAIT;
    }
    return true;
}

void returning_unseat_drop_outs(Bot *bot, GameId id)
{
    Game game;
    Tournament tournament;
    if (!games_load(bot->db, id, &game) || !tournaments_load(bot->db, game.tournament, &tournament))
        return;
    for (int i = 0; i < tournament.entrant_count && !game.ended_at; i++) {
        if (tournament.entrants[i].dropped_out)
            show_news(bot, &game, seats_vacate(bot, &game, tournament.entrants[i].person));
    }
}
