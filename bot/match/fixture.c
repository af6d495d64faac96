#include "bot/match/fixture.h"

#include "bot/match/lobby.h"
#include "bot/match/real_fixture.h"
#include "storage/match/seat_shares.h"

unsigned fixture_drop_outs(const Tournament *tournament)
{
    unsigned people = 0;
    for (int i = 0; i < tournament->entrant_count; i++)
        people |= (unsigned)tournament->entrants[i].dropped_out << i;
    return people;
}

unsigned fixture_people(const Tournament *tournament, const Fixture *fixture)
{
    unsigned people = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (fixture->pairing.entrants[seat] != NO_ENTRANT)
            people |= 1U << fixture->pairing.entrants[seat];
    }
    bool has_started = fixture->state == FIXTURE_PLAYING || fixture->state == FIXTURE_PLAYED;
    return people & ~(has_started ? fixture->absent : fixture_drop_outs(tournament));
}

News fixture_deal(Bot *bot, const Tournament *tournament, Fixture *fixture, const Rules *rules,
                  Game *game)
{
    News news = NO_NEWS;
    *game =
        lobby_new(bot, tournament->chat, tournament->topic, &(Game){.level = tournament->level});
    game->tournament = tournament->id;
    game->fixture = fixture->number;
    game->robots = MAX_SEATS;
    lobby_set_rules(game, rules);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int entrant = fixture->pairing.entrants[seat];
        if (entrant == NO_ENTRANT || fixture->absent & 1U << entrant)
            continue;
        lobby_sit(game, seat, tournament->entrants[entrant].person, bot->now);
        news |= NEWS_SEATED(seat);
    }
    news |= lobby_open(bot, game, 0);
    fixture->game = game->id;
    return news | lobby_deal(bot, game);
}

void fixture_read_seats(Fixture *fixture, const Game *game)
{
    fixture->absent = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (fixture->pairing.entrants[seat] != NO_ENTRANT && !game->chairs[seat].owner)
            fixture->absent |= 1U << fixture->pairing.entrants[seat];
    }
}

static void read_game(Db *db, Fixture *fixture)
{
    Game game;
    bool goes_on = games_load(db, fixture->game, &game) && !game.ended_at;
    fixture_read_seats(fixture, &game);
    if (goes_on)
        return;
    fixture->state = game.stage == STAGE_FINISHED ? FIXTURE_PLAYED : FIXTURE_CUT_SHORT;
    fixture->winner = game.match.winner;
    fixture->score[0] = game.match.score[0];
    fixture->score[1] = game.match.score[1];
}

void fixture_read(Db *db, const Tournament *tournament, Fixture *fixture)
{
    if (tournament->at_real_table)
        real_fixture_read(db, tournament, fixture);
    else if (fixture->state == FIXTURE_PLAYING)
        read_game(db, fixture);
    /* Robots do not play by themselves. */
    bool is_to_come = fixture->state == FIXTURE_WAITING || fixture->state == FIXTURE_CUT_SHORT;
    if (is_to_come && !fixture_people(tournament, fixture))
        fixture->state = FIXTURE_SKIPPED;
}

bool fixture_clashes(const Tournament *tournament, const Fixture *one, const Fixture *other)
{
    return one->number != other->number && one->state == FIXTURE_PLAYING &&
           other->state == FIXTURE_PLAYING &&
           fixture_people(tournament, one) & fixture_people(tournament, other);
}

static bool has_anyone_chosen_a_tile(Db *db, GameId id)
{
    Game game;
    g_autoptr(GArray) shares = seat_shares_of(db, id);
    bool any = !games_load(db, id, &game) || game.ended_at || shares->len;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        any |= game.chosen[seat] > 0;
    return any;
}

bool fixture_can_give_way(Db *db, const Fixture *fixture, const Fixture *other)
{
    if (fixture->pad)
        return fixture->pad > other->pad && pads_is_blank(db, fixture->pad);
    return fixture->game > other->game && !has_anyone_chosen_a_tile(db, fixture->game);
}
