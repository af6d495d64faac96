/* Whom each name in an old notebook is taken for. */
#pragma once

#include "bot/chat/people/directory.h"
#include "bot/import/notebook.h"
#include "storage/book/imports.h"

/* An ImportName for each of the notebook's, in an array that the caller frees. `chosen` is another
 * such array: a name that is written as one there, and was chosen, stands. */
GArray *casting_of(Db *db, const Import *import, const Directory *directory,
                   const Notebook *notebook, const GArray *chosen);

/* The first that has to be asked about, or NULL. */
const ImportName *casting_first_unclear(const GArray *names);

/* Who it may be, the likeliest first, in an array of PersonId that the caller frees. `*likely` is
 * how many of them have a name like it. */
GArray *casting_candidates(Db *db, ChatId chat, const ImportName *name, guint *likely);

/* The number of the first name that stands for the same new guest. */
int casting_first_of_guest(const GArray *names, int number);
int casting_count_new_guests(const GArray *names);

/* Adds the new guests to the chat, and saves every name as a chosen person's. */
void casting_settle(Db *db, const Import *import, GArray *names, Instant now);
