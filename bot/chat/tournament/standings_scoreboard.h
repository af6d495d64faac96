/* A tournament's one message: the list of names, then the standings, then the winner. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/match/tournament.h"
#include "storage/match/tournaments.h"

void standings_show(Bot *bot, const Tournament *tournament, Showing showing);

void render_tournament(Canvas *canvas);

/* After tournament_go_on(): its message, at the bottom if it asks or ends, and the new match. */
void standings_show_step(Bot *bot, const Tournament *tournament, const TournamentStep *step,
                         bool had_ended);

/* Before it begins, and after it has ended. */
void standings_say_length(Canvas *canvas, const Tournament *tournament);
void standings_say_winner(Canvas *canvas, const Tournament *tournament);
