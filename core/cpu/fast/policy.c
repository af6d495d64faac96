#include "core/cpu/fast/policy.h"

#include <string.h>

static const int HASTY_DOUBLE_BONUS = 5; /* in pips */

/* Keeps the moves within reach of the best, with their features and scores. */
static void shortlist(int reach, MoveList *choices, FastFeatures *features, int scores[])
{
    int best = scores[0];
    for (int i = 1; i < choices->count; i++)
        best = scores[i] > best ? scores[i] : best;
    int count = 0;
    for (int i = 0; i < choices->count; i++) {
        choices->moves[count] = choices->moves[i];
        memmove(features->of_move[count], features->of_move[i], sizeof *features->of_move);
        scores[count] = scores[i];
        count += scores[i] > best - reach;
    }
    choices->count = count;
}

static void score_skilled(const FastPolicy *policy, const Board *board, const Hand *hand,
                          MoveList *choices, int scores[])
{
    FastFeatures features;
    fast_features_find(&features, board, hand, choices);
    fast_network_score(policy->network, &features, choices->count, scores);
    if (policy->reach > 0)
        shortlist(policy->reach, choices, &features, scores);
    if (policy->reranker && choices->count > 1)
        reranker_correct(policy->reranker, policy->tile_odds, board, hand, choices, &features,
                         scores);
}

static void score_hasty(const MoveList *choices, int scores[])
{
    for (int i = 0; i < choices->count; i++) {
        Move move = choices->moves[i];
        scores[i] =
            move.touching + move.open + (move.touching == move.open ? HASTY_DOUBLE_BONUS : 0);
    }
}

void fast_policy_score(const FastPolicy *policy, Style style, const Board *board, TileSet tiles,
                       const MoveList *choices, int scores[])
{
    if (style == STYLE_HASTY) {
        score_hasty(choices, scores);
        return;
    }
    Hand hand = hand_of(tiles);
    MoveList all = *choices;
    score_skilled(policy, board, &hand, &all, scores);
}

Move fast_policy_move(const FastPolicy *policy, Style style, const Board *board, const Hand *hand,
                      Rng *rng)
{
    MoveList choices;
    board_moves(board, hand->tiles, &choices);
    if (choices.count == 1)
        return choices.moves[0];
    if (style == STYLE_AIMLESS)
        return policy_any(&choices, rng);
    int scores[MAX_CHOICES];
    if (style == STYLE_SKILLED)
        score_skilled(policy, board, hand, &choices, scores);
    else
        score_hasty(&choices, scores);
    return choices.moves[policy_best(scores, choices.count)];
}
