/* The score book's routes. */
#pragma once

#include "bot/chat/request.h"
#include "bot/chat/screens/canvas.h"

void draw_score(Canvas *canvas);
void draw_teams(Canvas *canvas);
void draw_rivals(Canvas *canvas);
void draw_people(Canvas *canvas);
void draw_records(Canvas *canvas);

void draw_history(Canvas *canvas);
void draw_match(Canvas *canvas);

void replay_open(Request *request);
void replay_step(Request *request);
void draw_replay(Canvas *canvas);

void review_open(Request *request);
void draw_review(Canvas *canvas);
