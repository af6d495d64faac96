#include "core/cpu/general/policy.h"

/* In pips. */
static const int HASTY_DOUBLE_BONUS = 2;
static const int HASTY_POINT = 2;

void general_policy_score(const GeneralNetwork *network, Style style, const Situation *situation,
                          TileSet hand, const MoveList *list, int scores[])
{
    if (style == STYLE_SKILLED) {
        general_network_score(network, situation, hand, list, scores);
        return;
    }
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        scores[i] = HASTY_POINT * line_points_for(&situation->line, move) + move.touching +
                    move.open + (move.touching == move.open ? HASTY_DOUBLE_BONUS : 0);
    }
}

Move general_policy_move(const GeneralNetwork *network, Style style, const Situation *situation,
                         TileSet hand, Rng *rng)
{
    MoveList list = line_moves(&situation->line, hand);
    if (list.count == 1)
        return list.moves[0];
    if (style == STYLE_AIMLESS)
        return policy_any(&list, rng);
    int scores[TILE_COUNT];
    general_policy_score(network, style, situation, hand, &list, scores);
    return list.moves[policy_best(scores, list.count)];
}
