/* Past matches, the rounds of one of them, and what the pages about those share. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/book/entries.h"
#include "storage/book/history.h"

enum { ROUNDS_A_PAGE = 12 };

/* A line for each RoundResult of the canvas's game from `first` up to `end`. */
void history_round_lines(Canvas *canvas, const GArray *rounds, guint first, guint end);

/* The finished round that a button names. If it is false, the sender has been told why. */
bool history_round_asked_for(Request *request, Round *round);

/* The page of a match that lists this round. */
Action history_page_of_round(const GameView *game, int number);

/* The page of past matches that lists the one which ended then. */
Action history_page_of(Db *db, ChatId chat, Instant ended_at);

void render_history(Canvas *canvas);
void render_match(Canvas *canvas);

void render_whose_history(Canvas *canvas);

/* The slice of these matches that `turn` names, each with a button. */
void history_list(Canvas *canvas, HistoryFilter filter, Action turn);
