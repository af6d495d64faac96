/* How well someone has played lately. It is worked out only for those who ask, a round at a time,
 * and only while the coach's thread has nothing else to do. */
#pragma once

#include "bot/host/bot.h"
#include "core/coach/grade.h"

enum { FEWEST_MATCHES_GRADED = 5 };

typedef struct {
    int matches; /* fewer than FEWEST_MATCHES_GRADED tell nothing */
    Grade grade;
} Stretch;

/* Of the game that she last played for points, since games differ in what a choice is worth. */
typedef struct {
    GameKind game;
    Stretch latest;
    Stretch before;
    bool is_pending;
} Report;

Report grading_report(Db *db, PersonId person);

/* Has whatever her report lacks worked out. */
void grading_ask(Bot *bot, PersonId person);

/* Call it at a start, and after each of the coach's jobs. */
void grading_go_on(Bot *bot);
