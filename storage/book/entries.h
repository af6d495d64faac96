/* The score book's facts: an entry for each finished match. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

/* Each keeps the tallies in step, and has the ladder follow. */
void entries_add(Db *db, Entry *entry);
void entries_replace(Db *db, Entry *entry);
void entries_remove(Db *db, const Entry *entry);

/* Works out each side's `team` by today's joins. True if any has changed. */
bool entries_resolve_teams(Db *db, Entry *entry);

/* Removes an entry but keeps a copy, which bringing it back uses up. */
void entries_take_out(Db *db, const Entry *entry);
bool entries_load_taken_out(Db *db, ChatId chat, EntryId id, Entry *entry);
void entries_bring_back(Db *db, Entry *entry);

/* False unless the entry is this chat's. */
bool entries_load(Db *db, ChatId chat, EntryId id, Entry *entry);
bool entries_find_game(Db *db, ChatId chat, GameId game, Entry *entry);

/* Up to `count` EntryId (-1: all), last added first, in an array that the caller frees. */
GArray *entries_newest(Db *db, ChatId chat, int64_t skip, int count);

/* The same, by date from the oldest, of those that come after this one (0: the start). */
GArray *entries_after(Db *db, ChatId chat, EntryId after, int count);

/* The same by id, from the lowest that is above this one. */
GArray *entries_above(Db *db, ChatId chat, EntryId above, int count);

/* Counts, by book, those of the latest entries that had two people or more. Returns the book of the
 * very latest, or Partners. */
Book entries_count_latest(Db *db, ChatId chat, int latest, int played[BOOK_COUNT]);

/* 0 for an empty book. */
EntryId entries_last_added(Db *db, ChatId chat);

/* How many of the chat's entries have an id up to this one: an entry's number in its book. */
int entries_count(Db *db, ChatId chat, EntryId up_to);

#define EVERY_ENTRY INT64_MAX

/* The team's wins in a row up to now, or below 0 its losses. A game that nobody won is skipped. */
int entries_streak(Db *db, ChatId chat, Book book, Team team);

/* The ChatId of each chat that has an entry. The caller frees the array. */
GArray *entries_chats(Db *db);

/* Adds one chat's entries to another's, for a chat that is about to be deleted. */
void entries_move(Db *db, ChatId from, ChatId to);
