#include "bot/match/game_view.h"

#include <string.h>

#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/seats.h"

GameView game_view_of(const Game *game, PersonId viewer, Instant now)
{
    GameView view = {
        .id = game->id,
        .key = game->key,
        .chat = game->chat,
        .stage = game->stage,
        .level = game->level,
        .match = game->match,
        .round_number = game->round_number,
        .started_at = game->started_at,
        .ended_at = game->ended_at,
        .paused = game->paused,
        .damaged = game->damaged,
        .seen.seat = NO_SEAT,
    };
    memcpy(view.chairs, game->chairs, sizeof view.chairs);
    if (game->stage != STAGE_PLAYING)
        return view;

    const Round *round = &game->round;
    Seat own = chairs_played_by(game->chairs, viewer);
    view.seen = view_of(round, &game->match, own);
    if (own != NO_SEAT && !game->paused)
        view.moves = round_moves(round, own);
    view.position = game_position(game);
    view.turn = round->turn;
    view.was_redealt = round->deal.redealt && round_choices(round) == 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        view.awaits[seat] = round_awaits(round, seat);
        view.overdue[seat] = deadlines_is_overdue(game, seat, now);
    }
    return view;
}

GameView game_view_load(Bot *bot, GameId id, PersonId viewer)
{
    Game game;
    if (!id || !games_load(bot->db, id, &game))
        game = (Game){0};
    return game_view_of(&game, viewer, bot->now);
}

unsigned game_view_open_seats(Bot *bot, GameId id, const Person *person)
{
    Game game;
    unsigned open = 0;
    games_load(bot->db, id, &game);
    for (Seat seat = 0; seat < game.match.seats; seat++)
        open |= seats_status(bot, &game, seat, person) == SEAT_AVAILABLE ? 1U << seat : 0;
    return open;
}

bool game_view_finished_round(Db *db, GameId id, const Match *match, int number, Round *round)
{
    StoredRound stored;
    return id && rounds_load(db, id, number, &stored) && stored.outcome.ending != ENDING_NONE &&
           stored.outcome.ending != ENDING_ANNULLED && rounds_replay(&stored, match, round) &&
           round_is_over(round);
}
