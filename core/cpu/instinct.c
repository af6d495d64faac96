#include "core/cpu/instinct.h"

#include <string.h>

static const float SKILLED_SPREAD = 0.7F * NETWORK_SCALE;
static const float HASTY_SPREAD = 2; /* in pips */
static const int HASTY_DOUBLE_BONUS = 2;
static const int HASTY_POINT = 2;  /* in pips */
static const float LAPSES = 0.05F; /* the share of moves that follow no style */

/* Four rows at a time, in a form that compilers turn into vector instructions. */
static void add_rows(float *restrict sums, const float (*restrict rows)[INSTINCT_UNITS],
                     const float *restrict traits, int count)
{
    for (int row = 0; row < count; row += 4) {
        const float *t = traits + row;
        for (int unit = 0; unit < INSTINCT_UNITS; unit++)
            sums[unit] += (t[0] * rows[row][unit] + t[1] * rows[row + 1][unit]) +
                          (t[2] * rows[row + 2][unit] + t[3] * rows[row + 3][unit]);
    }
}

_Static_assert(TURN_TRAITS % 4 == 0 && PLAIN_MOVE_TRAITS % 4 == 0 && MOVE_TRAITS % 4 == 0,
               "rows are added in fours");

void instinct_score(Glance glance, const MoveList *list, int scores[])
{
    Traits traits;
    traits_find(&traits, glance.situation, glance.hand, list);
    float of_turn[INSTINCT_UNITS] = {0};
    add_rows(of_turn, glance.instinct->rows, traits.of_turn, TURN_TRAITS);
    int count = glance.situation->line.kind == LINE_PLAIN ? PLAIN_MOVE_TRAITS : MOVE_TRAITS;
    for (int i = 0; i < list->count; i++) {
        float sums[INSTINCT_UNITS];
        memcpy(sums, of_turn, sizeof sums);
        add_rows(sums, glance.instinct->rows + TURN_TRAITS, traits.of_move[i], count);
        int score = 0;
        for (int unit = 0; unit < INSTINCT_UNITS / 2; unit++) {
            int favour = (int)sums[unit];
            int doubt = (int)sums[unit + INSTINCT_UNITS / 2];
            score += (favour > 0 ? favour : 0) - (doubt > 0 ? doubt : 0);
        }
        scores[i] = score;
    }
}

static void score_hasty(const Situation *situation, const MoveList *list, int scores[])
{
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        scores[i] = HASTY_POINT * line_points_for(&situation->line, move) + move.touching +
                    move.open + (move.touching == move.open ? HASTY_DOUBLE_BONUS : 0);
    }
}

Move instinct_move(Glance glance, Style style, Rng *rng)
{
    MoveList list = line_moves(&glance.situation->line, glance.hand);
    if (list.count == 1)
        return list.moves[0];
    if (style == STYLE_AIMLESS)
        return list.moves[rng_below(rng, (uint32_t)list.count)];
    int scores[TILE_COUNT];
    if (style == STYLE_SKILLED)
        instinct_score(glance, &list, scores);
    else
        score_hasty(glance.situation, &list, scores);
    int best = 0;
    for (int i = 1; i < list.count; i++)
        best = scores[i] > scores[best] ? i : best;
    return list.moves[best];
}

static float chance_of(const MoveList *list, const int scores[], float spread, int index)
{
    float chances[TILE_COUNT];
    style_chances(scores, list->count, spread, chances);
    return chances[index] * (1 - LAPSES) + LAPSES / (float)list->count;
}

void instinct_weigh(Glance glance, Move move, float odds[STYLE_COUNT])
{
    MoveList list = line_moves(&glance.situation->line, glance.hand);
    if (list.count <= 1)
        return;
    int index = situation_index_of(&glance.situation->line, &list, move);
    int scores[TILE_COUNT];
    instinct_score(glance, &list, scores);
    odds[STYLE_SKILLED] *= chance_of(&list, scores, SKILLED_SPREAD, index);
    score_hasty(glance.situation, &list, scores);
    odds[STYLE_HASTY] *= chance_of(&list, scores, HASTY_SPREAD, index);
    odds[STYLE_AIMLESS] /= (float)list.count;
}
