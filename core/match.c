#include "core/match.h"

Match match_new(const Rules *rules, int seats)
{
    return (Match){.rules = rules_at_table(rules, seats), .seats = seats, .winner = NO_SIDE};
}

Opening match_first_opening(const Match *match)
{
    return (Opening){rules_game(&match->rules)->opening, 0};
}

void match_start_round(const Match *match, Round *round, const Deal *deal, Opening opening)
{
    const Rules *rules = &match->rules;
    int needs[MAX_SIDES] = {0};
    if (rules_score_in_play(rules) && rules->target != ONE_ROUND) {
        for (Side side = 0; side < match_sides(match); side++)
            needs[side] = rules->target - match->score[side];
    }
    round_start_needing(round, rules, deal, opening, needs);
}

void match_score_round(Match *match, const Round *finished)
{
    match_score_play(match, finished);
    match_score(match, finished->outcome);
}

void match_score_play(Match *match, const Round *round)
{
    for (Side side = 0; side < MAX_SIDES; side++)
        match->score[side] += round->scored[side];
}

/* The round's winners, unless others have scored more in play; NO_SIDE if two of those tie. It can
 * be won with no points, against a lone [0|0]. */
static Side winner_of_one_round(const Match *match, Side winners)
{
    Side best = winners;
    bool tied = false;
    for (Side side = 0; side < match_sides(match); side++) {
        if (match->score[side] > match->score[best]) {
            best = side;
            tied = false;
        } else if (match->score[side] == match->score[best] && best != winners) {
            tied = true;
        }
    }
    return tied ? NO_SIDE : best;
}

void match_score(Match *match, Outcome outcome)
{
    const Rules *rules = &match->rules;
    if (outcome.side == NO_SIDE) {
        match->over = outcome.ending == ENDING_STOCK_EMPTY;
        return;
    }
    if (rules->scoring == SCORING_SIX_LOVE && match->score[1 - outcome.side] > 0) {
        match->score[1 - outcome.side] = 0;
        return;
    }
    match->score[outcome.side] += outcome.points;
    if (rules->target == ONE_ROUND)
        match->winner = winner_of_one_round(match, outcome.side);
    else if (match->score[outcome.side] >= rules->target)
        match->winner = outcome.side;
    match->over = match->winner != NO_SIDE;
}

Opening match_opening_after(const Match *match, const Round *finished)
{
    Seat next = (finished->leader + 1) % match->seats;
    Opening first = match_first_opening(match);
    if (first.kind == OPENING_STOCK)
        return (Opening){OPENING_STOCK, next};
    if (match->rules.lead == LEAD_ROTATE)
        return (Opening){OPENING_SEAT, next};
    if (match->rules.lead == LEAD_WINNERS && finished->outcome.seat != NO_SEAT)
        return (Opening){rules_have_partners(&match->rules) ? OPENING_EITHER_PARTNER : OPENING_SEAT,
                         finished->outcome.seat};
    return first;
}
