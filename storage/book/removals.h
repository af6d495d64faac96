/* What someone has ended or removed, for as long as it can be brought back. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

#define KEEP_REMOVED DAYS(7)

/* Stored by number. */
typedef enum {
    REMOVED_MATCH,
    REMOVED_PAD,
    REMOVED_ENTRY,
    REMOVED_TOURNAMENT,
    REMOVED_ROUND, /* of a pad */
    REMOVED_LOBBY,
    REMOVED_BY_CONCEDING, /* a match */
    REMOVED_ENTRANT,      /* `removed_by` has dropped out of the tournament */
    REMOVED_SEASON,
    REMOVED_IMPORT,
    REMOVAL_KIND_COUNT
} RemovalKind;

typedef struct {
    RemovalId id;
    ChatId chat;
    RemovalKind kind;
    int64_t subject; /* the id of the game, pad, entry, tournament, season or import */
    int64_t round;   /* the id of the pad's round */
    PersonId removed_by;
    Instant removed_at;
    PersonId restored_by; /* or NOBODY */
} Removal;

static inline bool removal_can_be_undone(const Removal *removal, Instant now)
{
    return !removal->restored_by && now - removal->removed_at < KEEP_REMOVED;
}

/* False unless it is this chat's. */
bool removals_load(Db *db, ChatId chat, RemovalId id, Removal *removal);
void removals_save(Db *db, Removal *removal);

/* Those that can be undone, newest first, in an array of Removal that the caller frees. */
GArray *removals_standing(Db *db, ChatId chat, Instant now);

/* The latest that can be undone, of this kind and subject. */
bool removals_find(Db *db, ChatId chat, RemovalKind kind, int64_t subject, Instant now,
                   Removal *removal);

/* Before its time is up. */
void removals_make_final(Db *db, const Removal *removal);

/* Deletes for good a few of the things whose time is up. */
void removals_purge(Db *db, Instant now);
