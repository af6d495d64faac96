/* A score pad: a match at a real table, round by round. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

enum { MAX_PAD_PLAYERS = 2 * MAX_ENTRY_SIDES };

typedef struct {
    PersonId written;      /* THE_GUEST for one without a name */
    PersonId person;       /* the same after any joins */
    char typed[NAME_SIZE]; /* what they were called when the pad was typed, or empty */
} PadPlayer;

typedef struct {
    PadId id;
    ChatId chat;
    int64_t topic;
    bool has_begun; /* until then, its players are being chosen */
    Book book;
    int target;
    int names_slice;
    PersonId typist;  /* who wrote on it last */
    Side typed_side;  /* of the round that they are tapping in, or NO_SIDE */
    int typed_points; /* -1 before the first digit */
    int revision;     /* grows with each change to its rounds, so that a stale button is known */
    Instant changed_at;
    Instant played_at; /* the date that it had in the book, if a correction has reopened it */
    Instant ended_at;
    EntryId entry;   /* once it has ended; 0 if it was closed without a result */
    PadId successor; /* the pad that its players went on to, or 0 */
    int player_count;
    PadPlayer players[MAX_PAD_PLAYERS]; /* side by side */
} Pad;

typedef struct {
    Side side; /* NO_SIDE for a void round */
    int points;
    int64_t id; /* 0 until it is saved */
} PadRound;

bool pads_load(Db *db, PadId id, Pad *pad);
void pads_save(Db *db, Pad *pad);
void pads_delete(Db *db, PadId id);

/* 0 if there is none. */
PadId pads_find_entry(Db *db, EntryId entry);

/* Each gives PadId, oldest first, in an array that the caller frees. */
GArray *pads_open_in(Db *db, ChatId chat);
GArray *pads_open_at(Db *db, ChatId chat, int64_t topic);
GArray *pads_won_since(Db *db, ChatId chat, int64_t topic, Instant since);

/* In order, in an array of PadRound that the caller frees. */
GArray *pads_rounds(Db *db, PadId id);
int pads_count_rounds(Db *db, PadId id);

/* It has no round, not even one that could be brought back. */
bool pads_is_blank(Db *db, PadId id);

/* A round that is removed keeps its place, in case it is brought back. */
void pads_save_round(Db *db, PadId id, PadRound round);
void pads_set_round_removed(Db *db, int64_t round, bool is_removed);
bool pads_load_round(Db *db, PadId id, int64_t round, PadRound *loaded);
