/* Leaving a tournament, and calling it off. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/match/tournaments.h"

void handle_withdraw(Request *request);
void handle_withdraw_page(Request *request);
void handle_call_off(Request *request);
void render_withdraw(Canvas *canvas);
void render_call_off(Canvas *canvas);

/* A robot also finishes the match that they are in. It saves the tournament. */
void leaving_withdraw(Bot *bot, Tournament *tournament, PersonId person);

/* For someone who has left the chat, or has been made anonymous. */
void leaving_everywhere(Bot *bot, ChatId chat, PersonId person);
