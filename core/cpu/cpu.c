#include "core/cpu/cpu.h"

#include "core/cpu/appraisal.h"
#include "core/cpu/surmise.h"

const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT] = {"easy", "normal", "expert"};

/* The normal level is half as keen on the better move as the network was in training. */
enum { NORMAL_SPREAD = 2 * NETWORK_SCALE };

/* The normal level plays at sight, and often settles for a move that is nearly the best. */
static int choose_at_sight(const int scores[], int count, Rng *rng)
{
    float chances[TILE_COUNT];
    style_chances(scores, count, NORMAL_SPREAD, chances);
    return style_draw(chances, count, rng);
}

static Move choose_on_line(const SeatView *view, CpuLevel level, const CpuBudget *budget, Rng *rng)
{
    MoveList list = line_moves(&view->line, view->hand);
    if (level == CPU_EXPERT)
        return appraise_best(view, &list, budget);
    if (level == CPU_EASY)
        return list.moves[rng_below(rng, (uint32_t)list.count)];
    Situation situation = situation_of(view);
    int scores[TILE_COUNT];
    instinct_score((Glance){instinct_for(view), &situation, view->hand}, &list, scores);
    return list.moves[choose_at_sight(scores, list.count, rng)];
}

static Move choose_on_board(const SeatView *view, CpuLevel level, const CpuBudget *budget, Rng *rng)
{
    Board board = board_of(view);
    Choices choices;
    board_choices(&board, view->hand, &choices);
    if (level == CPU_EXPERT) {
        MoveList list = {.count = choices.count};
        for (int i = 0; i < choices.count; i++)
            list.moves[i] = choices.moves[i];
        return appraise_best(view, &list, budget);
    }
    if (level == CPU_EASY)
        return choices.moves[rng_below(rng, (uint32_t)choices.count)];
    Hand hand = hand_of(view->hand);
    Features features;
    int scores[MAX_CHOICES];
    features_find(&features, &board, &hand, &choices);
    network_score(&TRAINED_NETWORK, &features, choices.count, scores);
    return choices.moves[choose_at_sight(scores, choices.count, rng)];
}

Move cpu_choose(const SeatView *view, CpuLevel level, const CpuBudget *budget)
{
    /* A caller may give one seed for a whole game, which must not mean one roll of the dice. */
    Rng rng = {budget->seed ^ (uint64_t)view->hand << 32 ^ view->line.played};
    return surmise_is_for(&view->rules) ? choose_on_line(view, level, budget, &rng)
                                        : choose_on_board(view, level, budget, &rng);
}
