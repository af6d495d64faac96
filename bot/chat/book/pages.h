/* The score book's routes. */
#pragma once

#include "bot/chat/request.h"
#include "bot/chat/screens/canvas.h"

void draw_score(Canvas *canvas);
void draw_counting(Canvas *canvas);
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

void draft_pick(Request *request);
void draft_turn_names(Request *request);
void draft_add_points(Request *request);
void draw_draft(Canvas *canvas);
void draw_which_book(Canvas *canvas);

void real_table_save(Request *request);
void real_table_take_back(Request *request);
void draw_entry(Canvas *canvas);
void draw_take_back(Canvas *canvas);

void privacy_forget_me(Request *request);
void privacy_erase_book(Request *request);
void draw_privacy(Canvas *canvas);
void draw_forget_me(Canvas *canvas);
void draw_erase_book(Canvas *canvas);
