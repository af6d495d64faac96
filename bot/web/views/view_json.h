/* A table as one person may see it, as JSON for the page. */
#pragma once

#include "bot/web/reactions.h"
#include "bot/web/visit.h"

/* The caller frees it. */
cJSON *view_json(Visit *visit, const Reactions *reactions);

/* A move's id names the move itself, not its place in a list. */
int view_move_id(Move move);

/* "Round 4 · to 100" */
Phrase view_heading(const Canvas *canvas, int round_number);

void view_add_sides(cJSON *view, const Canvas *canvas, const int score[MAX_SIDES]);

/* Her hand, her moves and any hint. */
void view_add_hand(cJSON *view, const GameView *game, const Language *language);

void view_append_turn(cJSON *turns, const Turn *turn, Phrase words);
