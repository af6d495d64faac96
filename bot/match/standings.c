#include "bot/match/standings.h"

#include <stdlib.h>

static Standing row_of(const Tournament *tournament, int entrant)
{
    Standing row = {.entrant = entrant, .dropped_out = true};
    unsigned members = 0;
    for (int i = entrant;
         i < MIN(entrant + standings_row_size(tournament), tournament->entrant_count); i++) {
        row.dropped_out &= tournament->entrants[i].dropped_out;
        members |= 1U << i;
    }
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *fixture = &tournament->fixtures[i];
        bool counts = fixture->state == FIXTURE_PLAYED && members & ~fixture->absent;
        for (Seat seat = 0; counts && seat < MAX_SEATS; seat++) {
            Side side = seat % 2;
            if (fixture->pairing.entrants[seat] != entrant)
                continue;
            row.won += fixture->winner == side;
            row.lost += fixture->winner != side;
            row.difference += fixture->score[side] - fixture->score[1 - side];
        }
    }
    return row;
}

static int by_merit(const Standing *a, const Standing *b)
{
    if (a->dropped_out != b->dropped_out)
        return a->dropped_out - b->dropped_out;
    return a->won != b->won ? b->won - a->won : b->difference - a->difference;
}

static int best_first(const void *first, const void *second)
{
    const Standing *a = first;
    const Standing *b = second;
    return by_merit(a, b) ? by_merit(a, b) : a->entrant - b->entrant;
}

Standings standings_of(const Tournament *tournament)
{
    Standings standings = {0};
    Standing *rows = standings.rows;
    for (int i = 0; i < tournament->entrant_count; i += standings_row_size(tournament))
        rows[standings.count++] = row_of(tournament, i);
    qsort(rows, (size_t)standings.count, sizeof *rows, best_first);
    for (int i = 0; i < standings.count; i++)
        rows[i].place = i && by_merit(&rows[i], &rows[i - 1]) == 0 ? rows[i - 1].place : i + 1;
    return standings;
}
