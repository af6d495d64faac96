/* The puzzle that comes by itself, without a sound, to a group that has asked for that. */
#pragma once

#include "bot/chat/common/request.h"

void handle_mornings(Request *request);

/* Call it about once an hour. */
void mornings_tend(Bot *bot);
