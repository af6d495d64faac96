/* Opening a tournament, signing up, choosing how it is played, and starting it. */
#pragma once

#include "bot/chat/common/request.h"

void handle_tournament(Request *request);
void handle_standings(Request *request);
void handle_sign_up(Request *request);
void handle_sign_up_and_change(Request *request);
void handle_list_page(Request *request);
void handle_partnering(Request *request);
void handle_real_tiles(Request *request);
void handle_tournament_rule(Request *request);
void handle_match_length(Request *request);
void handle_begin_tournament(Request *request);
void handle_settle(Request *request);

/* For two chats that turn out to be one. A list that is still open joins the other tournament. */
void entering_merge_lists(Bot *bot, ChatId kept, ChatId other);
