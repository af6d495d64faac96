/* The picture of the year that has just ended, for each group that played enough in it. */
#pragma once

#include "bot/host/bot.h"

/* Call it about once an hour. */
void year_card_tend(Bot *bot);
