#include "core/cpu/cpu.h"

#include "core/cpu/appraisal.h"
#include "core/cpu/style.h"

const char *const CPU_LEVEL_NAMES[CPU_LEVEL_COUNT] = {"easy", "normal", "expert"};

/* The normal level is half as keen on the better move as the network was in training. */
enum { NORMAL_SPREAD = 2 * NETWORK_SCALE };

/* Plays at sight, and often settles for a move that is nearly the best. */
static Move choose_at_sight(const Board *board, TileSet tiles, const Choices *choices, Rng *rng)
{
    Hand hand = hand_of(tiles);
    Features features;
    int scores[MAX_CHOICES];
    float chances[MAX_CHOICES];
    features_find(&features, board, &hand, choices);
    network_score(&TRAINED_NETWORK, &features, choices->count, scores);
    style_chances(scores, choices->count, NORMAL_SPREAD, chances);
    return choices->moves[style_draw(chances, choices->count, rng)];
}

Move cpu_choose(const SeatView *view, CpuLevel level, const CpuBudget *budget)
{
    if (view->rules.game == GAME_BLOCK || view->rules.game == GAME_FIVES)
        return line_moves(&view->line, view->hand).moves[0];
    Board board = board_of(view);
    Choices choices;
    board_choices(&board, view->hand, &choices);
    if (level == CPU_EXPERT)
        return appraise_best(view, &choices, budget);

    /* A caller may give one seed for a whole game, which must not mean one roll of the dice. */
    Rng rng = {budget->seed ^ (uint64_t)view->hand << 32 ^ view->line.played};
    if (level == CPU_NORMAL)
        return choose_at_sight(&board, view->hand, &choices, &rng);
    return choices.moves[rng_below(&rng, (uint32_t)choices.count)];
}
