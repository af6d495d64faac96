#include "core/outcome.h"

#include <limits.h>

static Outcome win(const Rules *rules, int seats, const int pips[], Seat winner, Ending ending)
{
    Outcome outcome = {ending, rules_side_of(rules, winner), winner, 0};
    if (rules->scoring == SCORING_SIX_LOVE) {
        outcome.points = 1;
    } else if (!rules_single_game(rules)) {
        for (Seat seat = 0; seat < seats; seat++) {
            if (outcome_counts(rules, outcome.side, seat))
                outcome.points += pips[seat];
        }
    }
    if (rules_game(rules)->scores_fives)
        outcome.points =
            (outcome.points + SCORING_MULTIPLE / 2) / SCORING_MULTIPLE * SCORING_MULTIPLE;
    return outcome;
}

static Outcome block(const Rules *rules, int seats, const int pips[])
{
    Seat lightest = 0;
    int least = INT_MAX;
    bool tied = false;
    for (Seat seat = 0; seat < seats; seat++) {
        int weight = pips[seat] + (rules->block == BLOCK_TEAM ? pips[seat_partner(seat)] : 0);
        bool same_side = rules_side_of(rules, seat) == rules_side_of(rules, lightest);
        if (weight < least) {
            lightest = seat;
            least = weight;
            tied = false;
        } else if (weight == least && !same_side) {
            tied = true;
        } else if (weight == least && pips[seat] < pips[lightest]) {
            lightest = seat;
        }
    }
    return tied ? outcome_without_winner(ENDING_VOID)
                : win(rules, seats, pips, lightest, ENDING_BLOCKED);
}

Outcome outcome_of(const Rules *rules, int seats, const TileSet hands[])
{
    int pips[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < seats; seat++)
        pips[seat] = tileset_pips(hands[seat]);
    for (Seat seat = 0; seat < seats; seat++) {
        if (!hands[seat])
            return win(rules, seats, pips, seat, ENDING_OUT);
    }
    return block(rules, seats, pips);
}
