#include "core/cpu/general/rollout.h"

void general_rollout_play(GeneralRollout *rollout, Move move)
{
    Round *round = &rollout->round;
    int followed = round->history.count;
    round_play(round, round->turn, move, false);
    while (followed < round->history.count)
        situation_follow(&rollout->situation, &round->history.turns[followed++]);
}

void general_rollout_finish(GeneralRollout *rollout, Move move)
{
    const Round *round = &rollout->round;
    general_rollout_play(rollout, move);
    while (!round_is_over(round)) {
        Seat seat = round->turn;
        general_rollout_play(rollout, general_policy_move(rollout->network, rollout->styles[seat],
                                                          &rollout->situation, round->hands[seat],
                                                          &rollout->rng));
    }
}
