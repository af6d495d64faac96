/* A tournament's one message: the list of names, then the standings, then the winner. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "storage/match/tournaments.h"

void standings_show(Bot *bot, const Tournament *tournament, Showing showing);

void render_tournament(Canvas *canvas);
