/* The second half of a double tap is handled like any tap, but its refusal needs no OK. */
#pragma once

#include "bot/chat/common/request.h"

/* Before the tap is handled. */
bool double_tap_is(const Request *request);

/* After it: notes a tap that worked, and turns the refusal of its second half into a toast. */
void double_tap_note(Request *request);
