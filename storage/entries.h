/* The score book's facts: an entry for each finished match, as it was counted at the time. */
#pragma once

#include <glib.h>

#include "core/book.h"
#include "storage/db.h"
#include "storage/types.h"

typedef int64_t EntryId;

/* Every CPU player is one member of a team, and so is everyone who is not on Telegram. */
#define THE_ROBOT NOBODY
#define THE_GUEST ((PersonId)(-1))

/* In a book without pairs, `second` is NOBODY. */
typedef struct {
    PersonId first;
    PersonId second;
} Team;

/* The same team in whichever order they are given: people first, oldest id first. */
Team team_of(PersonId one, PersonId other);

static inline bool team_equals(Team a, Team b)
{
    return a.first == b.first && a.second == b.second;
}

typedef struct {
    Team team;
    int score;      /* at the end */
    int rounds;     /* won */
    int best_round; /* the most points from one round */
} EntrySide;

typedef struct {
    EntryId id;
    ChatId chat;
    Book book;
    GameId game;       /* 0 for a match at the real table */
    PersonId added_by; /* of such a match */
    Instant ended_at;
    int month;     /* 202603, on the group's clock */
    Side winner;   /* or NO_SIDE */
    int comeback;  /* the most points by which the winners had trailed */
    bool shut_out; /* nobody else scored */
    int side_count;
    EntrySide sides[MAX_SIDES];
} Entry;

/* Each keeps the tallies in step. Only a match at the real table may be removed. */
void entries_add(Db *db, Entry *entry);
void entries_remove(Db *db, const Entry *entry);

/* False unless the entry is this chat's. */
bool entries_load(Db *db, ChatId chat, EntryId id, Entry *entry);
bool entries_find_game(Db *db, ChatId chat, GameId game, Entry *entry);

/* Up to `count` EntryId (-1: all), newest first, in an array that the caller frees. */
GArray *entries_newest(Db *db, ChatId chat, int64_t skip, int count);

/* How many of the chat's entries have an id up to this one: an entry's number in its book. */
int entries_count(Db *db, ChatId chat, EntryId up_to);

#define EVERY_ENTRY INT64_MAX

/* The team's wins in a row up to now, or below 0 its losses. A game that nobody won is skipped. */
int entries_streak(Db *db, ChatId chat, Book book, Team team);

/* The ChatId of each chat that has an entry. The caller frees the array. */
GArray *entries_chats(Db *db);

/* Adds one chat's entries to another's, for a chat that is about to be deleted. */
void entries_move(Db *db, ChatId from, ChatId to);
