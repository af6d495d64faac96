#include "bot/match/game_view.h"

#include <string.h>

#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/lobby.h"
#include "bot/match/proposals.h"
#include "bot/match/seats.h"

static void note_abilities(GameView *view, const Game *game, PersonId person)
{
    bool is_free = game->stage == STAGE_PLAYING && game->proposal.kind == PROPOSAL_NONE;
    view->can_take_back = is_free && proposals_take_back_status(game, person) == TAKE_BACK_OK;
    view->can_concede = is_free && proposals_may_concede(game, person);
    view->may_have_hints = hinting_is_allowed(game, chairs_played_by(game->chairs, person));
}

GameView game_view_of(const Game *game, PersonId viewer, Instant now)
{
    GameView view = {
        .id = game->id,
        .key = game->key,
        .chat = game->chat,
        .topic = game->topic,
        .number = game->number,
        .tournament = game->tournament,
        .fixture = game->fixture,
        .stage = game->stage,
        .level = game->level,
        .robots = game->robots,
        .match = game->match,
        .round_number = game->round_number,
        .started_at = game->started_at,
        .ended_at = game->ended_at,
        .ended_by = game->ended_by,
        .paused = game->paused,
        .paused_by = game->paused_by,
        .damaged = game->damaged,
        .seen.seat = NO_SEAT,
    };
    memcpy(view.chairs, game->chairs, sizeof view.chairs);
    if (game->stage == STAGE_LOBBY)
        view.match.rules = lobby_seated_rules(game);
    if (game->stage != STAGE_PLAYING)
        return view;

    const Round *round = &game->round;
    Seat own = chairs_played_by(game->chairs, viewer);
    match_score_play(&view.match, round);
    view.seen = view_of(round, &game->match, own);
    if (own != NO_SEAT && !game->paused)
        view.moves = round_moves(round, own);
    view.position = game_position(game);
    view.turn = round->turn;
    view.stalled_since = game->wait.stall == STALL_NONE ? 0 : game->wait.shown_at;
    view.nudged_by = game->wait.nudged_by;
    view.taken_back = game->taken_back;
    view.was_taken_back = game->taken_back >> round_choices(round) & 1;
    view.proposal = game->proposal;
    view.deciders = proposals_who_decides(game);
    note_abilities(&view, game, viewer);
    view.was_redealt = round->deal.redealt && round_choices(round) == 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        view.awaits[seat] = round_awaits(round, seat);
        view.overdue[seat] = deadlines_is_overdue(game, seat, now);
    }
    return view;
}

static Game load(Bot *bot, GameId id)
{
    Game game;
    if (!id || !games_load(bot->db, id, &game))
        game = (Game){0};
    return game;
}

GameView game_view_load(Bot *bot, GameId id, PersonId viewer)
{
    Game game = load(bot, id);
    GameView view = game_view_of(&game, viewer, bot->now);
    view.hint_state = hinting_state(bot->db, &game, view.seen.seat, &view.hint);
    return view;
}

GameView game_view_in_public(Bot *bot, GameId id, PersonId person)
{
    Game game = load(bot, id);
    GameView view = game_view_of(&game, NOBODY, bot->now);
    note_abilities(&view, &game, person);
    return view;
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
