/* Opening a tournament, signing up, starting it, and leaving it. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/match/tournaments.h"

void handle_tournament(Request *request);
void handle_standings(Request *request);
void handle_sign_up(Request *request);
void handle_partnering(Request *request);
void handle_match_length(Request *request);
void handle_begin_tournament(Request *request);
void handle_settle(Request *request);
void handle_withdraw_page(Request *request);
void handle_withdraw(Request *request);
void handle_call_off(Request *request);

void render_withdraw(Canvas *canvas);

/* For someone who is gone from the chat. */
void entering_withdraw_everywhere(Bot *bot, ChatId chat, PersonId person);

/* For a group that was met under its new id before the news of it: a list that was opened there
 * joins the tournament that the group had. */
void entering_merge_lists(Bot *bot, ChatId kept, ChatId other);
