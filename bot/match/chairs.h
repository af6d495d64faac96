/* Who sits where. */
#pragma once

#include "storage/games.h"

/* The seat that this person plays, or owns; or NO_SEAT. */
Seat chairs_played_by(const Chair chairs[MAX_SEATS], PersonId person);
Seat chairs_owned_by(const Chair chairs[MAX_SEATS], PersonId person);

/* How many seats people play. */
int chairs_people(const Chair chairs[MAX_SEATS]);

/* Whether the game waits for a move by this person. */
bool game_awaits(const Game *game, PersonId person);
