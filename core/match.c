#include "core/match.h"

Match match_new(const Rules *rules, int seats)
{
    return (Match){.rules = *rules, .seats = seats, .winner = NO_SIDE};
}

Opening match_first_opening(const Match *match)
{
    return (Opening){match->rules.game == GAME_DRAW ? OPENING_STOCK : OPENING_DOUBLE_SIX, 0};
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
    if (match->rules.game == GAME_DRAW)
        return (Opening){OPENING_STOCK, next};
    if (match->rules.lead == LEAD_ROTATE)
        return (Opening){OPENING_SEAT, next};
    if (match->rules.lead == LEAD_WINNERS && finished->outcome.seat != NO_SEAT)
        return (Opening){OPENING_EITHER_PARTNER, finished->outcome.seat};
    return (Opening){OPENING_DOUBLE_SIX, 0};
}
