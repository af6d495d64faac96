/* Looks over everything that is open in GROUP: each table, the tournament and the pad. */
#pragma once

#include "tests/support/family.h"

ChatId onlooker_group(const Family *family);

/* Each is NULL until it has been delivered. */
const Message *onlooker_table(const Family *family, const Game *game);
const Message *onlooker_scoreboard(const Family *family, Action page);

/* What there has been to check. */
typedef struct {
    int most_tables;
    int settlements_offered; /* by a tournament that had no match to go on with */
    int pad_totals_checked;
} Sights;

/* Fails the test unless each is sound, is shown as it is, and has a way to go on. */
void onlooker_check(Family *family, Sights *sights);
