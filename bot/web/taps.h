/* What a tap on the page does. Each gives a refusal, or else an object for the view to be added to.
 */
#pragma once

#include "bot/web/reactions.h"
#include "bot/web/visit.h"

Served taps_move(Visit *visit);

/* A button, which the chat's own handler obeys. */
Served taps_button(Visit *visit);

Served taps_reaction(Visit *visit, Reactions *reactions);
