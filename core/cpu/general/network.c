#include "core/cpu/general/network.h"

#include <string.h>

/* Four rows at a time, in a form that compilers turn into vector instructions. */
static void add_rows(float *restrict sums, const float (*restrict rows)[GENERAL_UNITS],
                     const float *restrict features, int count)
{
    for (int row = 0; row < count; row += 4) {
        const float *t = features + row;
        for (int unit = 0; unit < GENERAL_UNITS; unit++)
            sums[unit] += (t[0] * rows[row][unit] + t[1] * rows[row + 1][unit]) +
                          (t[2] * rows[row + 2][unit] + t[3] * rows[row + 3][unit]);
    }
}

_Static_assert(GENERAL_TURN_FEATURES % 4 == 0 && PLAIN_MOVE_FEATURES % 4 == 0 &&
                   GENERAL_MOVE_FEATURES % 4 == 0,
               "rows are added in fours");

void general_network_score(const GeneralNetwork *network, const Situation *situation, TileSet hand,
                           const MoveList *list, int scores[])
{
    GeneralFeatures features;
    general_features_find(&features, situation, hand, list);
    float of_turn[GENERAL_UNITS] = {0};
    add_rows(of_turn, network->rows, features.of_turn, GENERAL_TURN_FEATURES);
    int count = situation->line.kind == LINE_PLAIN ? PLAIN_MOVE_FEATURES : GENERAL_MOVE_FEATURES;
    for (int i = 0; i < list->count; i++) {
        float sums[GENERAL_UNITS];
        memcpy(sums, of_turn, sizeof sums);
        add_rows(sums, network->rows + GENERAL_TURN_FEATURES, features.of_move[i], count);
        int score = 0;
        for (int unit = 0; unit < GENERAL_UNITS / 2; unit++) {
            int favour = (int)sums[unit];
            int doubt = (int)sums[unit + GENERAL_UNITS / 2];
            score += (favour > 0 ? favour : 0) - (doubt > 0 ? doubt : 0);
        }
        scores[i] = score;
    }
}
