/* A chat's past matches by date: its entries, and the matches that were ended early. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

typedef struct {
    EntryId entry; /* 0 for a match that was ended early */
    GameId game;   /* only for such a match */
    Instant ended_at;
} PastMatchKey;

/* How many ended after this instant. */
int history_count_after(Db *db, ChatId chat, Instant ended_at);

/* Newest first, in an array of PastMatchKey that the caller frees. */
GArray *history_newest(Db *db, ChatId chat, int skip, int count);
