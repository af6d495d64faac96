#include "tests/tools/trainer/curriculum.h"

#include <glib.h>
#include <math.h>

static const float POINTS_PER_PERCENT = 0.4F;

static const struct {
    const char *words;
    int seats;
    float share;
} CURRICULUM[LESSONS] = {
    {"partnership", 4, 64},
    {"count=all", 4, 2},
    {"latin", 4, 5},
    {"all-pips", 4, 5},
    {"six-love", 4, 5},
    {"six-love block=team", 4, 2},
    {"draw", 2, 6},
    {"draw", 3, 4},
    {"draw stock=play-on 100", 2, 4},
    {"draw stock=play-on 100", 3, 3},
};

Curriculum curriculum_new(int count)
{
    Curriculum curriculum = {.count = count};
    for (int i = 0; i < count; i++) {
        curriculum.rules[i] = PRESETS[PRESET_PARTNERSHIP].rules;
        if (rules_parse(&curriculum.rules[i], CURRICULUM[i].words) != RULES_OK)
            g_error("not a rule set: %s", CURRICULUM[i].words);
    }
    return curriculum;
}

bool curriculum_deal(const Curriculum *curriculum, const FastNetwork *network, Rng *rng,
                     FastRollout *rollout, Stakes *stakes)
{
    float shares[LESSONS];
    for (int i = 0; i < LESSONS; i++)
        shares[i] = CURRICULUM[i].share;
    int lesson = policy_draw(shares, curriculum->count, rng);
    const Rules *rules = &curriculum->rules[lesson];
    Match match = match_new(rules, CURRICULUM[lesson].seats);
    Deal deal = deal_shuffled(rules, match.seats, rng_source(rng));
    Opening opening = match_first_opening(&match);
    if (rules_have_partners(rules) && rng_below(rng, 2))
        opening.kind = OPENING_SEAT;
    Round round;
    round_start(&round, rules, &deal, opening);
    if (round_is_over(&round))
        return false;

    SeatView view = view_of(&round, NULL, round.turn);
    Board board = board_of(&view);
    *stakes = stakes_of(&view);
    deal.stock_size = round_stock_left(&round);
    memcpy(deal.hands, round.hands, sizeof deal.hands);
    memcpy(deal.stock, round.deal.stock + round.stock_used, (size_t)deal.stock_size);
    *rollout = fast_rollout_new(rules, network, &board, &deal);
    return true;
}

float curriculum_worth(const FastRollout *rollout, Stakes stakes, Outcome outcome)
{
    stakes.side = rules_side_of(rollout->rules, rollout->board.turn);
    return (stakes.goal == GOAL_ROUND ? POINTS_PER_PERCENT : 1) *
           (float)stakes_worth(&stakes, outcome);
}

void curriculum_quantize(int count, float weights[], int16_t rounded[])
{
    const float limit = (float)FAST_MAX_WEIGHT / SCORE_SCALE;
    for (int i = 0; i < count; i++) {
        weights[i] = CLAMP(weights[i], -limit, limit);
        rounded[i] = (int16_t)lrintf(weights[i] * SCORE_SCALE);
    }
}
