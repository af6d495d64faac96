/* The page with the robot's remarks on a finished round. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/match/reviews.h"

void handle_review_page(Request *request);

void render_review(Canvas *canvas);

/* Has the menus that are waiting for this review show it. */
void review_refresh_readers(Bot *bot, RoundKey key);
