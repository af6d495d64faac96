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

/* From one instant up to, but not including, another. */
typedef struct {
    Instant from;
    Instant until;
} TimeSpan;

#define FOR_EVER ((TimeSpan){0, NEVER})

typedef struct {
    ChatId chat;
    TimeSpan span;
    PersonId person; /* only their finished matches; or NOBODY for all */
} HistoryFilter;

int history_count(Db *db, HistoryFilter filter);

/* Newest first, in an array of PastMatchKey that the caller frees. */
GArray *history_newest(Db *db, HistoryFilter filter, int skip, int count);

/* From the book's first match to just after its last; all zeroes if it has none. */
TimeSpan history_span(Db *db, ChatId chat);
