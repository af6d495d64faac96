/* From a query to its reply, in one transaction. */
#pragma once

#include "bot/web/reactions.h"
#include "bot/web/visit.h"
#include "bot/web/watch.h"

/* A query from someone whose proof was good. */
typedef struct {
    Identity who;
    Query query;
    bool is_repeated;       /* it has waited, and is being looked at again */
    bool is_overdue;        /* so it is answered even if nothing has changed */
    Watch watch;            /* these three are filled in */
    bool awaits_membership; /* so nothing of it has been done yet */
    bool could_not_save;
} WebRequest;

/* Whatever it changed is on the disk. Its JSON is NULL if it is to be looked at again: a move
 * at once, and anything else after a change. */
Served serving_answer(Bot *bot, Reactions *reactions, WebRequest *asked);
