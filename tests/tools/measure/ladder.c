/* Fits DOMINO_LUCK. Families of CPU players of mixed strength play matches to 100 in random
 * partnerships. The best value is the one whose ratings best foretell each next match. */
#include "core/rating.h"
#include "tests/tools/arena/players.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>

enum { FAMILIES = 1000, PEOPLE = 8, MATCHES_A_FAMILY = 100 };

static const char *const POOL[] = {"random", "heaviest", "doubles", "easy", "normal"};
static const double LUCKS[] = {25.0 / 6, 6, 8, 9, 10, 11, 12, 13, 14, 16, 20, 32};

enum { TRIALS = G_N_ELEMENTS(LUCKS) };

typedef struct {
    const Player *players[PEOPLE];
    Rating ratings[TRIALS][PEOPLE];
} Household;

static Side play_match(const Household *household, const int seated[MAX_SEATS], Rng *rng)
{
    const Rules *rules = &PRESETS[PRESET_PARTNERSHIP].rules;
    Match match = match_new(rules, MAX_SEATS);
    Opening opening = match_first_opening(&match);
    while (!match.over) {
        Deal deal = deal_shuffled(rules, MAX_SEATS, rng_source(rng));
        Round round;
        round_start(&round, rules, &deal, opening);
        while (!round_is_over(&round)) {
            SeatView view = view_of(&round, &match, round.turn);
            Move move = household->players[seated[round.turn]]->choose(
                &view, &(CpuBudget){.seed = rng_next(rng)});
            if (round_play(&round, round.turn, move, false) != MOVE_OK)
                g_error("an illegal move");
        }
        match_score(&match, round.outcome);
        opening = match_opening_after(&match, &round);
    }
    return match.winner;
}

/* Returns the log-loss of what the ratings foretold before they learnt from the match. */
static double rate(Rating ratings[PEOPLE], const int seated[MAX_SEATS], Side winner, double luck)
{
    RatedSide sides[2] = {{.size = 2}, {.size = 2}};
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        sides[seat % 2].members[seat / 2] = ratings[seated[seat]];
    double loss = -log(rating_chance(sides, 2, winner, luck));
    rating_update(sides, 2, winner, luck);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        ratings[seated[seat]] = sides[seat % 2].members[seat / 2];
    return loss;
}

static void play_season(Rng *rng, double losses[TRIALS])
{
    Household household;
    int order[PEOPLE];
    for (int person = 0; person < PEOPLE; person++) {
        order[person] = person;
        household.players[person] = player_named(POOL[rng_below(rng, G_N_ELEMENTS(POOL))]);
        for (int trial = 0; trial < TRIALS; trial++)
            household.ratings[trial][person] = NEWCOMER;
    }
    for (int match = 0; match < MATCHES_A_FAMILY; match++) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            int place = seat + (int)rng_below(rng, (uint32_t)(PEOPLE - seat));
            int chosen = order[place];
            order[place] = order[seat];
            order[seat] = chosen;
        }
        Side winner = play_match(&household, order, rng);
        for (int trial = 0; trial < TRIALS; trial++)
            losses[trial] += rate(household.ratings[trial], order, winner, LUCKS[trial]);
    }
}

int main(void)
{
    Rng rng = {1};
    double losses[TRIALS] = {0};
    for (int family = 0; family < FAMILIES; family++)
        play_season(&rng, losses);

    int best = 0;
    printf("%d families of %d, %d matches each. A coin's log-loss is %.4f.\n luck  log-loss\n",
           FAMILIES, PEOPLE, MATCHES_A_FAMILY, log(2));
    for (int trial = 0; trial < TRIALS; trial++) {
        printf("%5.1f  %.5f\n", LUCKS[trial], losses[trial] / (FAMILIES * MATCHES_A_FAMILY));
        best = losses[trial] < losses[best] ? trial : best;
    }
    printf("The best is %g; DOMINO_LUCK is %g.\n", LUCKS[best], DOMINO_LUCK);
    return 0;
}
