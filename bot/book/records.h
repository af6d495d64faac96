/* The best that has been done in a book, and what one match did that is worth telling. */
#pragma once

#include "storage/book/tallies.h"

typedef struct {
    int points; /* 0 if nobody holds it */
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

typedef struct {
    bool is_shut_out;
    int comeback; /* how far behind the winners were, if that was far; or 0 */
    bool is_record_comeback;
    BookRecord round; /* if the match set that record */
} Highlights;

/* Of a match that was played to `target`. */
Highlights records_highlights(Db *db, const Entry *entry, int target);
