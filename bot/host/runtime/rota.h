/* A queue in which chats take turns, so that one with many items cannot keep the others waiting. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "storage/types.h"

typedef struct Rota Rota;

Rota *rota_new(void);

/* It does not own its items. */
void rota_free(Rota *rota);

/* One that is urgent goes ahead of its own chat's others, but of no other chat's. */
void rota_add(Rota *rota, ChatId chat, void *item, bool is_urgent);

/* The first item of the chat whose turn it is, or NULL. */
void *rota_take(Rota *rota);

/* False if it is not there. */
bool rota_remove(Rota *rota, ChatId chat, const void *item);

/* How many would be taken before one more of this chat's. */
int rota_ahead_of(const Rota *rota, ChatId chat);
