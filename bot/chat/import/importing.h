/* Does the work that is due on imports, one at a time and in steps that hold up no table. */
#pragma once

#include "bot/host/bot.h"
#include "storage/book/imports.h"

/* When the next step can be taken, or NEVER. */
Instant importing_next_due(Bot *bot);
void importing_step(Bot *bot);

/* Once all its matches are in: drops what it was read from, and tells the chat. */
void importing_finish(Bot *bot, Import *import);
