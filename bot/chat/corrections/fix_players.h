/* Other players for a match at the real table. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/corrections/real_match.h"

void render_fix_players(Canvas *canvas);
void handle_fix_player(Request *request);

/* False for a tournament's match that has no substitute. */
bool fix_players_is_possible(Db *db, const RealMatch *match);
