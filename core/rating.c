#include "core/rating.h"

#include <math.h>

/* Skill can change between matches, so the doubt never dies away. */
static const double DRIFT = 25.0 / 300;
static const double LEAST_DOUBT_KEPT = 0.0001;

static double skill_of(const RatedSide *side)
{
    double skill = 0;
    for (int i = 0; i < side->size; i++)
        skill += side->members[i].mu;
    return skill;
}

static double variance_of(const RatedSide *side)
{
    double variance = 0;
    for (int i = 0; i < side->size; i++)
        variance += side->members[i].sigma * side->members[i].sigma;
    return variance;
}

static double scale_of(const RatedSide sides[], int count, double luck)
{
    double variance = 0;
    for (Side side = 0; side < count; side++)
        variance += variance_of(&sides[side]) + luck * luck;
    return sqrt(variance);
}

double rating_chance(const RatedSide sides[], int count, Side side, double luck)
{
    double scale = scale_of(sides, count, luck);
    double odds = 0;
    for (Side other = 0; other < count; other++)
        odds += exp((skill_of(&sides[other]) - skill_of(&sides[side])) / scale);
    return 1 / odds;
}

/* `surprise` is the result less its chance, and `information` the variance of that. */
static void learn(RatedSide *side, double surprise, double information, double scale)
{
    double damping = sqrt(variance_of(side)) / scale;
    for (int i = 0; i < side->size; i++) {
        Rating *rating = &side->members[i];
        double variance = rating->sigma * rating->sigma;
        rating->mu += variance / scale * surprise;
        rating->sigma *=
            sqrt(fmax(1 - damping * variance / (scale * scale) * information, LEAST_DOUBT_KEPT));
    }
}

void rating_update(RatedSide sides[], int count, Side winner, double luck)
{
    double chances[MAX_SEATS] = {0};
    for (Side side = 0; side < count; side++) {
        for (int i = 0; i < sides[side].size; i++)
            sides[side].members[i].sigma = hypot(sides[side].members[i].sigma, DRIFT);
    }
    for (Side side = 0; side < count; side++)
        chances[side] = rating_chance(sides, count, side, luck);

    double scale = scale_of(sides, count, luck);
    for (Side side = 0; side < count; side++) {
        double chance = chances[side];
        double surprise = (side == winner) - chance;
        double information = chance * (1 - chance);
        if (side != winner && count > 2) {
            double for_second = chance / (1 - chances[winner]);
            surprise += 1.0 / (count - 1) - for_second;
            information += for_second * (1 - for_second);
        }
        learn(&sides[side], surprise, information, scale);
    }
}

double rating_share_of_wins(Rating rating)
{
    Rating average = {NEWCOMER.mu, 0};
    const RatedSide sides[] = {{{rating, average}, 2}, {{average, average}, 2}};
    return rating_chance(sides, 2, 0, DOMINO_LUCK);
}
