#include "core/cpu/stakes.h"

#include <math.h>

/* A match is taken as a race of random steps: the log odds of winning it are the points by which a
 * side is ahead, over the root of RACE_VARIANCE times the points still to be scored. The
 * constants are fitted to the exact odds of a match to 100, given the results of self-play. */
static const double RACE_VARIANCE = 12;
static const double RACE_OVERSHOOT = 35; /* the last rounds score more than is needed */
static const double LEAD_POINTS = 9;     /* what it is worth to lead the next round */

static Goal goal_of(const SeatView *view)
{
    /* In six-love a win and a loss move the match's odds equally far, whatever the run. */
    if (view->rules.scoring == SCORING_SIX_LOVE || rules_single_game(&view->rules))
        return GOAL_ROUND;
    if (!view->plays_for_match)
        return GOAL_POINTS;
    return view->rules.target == ONE_ROUND ? GOAL_ROUND : GOAL_MATCH;
}

Stakes stakes_of(const SeatView *view)
{
    const Rules *rules = &view->rules;
    Stakes stakes = {
        .goal = goal_of(view),
        .side = rules_side_of(rules, view->seat),
        .sides = rules_sides(rules, view->seats),
        .winners_lead = game_has_rule(rules->game, RULE_LEAD) && rules->lead == LEAD_WINNERS,
    };
    for (Side side = 0; side < stakes.sides; side++)
        stakes.needed[side] = rules->target - view->score[side];
    return stakes;
}

static double match_chance(const Stakes *stakes, Outcome outcome)
{
    double needed[MAX_SIDES] = {0};
    for (Side side = 0; side < stakes->sides; side++) {
        needed[side] = stakes->needed[side] - (side == outcome.side ? outcome.points : 0);
        if (needed[side] <= 0)
            return side == stakes->side;
    }
    double odds_against = 0;
    for (Side rival = 0; rival < stakes->sides; rival++) {
        if (rival == stakes->side)
            continue;
        double ahead = needed[rival] - needed[stakes->side];
        if (stakes->winners_lead && outcome.side != NO_SIDE)
            ahead += outcome.side == rival ? -LEAD_POINTS : LEAD_POINTS;
        odds_against += exp(
            -ahead / sqrt(RACE_VARIANCE * (needed[rival] + needed[stakes->side] + RACE_OVERSHOOT)));
    }
    return 1 / (1 + odds_against);
}

double stakes_worth(const Stakes *stakes, Outcome outcome)
{
    if (stakes->goal == GOAL_MATCH)
        return 100 * match_chance(stakes, outcome);
    if (stakes->goal == GOAL_ROUND)
        return outcome.side == NO_SIDE ? 100.0 / stakes->sides
                                       : 100 * (outcome.side == stakes->side);
    return outcome.side == stakes->side ? outcome.points : -outcome.points / (stakes->sides - 1.0);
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

double stakes_round_worth(const Stakes *stakes, const SeatView *view, const Round *finished)
{
    if (stakes->goal == GOAL_ROUND && rules_score_in_play(&view->rules))
        return stakes_worth(stakes, (Outcome){.side = winner_of_match(view, finished)});
    Stakes left = *stakes;
    double in_play = 0;
    for (Side side = 0; side < left.sides; side++) {
        left.needed[side] -= finished->scored[side];
        if (left.goal == GOAL_POINTS)
            in_play +=
                stakes_worth(&left, (Outcome){.side = side, .points = finished->scored[side]});
    }
    return in_play + stakes_worth(&left, finished->outcome);
}
