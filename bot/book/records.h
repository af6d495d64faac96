/* The best that has been done in a book. */
#pragma once

#include "storage/book/tallies.h"

typedef struct {
    int points; /* 0 if nobody holds it */
    Book book;
    Team team;
    EntryId entry;
    Instant set_at;
} BookRecord;

enum { MAX_SHUT_OUT_TEAMS = 5 };

typedef struct {
    BookRecord round;
    BookRecord comeback;
    int matches_won;
    int shut_out_count;
    struct {
        Team team;
        int wins;
    } shut_outs[MAX_SHUT_OUT_TEAMS]; /* the most first */
} Records;

Records records_of(Db *db, Ledger ledger);

/* The greatest comeback of a team with this person in it, in any game and in all time. */
BookRecord records_comeback_of(Db *db, ChatId chat, PersonId person);

/* How far behind the winners of a match to `target` were, if that was far; or 0. */
int records_notable_comeback(const Entry *entry, int target);
