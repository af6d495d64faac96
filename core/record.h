/* A round as one line of text: the concrete deal, how it opened, and each chosen move.
 *
 *   hands=0-1,…/…/…/… [stock=2-5,…] [redealt] [needs=35,120]
 *   open=six|highest|seat:N|either:N|stock:N 1:6-3 2:3-5* 3:5-1n …
 *
 * `needs` is how far each side is from the target, where points in play can reach it. A move is its
 * seat, then the tile with the touching number first, then its arm where that matters. `*` marks
 * one that a stand-in or a CPU player chose. Passes, draws, points and an opening tile follow from
 * the rules, and are left out. */
#pragma once

#include "core/round.h"

typedef struct {
    char text[448];
} Record;

typedef enum { REPLAY_OK, REPLAY_BAD_DEAL, REPLAY_BAD_MOVE } ReplayError;

Record record_of(const Round *round);

/* After REPLAY_BAD_MOVE, `round` holds the legal moves before it. After REPLAY_BAD_DEAL it is
 * unchanged. */
ReplayError record_replay(const char *text, const Rules *rules, Round *round);
