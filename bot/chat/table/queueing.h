/* The queue at a full table: joining it, leaving it, and showing it. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* For someone who asked for a seat where there is none. */
void queueing_join(Request *request);

void handle_queue(Request *request);
void handle_leave_queue(Request *request);

/* Who is next, and the buttons for them. Without a queue, nothing. */
void queueing_words(Canvas *canvas);
void queueing_buttons(Canvas *canvas);

/* To someone who has this place in the queue, from 1. */
Phrase queueing_place(int place, const Language *language);
