#include "core/cpu/style.h"

#include <math.h>
#include <string.h>

static const float SKILLED_SPREAD = 0.7F; /* keener than in training, where it has to explore */
static const float HASTY_SPREAD = 1.2F;   /* in pips */
static const int HASTY_DOUBLE_BONUS = 5;
static const float LAPSES = 0.05F; /* the share of moves that follow no style */

/* Keeps the moves within reach of the best, with their features and scores. */
static void shortlist(int reach, Choices *choices, Features *features, int scores[])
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

static void score_skilled(const Skill *skill, const Board *board, const Hand *hand,
                          Choices *choices, int scores[])
{
    Features features;
    features_find(&features, board, hand, choices);
    network_score(skill->network, &features, choices->count, scores);
    if (skill->reach > 0)
        shortlist(skill->reach, choices, &features, scores);
    if (skill->insight && choices->count > 1)
        insight_correct(skill->insight, skill->suspicion, board, hand, choices, &features, scores);
}

void style_score(const Skill *skill, const Board *board, const Hand *hand, const Choices *choices,
                 int scores[])
{
    Skill thorough = *skill;
    Choices all = *choices;
    thorough.reach = 0;
    score_skilled(&thorough, board, hand, &all, scores);
}

static void score_hasty(const Choices *choices, int scores[])
{
    for (int i = 0; i < choices->count; i++) {
        Move move = choices->moves[i];
        scores[i] =
            move.touching + move.open + (move.touching == move.open ? HASTY_DOUBLE_BONUS : 0);
    }
}

static Move best_scored(const Choices *choices, const int scores[])
{
    int best = 0;
    for (int i = 1; i < choices->count; i++)
        best = scores[i] > scores[best] ? i : best;
    return choices->moves[best];
}

Move style_move(Style style, const Skill *skill, const Board *board, const Hand *hand, Rng *rng)
{
    Choices choices;
    board_choices(board, hand->tiles, &choices);
    if (choices.count == 1)
        return choices.moves[0];
    if (style == STYLE_AIMLESS)
        return choices.moves[rng_below(rng, (uint32_t)choices.count)];
    int scores[MAX_CHOICES];
    if (style == STYLE_SKILLED)
        score_skilled(skill, board, hand, &choices, scores);
    else
        score_hasty(&choices, scores);
    return best_scored(&choices, scores);
}

void style_chances(const int scores[], int count, float spread, float chances[])
{
    int best = scores[0];
    for (int i = 1; i < count; i++)
        best = scores[i] > best ? scores[i] : best;
    float total = 0;
    for (int i = 0; i < count; i++)
        total += chances[i] = scores[i] == best ? 1 : expf((float)(scores[i] - best) / spread);
    for (int i = 0; i < count; i++)
        chances[i] /= total;
}

static float chance_of(const Choices *choices, const int scores[], float spread, int index)
{
    float chances[MAX_CHOICES];
    style_chances(scores, choices->count, spread, chances);
    return chances[index] * (1 - LAPSES) + LAPSES / (float)choices->count;
}

void style_weigh(const Skill *skill, const Board *board, const Hand *hand, Move move,
                 float odds[STYLE_COUNT])
{
    Choices choices;
    board_choices(board, hand->tiles, &choices);
    if (choices.count <= 1)
        return;
    int index = board_index_of(board, &choices, move);
    int scores[MAX_CHOICES];
    style_score(skill, board, hand, &choices, scores);
    odds[STYLE_SKILLED] *=
        chance_of(&choices, scores, (float)NETWORK_SCALE * SKILLED_SPREAD, index);
    score_hasty(&choices, scores);
    odds[STYLE_HASTY] *= chance_of(&choices, scores, HASTY_SPREAD, index);
    odds[STYLE_AIMLESS] /= (float)choices.count;
}

int style_draw(const float odds[], int count, Rng *rng)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += odds[i];
    float left = total * (float)(rng_next(rng) >> 40) * 0x1p-24F;
    int i = 0;
    for (; i < count - 1 && left >= odds[i]; i++)
        left -= odds[i];
    return i;
}
