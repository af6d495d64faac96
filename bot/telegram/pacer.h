/* Telegram's limit on the calls of all chats together, and who gets them when they are scarce. */
#pragma once

#include <glib.h>

#include "bot/host/settings/config.h"
#include "storage/posts.h"

/* All zeroes has sent nothing. */
typedef struct {
    GArray *started;    /* the Instant of each call of the last second */
    Instant patient_at; /* when the last call started that nobody was waiting for */
    Instant served_at[URGENCY_COUNT];
} Pacer;

/* When a call of this urgency may start, with so many under way; NEVER until one of those has
 * ended. What can wait leaves room for what cannot. */
Instant pacer_ready_at(Pacer *pacer, const Config *config, Urgency urgency, int under_way,
                       Instant now);

/* Whether this urgency has been passed over for so long that it goes first, if it has a post that
 * has been due for PACER_PATIENCE. */
bool pacer_is_starving(const Pacer *pacer, Urgency urgency, Instant now);

#define PACER_PATIENCE SECONDS(2)

void pacer_note_start(Pacer *pacer, const Config *config, Urgency urgency, Instant now);
void pacer_clear(Pacer *pacer);
