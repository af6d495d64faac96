/* Which chats have been let in, asked about or turned away, and who has left a group. */
#pragma once

#include <glib.h>

#include "storage/chats.h"

/* Each gives ChatId, in an array that the caller frees. */
GArray *admissions_with(Db *db, Access access);

/* Those that have been used, let in or asked about: the waiting ones first, then groups, then
 * private chats. A `count` of -1 is all. */
GArray *admissions_known(Db *db, int64_t skip, int count);
int admissions_count_known(Db *db);

int admissions_count_turned_away(Db *db, Instant since);
int admissions_count_asked(Db *db, Instant since);

/* The groups that this user brought the bot into; and whether one is waiting, or was refused. */
int admissions_count_brought(Db *db, int64_t user_id);
bool admissions_has_asked(Db *db, int64_t user_id);

/* False if that invitation has been spent already. */
bool admissions_spend_invitation(Db *db, int64_t serial);

/* Kept by Telegram's id, since someone who never used the bot can tap its old buttons too. */
void admissions_note_departure(Db *db, ChatId group, int64_t user_id);
void admissions_note_return(Db *db, ChatId group, int64_t user_id);
bool admissions_has_departed(Db *db, ChatId group, int64_t user_id);

/* Gives a restored database what another knows of the door: the host, the chats that are let in or
 * shut out, and the links that have been used. */
void admissions_carry_over(Db *from, Db *to);
