#include "core/match.h"

Match match_new(const Rules *rules, int seats)
{
    return (Match){.rules = *rules, .seats = seats, .winner = NO_SIDE};
}

Opening match_first_opening(const Match *match)
{
    return (Opening){rules_game(&match->rules)->opening, 0};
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
    /* A single round can be won with no points, against a lone [0|0]. */
    if (match->score[outcome.side] >= rules->target || rules->target == ONE_ROUND) {
        match->over = true;
        match->winner = outcome.side;
    }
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
