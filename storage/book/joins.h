/* Two records that are one person's, in one chat's book. A join rewrites no fact, so it can be
 * undone: whatever names `person` is read as naming `kept`. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

/* Stored by number. */
typedef enum { JOIN_ASKED, JOIN_MADE, JOIN_DECLINED, JOIN_UNDONE } JoinState;

typedef struct {
    JoinId id;
    ChatId chat;
    PersonId person; /* a guest, or an old account */
    PersonId kept;
    JoinState state;
    PersonId decided_by;
    Instant decided_at;
} Join;

/* False unless it is this chat's. */
bool joins_load(Db *db, ChatId chat, JoinId id, Join *join);
void joins_save(Db *db, Join *join);

/* The latest about these two; or else a new one, with an id of 0. */
Join joins_between(Db *db, ChatId chat, PersonId person, PersonId kept);

/* Whose record this person's matches are on: their own, unless they were joined to another. */
PersonId joins_resolve(Db *db, ChatId chat, PersonId person);

/* Those that were made straight to this person, in an array of Join that the caller frees. */
GArray *joins_into(Db *db, ChatId chat, PersonId kept);

/* The PersonId of every other record that is read as this person's, in any chat. The caller frees
 * the array. */
GArray *joins_records_of(Db *db, PersonId kept);
