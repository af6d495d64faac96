/* Who has a table open on the touch table. It is not stored: after a restart the pages say so
 * again. */
#pragma once

#include "storage/types.h"

typedef struct Presence Presence;

Presence *presence_new(void);
void presence_free(Presence *presence);

/* They count as there until then. */
void presence_note(Presence *presence, GameId game, PersonId person, Instant until);

/* 0 for someone who was never there, and for everyone if `presence` is NULL. */
Instant presence_until(const Presence *presence, GameId game, PersonId person);

/* Forgets those who have gone. */
void presence_prune(Presence *presence, Instant now);
