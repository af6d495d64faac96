/* Everyone who can sit in the arena: the three levels, and the baselines that they must beat. */
#pragma once

#include "core/cpu/cpu.h"

typedef struct {
    int movetime_ms; /* of this thread's CPU time, so that other load does not skew it; or 0 */
    int samples;     /* or 0 */
} Allowance;

typedef struct {
    const char *name;
    Move (*choose)(const SeatView *view, const CpuBudget *budget);
    bool partnership_only;
} Player;

/* Makes the expert of another commit (rival.h) the player named `rival`. */
bool players_load_rival(const char *path);

/* NULL for an unknown name. */
const Player *player_named(const char *name);

Move player_choose(const Player *player, const SeatView *view, Allowance allowance, uint64_t seed);
