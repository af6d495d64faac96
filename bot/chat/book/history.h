/* What the pages about past rounds share. */
#pragma once

#include "bot/chat/request.h"
#include "bot/chat/screens/canvas.h"
#include "storage/entries.h"

enum { ROUNDS_A_PAGE = 12 };

/* A line for each StoredRound of the canvas's game from `first` up to `end`. */
void history_round_lines(Canvas *canvas, const GArray *rounds, guint first, guint end);

/* The one gate to open hands: false unless the round was played to its end. */
bool history_finished_round(Db *db, const Game *game, int number, Round *round);

/* The same for the round that a button names. If it is false, the sender has been told why. */
bool history_round_asked_for(Request *request, Round *round);

/* The page of a match that lists this round. */
Action history_page_of_round(const Game *game, int number);

/* The page of past matches that lists this one. */
Action history_page_of_entry(Db *db, const Entry *entry);
