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
} Rung;

/* A newcomer's if they have none. */
Rung ratings_load(Db *db, ChatId chat, PersonId person);
void ratings_save(Db *db, const Rung *rung);

/* Of the people, the best first, in an array of Rung that the caller frees. */
GArray *ratings_of_chat(Db *db, ChatId chat);

/* A ladder is behind while its chat has entries that it has not counted. */
void ratings_note_behind(Db *db, ChatId chat);
void ratings_start_over(Db *db, ChatId chat);
bool ratings_are_behind(Db *db, ChatId chat);
ChatId ratings_find_behind(Db *db);

EntryId ratings_counted_up_to(Db *db, ChatId chat);
void ratings_note_counted(Db *db, ChatId chat, EntryId up_to, bool is_behind);
