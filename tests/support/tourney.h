/* Holding a tournament in GROUP. */
#pragma once

#include "tests/support/family.h"

/* Amina opens the list, and the next `people` - 1 users join. Among five, Karim rests first. */
void tourney_gather(Family *family, int people, const char *rules);

/* The same with matches of one round, and she deals. */
void tourney_start(Family *family, int people);

void tourney_drop_out(Family *family, int64_t user);

const char *tourney_sheet(const Family *family);
const Message *tourney_last_message(const Family *family);
