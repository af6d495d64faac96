/* Running totals of the entries, so that reading them costs the same however long the book is. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

/* A period is a month (202603), a year (2026), a season's id below zero, or this. */
enum { ALL_TIME = 0 };

static inline int period_of_season(SeasonId season)
{
    return -(int)season;
}

static inline SeasonId period_season(int period)
{
    return period < 0 ? -period : 0;
}

static inline bool period_is_month(int period)
{
    return period > 9999;
}

/* As a book, for tallies_against(): a team then has a tally for each game that it played. */
#define ALL_BOOKS BOOK_COUNT

/* Which entries are added up. */
typedef struct {
    ChatId chat;
    Book book;
    int period;
} Ledger;

/* As a rival: whoever they played. */
#define ALL_RIVALS ((Team){-2, -2})

/* The first to reach a figure keeps it. */
typedef struct {
    int points; /* 0 if there is none */
    EntryId entry;
} Feat;

typedef struct {
    Ledger ledger;
    Team team;
    Team rival;
    int played;
    int won;
    int lost; /* against one rival: the matches which that rival won */
    int rounds;
    int points;
    int shut_outs;
    Feat best_round; /* these two hold only against ALL_RIVALS */
    Feat comeback;
} Tally;

/* With zeroes if they have not played. */
Tally tallies_load(Db *db, Ledger ledger, Team team, Team rival);

/* Each team that has played this rival, most wins first, in an array of Tally for the caller to
 * free. */
GArray *tallies_against(Db *db, Ledger ledger, Team rival);

/* Each tally of a team with this person in it, in any book and against any rival. */
GArray *tallies_of_person(Db *db, ChatId chat, int period, PersonId person);

/* Whether any match was played then. */
bool tallies_has_period(Db *db, ChatId chat, int period);

/* Bit n is set if the chat has a match in book n. */
unsigned tallies_books(Db *db, ChatId chat);

/* Whether the two have been in a match together, on any sides. */
bool tallies_have_met(Db *db, ChatId chat, PersonId one, PersonId other);

/* In all books. */
int tallies_matches_of(Db *db, ChatId chat, PersonId person);
int tallies_matches_won(Db *db, ChatId chat); /* by anyone */

/* For a query that spans the books, and must not read every period of each. */
#define EVERY_BOOK "(0, 1, 2, 3, 4, 5, 6, 7, 8, 9)"
_Static_assert(BOOK_COUNT == 10, "EVERY_BOOK lists them");

/* For entries.c: `times` is 1 to count an entry, and -1 to take it out again. */
void tallies_count(Db *db, const Entry *entry, int times);
