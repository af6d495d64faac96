/* The review of each finished round that someone has asked for. */
#pragma once

#include <glib.h>

#include "core/coach/review.h"
#include "storage/db/db.h"
#include "storage/types.h"

typedef struct {
    GameId game;
    int round;
} RoundKey;

typedef enum { REVIEW_UNASKED, REVIEW_PENDING, REVIEW_DONE, REVIEW_SET_ASIDE } ReviewState;

/* `review` has no remarks unless it is done. */
ReviewState reviews_load(Db *db, RoundKey key, Review *review);

void reviews_ask(Db *db, RoundKey key);

/* These do nothing unless the review is pending. One that is set aside is never worked out. */
void reviews_save(Db *db, RoundKey key, const Review *review);
void reviews_set_aside(Db *db, RoundKey key);

/* An array of RoundKey, which the caller frees. */
GArray *reviews_pending(Db *db);

/* The PostId of each menu or panel that is open on this page, in the chat or in its members'
 * private chats. The caller frees the array. */
GArray *reviews_readers(Db *db, ChatId chat, const char *page);
