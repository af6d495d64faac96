/* Works out what an old notebook would add to a book, and adds it. What is in the book already is
 * left out, so an import that was cut short goes on by being done again. */
#pragma once

#include "bot/chat/people/directory.h"
#include "bot/host/bot.h"
#include "bot/import/notebook.h"
#include "storage/book/imports.h"

typedef struct {
    Job job;
    Import import; /* the survey writes its findings here */
    Chat chat;
    GBytes *source;
    Directory directory;
    Notebook notebook;
    GArray *names; /* of ImportName: at first those that were chosen, and after the survey all */

    PersonId people[MAX_NOTEBOOK_NAMES];
    Book usual[2]; /* for each alone, and for pairs */

    bool has_begun;
    GHashTable *in_book; /* how many entries have each fingerprint */
    EntryId compared_up_to;
    guint sifted;
    GArray *fresh; /* the index of each match that is not in the book */
    bool is_surveyed;
    int added_before;
} Importer;

/* Takes over the source and the names. */
Importer *importer_new(Bot *bot, const Import *import, GBytes *source, GArray *names);
void importer_free(Importer *importer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Importer, importer_free)

/* The slow part, which is safe on any thread. */
void importer_read(Importer *importer);

/* Call it until it is true. Each call takes a few milliseconds, and only reads. */
bool importer_survey(Importer *importer, Bot *bot);

/* Adds up to `count` more, and counts them in `*import`. True once all are in. */
bool importer_enter(Importer *importer, Db *db, Import *import, int count);
