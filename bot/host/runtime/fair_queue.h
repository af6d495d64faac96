/* A queue in which chats take turns, so that one with many items cannot keep the others waiting. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "storage/types.h"

typedef struct FairQueue FairQueue;

FairQueue *fair_queue_new(void);

/* It does not own its items. */
void fair_queue_free(FairQueue *fair_queue);

/* One that is urgent goes ahead of its own chat's others, but of no other chat's. */
void fair_queue_add(FairQueue *fair_queue, ChatId chat, void *item, bool is_urgent);

/* The first item of the chat whose turn it is, or NULL. */
void *fair_queue_take(FairQueue *fair_queue);

/* False if it is not there. */
bool fair_queue_remove(FairQueue *fair_queue, ChatId chat, const void *item);

/* How many would be taken before one more of this chat's. */
int fair_queue_ahead_of(const FairQueue *fair_queue, ChatId chat);
