/* Doing what a typed line means, once nothing about it is in doubt. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/pad/line_players.h"

/* If it cannot be done, the sender is told why. */
void line_apply(Request *request, const Meaning *meaning, const LinePlayers *players);

/* Whether it is a result or a round that has just been entered, as when a message is sent twice. */
bool line_would_repeat(const ScoreLine *line, const Meaning *meaning, const LinePlayers *players);
