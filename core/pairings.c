#include "core/pairings.h"

enum { MAX_TABLES = MAX_ENTRANTS / MAX_SEATS, STAYS = MAX_ENTRANTS, BY_TWO_DIGITS = 9 };

/* Whist schedules. Each table of the first round is "a,b against c,d". Each later round adds 1 to
 * every number, modulo the number of rounds; with a multiple of four, the last person stays. */
static const int FIRST_ROUNDS[MAX_ENTRANTS + 1][MAX_TABLES][MAX_SEATS] = {
    [4] = {{STAYS, 0, 1, 2}},
    [5] = {{3, 4, 2, 0}},
    [6] = {{0, 5, 4, 2}},
    [7] = {{2, 4, 3, 0}},
    [8] = {{5, 0, 2, 1}, {STAYS, 4, 6, 3}},
    [9] = {{1, 2, 3, 6}, {4, 8, 5, 7}},
    [10] = {{6, 9, 1, 5}, {3, 4, 0, 2}},
    [11] = {{6, 10, 7, 1}, {0, 9, 8, 5}},
    [12] = {{STAYS, 0, 4, 5}, {1, 10, 2, 8}, {3, 7, 6, 9}},
};

static void add_match(Schedule *schedule, int a, int b, int c, int d)
{
    schedule->pairings[schedule->count++] = (Pairing){{a, c, b, d}};
}

static int rotated(int first, int round, int rounds)
{
    if (first == STAYS)
        return rounds;
    /* Nine has no such cycle, but works with two base-3 digits that are added apart. */
    if (rounds == BY_TWO_DIGITS)
        return (first / 3 + round / 3) % 3 * 3 + (first + round) % 3;
    return (first + round) % rounds;
}

static void rotate_partners(Schedule *schedule, int entrants)
{
    int rounds = entrants % MAX_SEATS ? entrants : entrants - 1;
    for (int round = 0; round < rounds; round++) {
        for (int table = 0; table < entrants / MAX_SEATS; table++) {
            const int *first = FIRST_ROUNDS[entrants][table];
            add_match(schedule, rotated(first[0], round, rounds), rotated(first[1], round, rounds),
                      rotated(first[2], round, rounds), rotated(first[3], round, rounds));
        }
    }
}

static int second_of(int pair, int entrants)
{
    return 2 * pair + 1 < entrants ? 2 * pair + 1 : NO_ENTRANT;
}

/* The circle method: one place stays and the others turn. With an odd number, that place is a rest.
 */
static void meet_all_pairs(Schedule *schedule, int entrants)
{
    int pairs = (entrants + 1) / 2;
    int rounds = pairs % 2 ? pairs : pairs - 1;
    for (int round = 0; round < rounds; round++) {
        for (int step = 0; step <= rounds / 2; step++) {
            int one = (round + step) % rounds;
            int other = step ? (round + rounds - step) % rounds : rounds;
            if (other < pairs)
                add_match(schedule, 2 * one, second_of(one, entrants), 2 * other,
                          second_of(other, entrants));
        }
    }
}

Schedule schedule_for(int entrants, Partnering partnering)
{
    Schedule schedule = {0};
    if (entrants < FEWEST_ENTRANTS || entrants > MAX_ENTRANTS)
        return schedule;
    if (partnering == PARTNERS_FIXED)
        meet_all_pairs(&schedule, entrants);
    else
        rotate_partners(&schedule, entrants);
    return schedule;
}

int schedule_matches_each(const Schedule *schedule)
{
    int matches = 0;
    for (int i = 0; i < schedule->count; i++) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            matches += schedule->pairings[i].entrants[seat] == 0;
    }
    return matches;
}

Seat pairing_seat_of(const Pairing *pairing, int entrant)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (pairing->entrants[seat] == entrant)
            return seat;
    }
    return NO_SEAT;
}
