#include "bot/match/turns.h"

#include "bot/match/deadlines.h"
#include "bot/match/lapse.h"
#include "bot/match/progress.h"
#include "storage/match/rounds.h"

#define CONFIRM_WITHIN MINUTES(1)

Gate turns_check(const Game *game, const Attempt *attempt)
{
    static const Gate GATES[] = {
        [MOVE_OK] = GATE_OPEN,
        [MOVE_ROUND_OVER] = GATE_STALE,
        [MOVE_OUT_OF_TURN] = GATE_OUT_OF_TURN,
        [MOVE_DOES_NOT_FIT] = GATE_DOES_NOT_FIT,
        [MOVE_NOT_HELD] = GATE_NOT_HELD,
    };
    if (game->paused)
        return GATE_PAUSED;
    if (game->stage != STAGE_PLAYING || attempt->position != game_position(game))
        return GATE_STALE;
    return GATES[round_check(&game->round, attempt->seat, attempt->move)];
}

/* Only the latest can be taken back, and only if its player chose it. */
static News note_persons_move(Game *game, const Attempt *attempt)
{
    game->last_choice = round_choices(&game->round);
    game->last_chooser = attempt->author == BY_PLAYER ? game->chairs[attempt->seat].player : NOBODY;
    return game->proposal.kind == PROPOSAL_TAKE_BACK ? lapse_proposal(game) : NO_NEWS;
}

News turns_play(Bot *bot, Game *game, const Attempt *attempt)
{
    if (turns_check(game, attempt) != GATE_OPEN)
        return NO_NEWS;

    const Chair *chair = &game->chairs[attempt->seat];
    if (attempt->author == BY_THE_CLOCK)
        game->moves_timed_out++;
    else if (attempt->author == BY_PLAYER)
        game->moves_timed_out = 0;
    bool by_owner =
        chair->owner && chair->player == chair->owner && attempt->author != BY_THE_CLOCK;
    game->chosen[attempt->seat] += chair->player && attempt->author != BY_THE_CLOCK;
    News news = chair->player ? note_persons_move(game, attempt) : NO_NEWS;
    round_play(&game->round, attempt->seat, attempt->move, !by_owner);
    bool robots_go_on =
        chair->player ? deadlines_robot_may_hurry(bot, game)
                      : !round_is_over(&game->round) && !game->chairs[game->round.turn].player;
    if (!robots_go_on)
        return news | progress_go_on(bot, game);
    rounds_save(bot->db, game);
    deadlines_continue_run(bot, game);
    return news;
}

Gate turns_check_yield(const Game *game, int position, Seat seat)
{
    Round tried = game->round;
    if (game->paused)
        return GATE_PAUSED;
    if (!round_awaits(&tried, seat))
        return GATE_OUT_OF_TURN;
    return position == game_position(game) && round_yield_lead(&tried, seat) ? GATE_OPEN
                                                                             : GATE_STALE;
}

News turns_yield(Bot *bot, Game *game, int position, Seat seat)
{
    if (turns_check_yield(game, position, seat) != GATE_OPEN)
        return NO_NEWS;
    round_yield_lead(&game->round, seat);
    return progress_go_on(bot, game);
}

bool turns_confirm(Bot *bot, Game *game, Move move)
{
    int armed = 1 + (move.arm * SUIT_COUNT + move.touching) * SUIT_COUNT + move.open;
    if (game->wait.armed == armed && bot->now - game->wait.armed_at < CONFIRM_WITHIN)
        return true;
    game->wait.armed = armed;
    game->wait.armed_at = bot->now;
    games_save(bot->db, game);
    return false;
}
