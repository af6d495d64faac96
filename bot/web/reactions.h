/* The players' latest reactions. They are only shown on the page, and are not stored. */
#pragma once

#include "bot/host/runtime/json.h"
#include "core/games.h"
#include "storage/types.h"

typedef struct {
    int64_t id; /* grows, also across a restart */
    GameId game;
    Seat seat;
    const char *name;
} Reaction;

enum { REACTIONS_KEPT = 256 }; /* of all tables together */

/* All zeroes has none. */
typedef struct {
    Reaction ring[REACTIONS_KEPT];
    int newest;
} Reactions;

/* False if there is no reaction of that name. */
bool reactions_add(Reactions *reactions, GameId game, Seat seat, const char *name, Instant now);

/* An array of a table's last few, the oldest first, which the caller frees. */
cJSON *reactions_json(const Reactions *reactions, GameId game);
