/* From a query to its reply, in one transaction. */
#pragma once

#include "bot/web/reactions.h"
#include "bot/web/visit.h"

/* A query from someone whose proof was good. */
typedef struct {
    Identity who;
    Query query;
    bool is_repeated; /* it has waited, and is being looked at again */
    bool is_overdue;  /* so it is answered even if nothing has changed */
    GameId game;      /* these three are filled in */
    ChatId chat;
    bool could_not_save;
} Errand;

/* Whatever it changed is on the disk. Its JSON is NULL if it is to be looked at again: a view
 * after a change, and a move at once. */
Served serving_answer(Bot *bot, Reactions *reactions, Errand *errand);
