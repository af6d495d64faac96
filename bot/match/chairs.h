/* Who sits where. */
#pragma once

#include "storage/match/games.h"

/* The seat that this person plays, or owns; or NO_SEAT. */
Seat chairs_played_by(const Chair chairs[MAX_SEATS], PersonId person);
Seat chairs_owned_by(const Chair chairs[MAX_SEATS], PersonId person);

/* How many seats people play. */
int chairs_people(const Chair chairs[MAX_SEATS]);

/* Whether the game waits for a move by this person. */
bool game_awaits(const Game *game, PersonId person);

/* Whether they play or own any seat. */
bool chairs_hold(const Chair chairs[MAX_SEATS], PersonId person);

/* Whether a robot has one of the first `seats` for itself. */
bool chairs_robots_own(const Chair chairs[MAX_SEATS], int seats);
