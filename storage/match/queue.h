/* Who is waiting to play next at a table. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

/* The PersonId of each, first come first. The caller frees the array. */
GArray *queue_of(Db *db, GameId game);

/* The same without the stand-ins, who keep their places while they play. */
GArray *queue_unseated(Db *db, GameId game);

/* From 1; 0 if they are not in it. */
int queue_place(Db *db, GameId game, PersonId person);

/* At the back, unless they are in it already. */
void queue_add(Db *db, GameId game, PersonId person);

/* False if they were not in it. */
bool queue_remove(Db *db, GameId game, PersonId person);

/* Takes them out of every queue of the chat. */
void queue_remove_everywhere(Db *db, ChatId chat, PersonId person);

void queue_move(Db *db, GameId from, GameId to);

/* For a lobby that is closed: the match that it followed has its queue again. */
void queue_give_back(Db *db, GameId lobby);

/* A game of this topic that has ended since then, and still has people waiting; or 0. */
GameId queue_left_waiting(Db *db, ChatId chat, int64_t topic, Instant since);
