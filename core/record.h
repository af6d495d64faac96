/* A round as one line of text: the concrete deal, how it opened, and each chosen move.
 *
 *   hands=0-1,…/…/…/… [stock=2-5,…] [redealt] open=six|seat:N|either:N|stock:N 1:6-3 2:3-5* …
 *
 * A move is its seat, then the tile with the touching number first. `*` marks one that a stand-in
 * or a CPU player chose. Passes, draws and the opening [6|6] follow from the rules, and are left
 * out. */
#pragma once

#include "core/round.h"

typedef struct {
    char text[384];
} Record;

typedef enum { REPLAY_OK, REPLAY_BAD_DEAL, REPLAY_BAD_MOVE } ReplayError;

Record record_of(const Round *round);

/* After REPLAY_BAD_MOVE, `round` holds the legal moves before it. After REPLAY_BAD_DEAL it is
 * unchanged. */
ReplayError record_replay(const char *text, const Rules *rules, Round *round);
