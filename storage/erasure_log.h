/* A record of what has been erased, so that no file keeps it and no restore brings it back. It
 * holds no name, and no person's Telegram id. */
#pragma once

#include <glib.h>

#include "storage/chats.h"
#include "storage/people.h"

/* Stored by number. */
typedef enum { ERASED_PERSON, ERASED_BOOK } ErasureKind;

typedef struct {
    ErasureKind kind;
    int64_t subject; /* a PersonId; or Telegram's id of the chat */
    int64_t detail;  /* the tag of that person's row; or the chat's former id */
    Instant erased_at;
} Erasure;

void erasure_log_note_person(Db *db, PersonId person, Instant now);
void erasure_log_note_book(Db *db, const Chat *chat, Instant now);

/* False if the database knew of it already. */
bool erasure_log_add(Db *db, const Erasure *erasure);

/* Each is false if this database does not have what the erasure was about. */
bool erasure_log_find_person(Db *db, const Erasure *erasure, Person *person);
bool erasure_log_find_chat(Db *db, const Erasure *erasure, Chat *chat);

/* What is erased stays in the database's pages, its log and the copies beside it, until this. Call
 * it outside a transaction. False if it is to be tried again, as while a backup is being made. */
bool erasure_log_needs_scrubbing(Db *db);
bool erasure_log_scrub(Db *db, const char *db_path);

/* The same for a file that is about to become the database, and whose log will go. */
bool erasure_log_scrub_alone(Db *db);

/* For when the last rows of a long book have gone. */
void erasure_log_scrub_again(Db *db);

/* Scrubbing repeats the record in a file beside the database, for when that is damaged or lost.
 * This reads both, as far as it can. The caller frees the array of Erasure, which has repeats. */
GArray *erasure_log_gather(const char *db_path);
