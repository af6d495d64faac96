#include "tests/cpu/training.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { REPORTS = 10 };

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

bool curriculum_deal(const Curriculum *curriculum, const Network *network, Rng *rng,
                     Playout *playout, Stakes *stakes)
{
    float shares[LESSONS];
    for (int i = 0; i < LESSONS; i++)
        shares[i] = CURRICULUM[i].share;
    int lesson = style_draw(shares, curriculum->count, rng);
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
    *playout = playout_new(rules, network, &board, &deal);
    return true;
}

float training_worth(const Playout *playout, Stakes stakes, Outcome outcome)
{
    stakes.side = rules_side_of(playout->rules, playout->board.turn);
    return (stakes.goal == GOAL_ROUND ? POINTS_PER_PERCENT : 1) *
           (float)stakes_worth(&stakes, outcome);
}

void training_update(Pace pace, int count, Weight weights[], float gradient[], int16_t rounded[])
{
    const float limit = (float)NETWORK_MAX_WEIGHT / NETWORK_SCALE;
    for (int i = 0; i < count; i++) {
        Weight *weight = &weights[i];
        /* The small additions keep unused rows' moments from decaying into slow subnormals. */
        weight->mean += 0.1F * (gradient[i] - weight->mean) + 1e-20F;
        weight->square += 0.005F * (gradient[i] * gradient[i] - weight->square) + 1e-20F;
        weight->value += pace.rate * (weight->mean / (sqrtf(weight->square) + pace.noise_floor) -
                                      pace.decay * weight->value);
        weight->value = CLAMP(weight->value, -limit, limit);
        rounded[i] = (int16_t)lrintf(weight->value * NETWORK_SCALE);
        gradient[i] = 0;
    }
}

int training_steps(int argc, char **argv, int usual)
{
    guint64 steps = (guint64)usual;
    if (argc > 2 ||
        (argc == 2 && !g_ascii_string_to_unsigned(argv[1], 10, REPORTS, G_MAXINT, &steps, NULL))) {
        g_printerr("usage: %s [STEPS] > FILE.c\n", argv[0]);
        return 0;
    }
    return (int)steps;
}

void training_report(int step, int steps)
{
    if (step % (steps / REPORTS) == 0)
        g_printerr("%.0f%% trained\n", 100.0 * step / steps);
}

void training_print(const int16_t *row, int count)
{
    for (int i = 0; i < count; i++)
        printf("%c%d", i == 0 ? '{' : ',', row[i]);
    puts("},");
}

int training_status(void)
{
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
