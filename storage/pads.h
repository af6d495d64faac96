/* A score pad: a match at a real table, round by round. */
#pragma once

#include <glib.h>

#include "storage/db.h"
#include "storage/entry.h"

enum { MAX_PAD_PLAYERS = 2 * MAX_ENTRY_SIDES };

typedef struct {
    PadId id;
    ChatId chat;
    int64_t topic;
    bool has_begun; /* until then, its players are being chosen */
    Book book;
    int target;
    int names_page;
    PersonId typist;  /* who wrote on it last */
    Side typed_side;  /* of the round that they are tapping in, or NO_SIDE */
    int typed_points; /* -1 before the first digit */
    Instant ended_at;
    EntryId entry; /* once it has ended */
    int player_count;
    PersonId players[MAX_PAD_PLAYERS]; /* side by side; THE_GUEST for one without a name */
} Pad;

typedef struct {
    Side side; /* NO_SIDE for a void round */
    int points;
} PadRound;

bool pads_load(Db *db, PadId id, Pad *pad);
void pads_save(Db *db, Pad *pad);
void pads_delete(Db *db, PadId id);

/* Each gives 0 if there is none. */
PadId pads_find_open(Db *db, ChatId chat, int64_t topic);
PadId pads_find_last_ended(Db *db, ChatId chat, int64_t topic);
PadId pads_find_entry(Db *db, EntryId entry);

/* Forgets the chat's guests who are on no pad and in no entry, such as a name that was mistyped. */
void pads_forget_idle_guests(Db *db, ChatId chat);

/* In order, in an array of PadRound that the caller frees. */
GArray *pads_rounds(Db *db, PadId id);
void pads_add_round(Db *db, PadId id, PadRound round);

/* False if it has none. */
bool pads_drop_last_round(Db *db, PadId id);
