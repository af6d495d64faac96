#include "core/cpu/scenario.h"

void scenario_play(Scenario *scenario, Move move)
{
    Round *round = &scenario->round;
    int followed = round->history.count;
    round_play(round, round->turn, move, false);
    while (followed < round->history.count)
        situation_follow(&scenario->situation, &round->history.turns[followed++]);
}

void scenario_finish(Scenario *scenario, Move move)
{
    const Round *round = &scenario->round;
    scenario_play(scenario, move);
    while (!round_is_over(round)) {
        Glance glance = {scenario->instinct, &scenario->situation, round->hands[round->turn]};
        scenario_play(scenario,
                      instinct_move(glance, scenario->styles[round->turn], &scenario->rng));
    }
}

/* Where one round is the match, points in play can win it for a side that did not go out. */
static Side winner_of_match(const SeatView *view, const Round *finished)
{
    Match match = match_new(&view->rules, view->seats);
    for (Side side = 0; side < MAX_SIDES; side++)
        match.score[side] = view->score[side];
    match_score_round(&match, finished);
    return match.winner;
}

double scenario_worth(const SeatView *view, const Round *finished)
{
    Stakes stakes = stakes_of(view);
    if (stakes.goal == GOAL_ROUND && rules_score_in_play(&view->rules))
        return stakes_worth(&stakes, (Outcome){.side = winner_of_match(view, finished)});
    double in_play = 0;
    for (Side side = 0; side < stakes.sides; side++) {
        stakes.needed[side] -= finished->scored[side];
        if (stakes.goal == GOAL_POINTS)
            in_play +=
                stakes_worth(&stakes, (Outcome){.side = side, .points = finished->scored[side]});
    }
    return in_play + stakes_worth(&stakes, finished->outcome);
}
