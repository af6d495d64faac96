#include "core/cpu/instinct.h"

static const float SKILLED_SPREAD = 0.7F * NETWORK_SCALE;
static const float HASTY_SPREAD = 2; /* in pips */
static const int HASTY_DOUBLE_BONUS = 2;
static const int HASTY_POINT = 2;  /* in pips */
static const float LAPSES = 0.05F; /* the share of moves that follow no style */

void instinct_score(const Situation *situation, TileSet hand, const MoveList *list, int scores[])
{
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        Line line = situation->line;
        line_extend(&line, move);
        int kept = tileset_count(line_fitting(&line, hand & ~line.played));
        int given = tileset_count(line_fitting(&line, situation->unplayed & ~hand));
        scores[i] = (4 * line_points_for(&situation->line, move) + move.touching + move.open +
                     6 * (move.touching == move.open) + 4 * kept - given) *
                    NETWORK_SCALE / 4;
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

Move instinct_move(Style style, const Situation *situation, TileSet hand, Rng *rng)
{
    MoveList list = line_moves(&situation->line, hand);
    if (list.count == 1)
        return list.moves[0];
    if (style == STYLE_AIMLESS)
        return list.moves[rng_below(rng, (uint32_t)list.count)];
    int scores[TILE_COUNT];
    if (style == STYLE_SKILLED)
        instinct_score(situation, hand, &list, scores);
    else
        score_hasty(situation, &list, scores);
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

void instinct_weigh(const Situation *situation, TileSet hand, Move move, float odds[STYLE_COUNT])
{
    MoveList list = line_moves(&situation->line, hand);
    if (list.count <= 1)
        return;
    int index = situation_index_of(&situation->line, &list, move);
    int scores[TILE_COUNT];
    instinct_score(situation, hand, &list, scores);
    odds[STYLE_SKILLED] *= chance_of(&list, scores, SKILLED_SPREAD, index);
    score_hasty(situation, &list, scores);
    odds[STYLE_HASTY] *= chance_of(&list, scores, HASTY_SPREAD, index);
    odds[STYLE_AIMLESS] /= (float)list.count;
}
