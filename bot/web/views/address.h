/* Where the page has a screen of its own for one of the chat's pages. */
#pragma once

#include "bot/web/visit.h"

/* "chats/3", below which that chat's routes lie. */
Phrase address_of_chat(const Chat *chat);

/* A route below /api/, with its query; or "" if there is none. A table is named by VERB_BOARD, and
 * a match at the real table by PAGE_MATCH with its entry. */
Phrase address_of(const Canvas *canvas, Action page);

/* The same, as the object's `go`. */
void address_add(cJSON *object, const Canvas *canvas, Action page);
