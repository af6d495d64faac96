/* The score book's facts: an entry for each finished match. */
#pragma once

#include <glib.h>

#include "storage/db.h"
#include "storage/entry.h"

/* Each keeps the tallies in step. Only a match at the real table may be removed, or given another
 * date. */
void entries_add(Db *db, Entry *entry);
void entries_remove(Db *db, const Entry *entry);
void entries_set_date(Db *db, Entry *entry, Instant ended_at, int month);

/* False unless the entry is this chat's. */
bool entries_load(Db *db, ChatId chat, EntryId id, Entry *entry);
bool entries_find_game(Db *db, ChatId chat, GameId game, Entry *entry);

/* Up to `count` EntryId (-1: all), last added first, in an array that the caller frees. */
GArray *entries_newest(Db *db, ChatId chat, int64_t skip, int count);

/* The same, by date from the oldest, of those that come after this one (0: the start). */
GArray *entries_after(Db *db, ChatId chat, EntryId after, int count);

/* How many of the chat's entries have an id up to this one: an entry's number in its book. */
int entries_count(Db *db, ChatId chat, EntryId up_to);

#define EVERY_ENTRY INT64_MAX

/* The team's wins in a row up to now, or below 0 its losses. A game that nobody won is skipped. */
int entries_streak(Db *db, ChatId chat, Book book, Team team);

/* The ChatId of each chat that has an entry. The caller frees the array. */
GArray *entries_chats(Db *db);

/* Adds one chat's entries to another's, for a chat that is about to be deleted. */
void entries_move(Db *db, ChatId from, ChatId to);
