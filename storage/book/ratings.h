/* Each chat's ladder: a rating for each person, from its entries in the order of their dates. */
#pragma once

#include <glib.h>

#include "core/rating.h"
#include "storage/book/entry.h"
#include "storage/db/db.h"

typedef struct {
    ChatId chat;
    PersonId person; /* THE_ROBOT too */
    Rating rating;
    int matches;
    int streak;        /* of wins, up to now */
    int longest_ended; /* of those before it */
} Rung;

static inline int rung_longest_streak(const Rung *rung)
{
    return MAX(rung->streak, rung->longest_ended);
}

/* A newcomer's if they have none. */
Rung ratings_load(Db *db, ChatId chat, PersonId person);
void ratings_save(Db *db, const Rung *rung);

/* Of the people, the best first, in an array of Rung that the caller frees. */
GArray *ratings_of_chat(Db *db, ChatId chat);

/* Someone's share of wins, in thousandths, at the end of each day (in UTC) on which they played. */
void ratings_note_share(Db *db, const Rung *rung, Instant day, int share);

/* The latest up to that day, or 0. */
int ratings_share_at(Db *db, ChatId chat, PersonId person, Instant day);

/* Deletes some of them. True if there may be more. */
bool ratings_forget_shares(Db *db, ChatId chat);

/* A ladder is behind while its chat has entries that it has not counted. */
void ratings_note_behind(Db *db, ChatId chat);
void ratings_start_over(Db *db, ChatId chat);
bool ratings_are_behind(Db *db, ChatId chat);
ChatId ratings_find_behind(Db *db);

EntryId ratings_counted_up_to(Db *db, ChatId chat);
void ratings_note_counted(Db *db, ChatId chat, EntryId up_to, bool is_behind);
