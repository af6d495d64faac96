/* A chat's named seasons. One is open at a time, so they never overlap. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

/* An entry that ends in the very instant at which a season begins or ends is told apart by its id.
 */
typedef struct {
    SeasonId id;
    ChatId chat;
    char name[NAME_SIZE]; /* as it was typed: show it through name_clean() */
    Instant began_at;
    EntryId began_after;
    Instant ended_at; /* 0 while it is open */
    EntryId ended_after;
} Season;

/* False unless it is this chat's. */
bool seasons_load(Db *db, ChatId chat, SeasonId id, Season *season);
bool seasons_find_open(Db *db, ChatId chat, Season *season);

/* Newest first, in an array of Season that the caller frees. */
GArray *seasons_of(Db *db, ChatId chat);

/* Each saves it. After the last, the book must be refiled. */
void seasons_begin(Db *db, Season *season, Instant now);
void seasons_end(Db *db, Season *season, Instant now);
void seasons_reopen(Db *db, Season *season);

/* The one that it belongs to, or 0. */
SeasonId seasons_of_entry(Db *db, const Entry *entry);
