/* An old notebook on its way into a chat's book, or out again. Either takes many transactions, and
 * goes on after a restart. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

/* These three enums are stored by number. */
typedef enum {
    IMPORT_DRAFT, /* nobody has agreed to it yet */
    IMPORT_ENTERING,
    IMPORT_ENTERED,
    IMPORT_LEAVING,
    IMPORT_LEFT,
    IMPORT_RETURNING,
    IMPORT_PURGING, /* it can no longer be brought back */
} ImportState;

typedef enum {
    IMPORT_IS_CLEAR,
    IMPORT_ASKS_BOOK,
    IMPORT_ASKS_DATES,
    IMPORT_ASKS_NAME,
    IMPORT_HAS_FAULT
} ImportQuestion;

typedef enum { ROLE_UNCLEAR, ROLE_KNOWN, ROLE_NEW_GUEST } NameRole;

typedef struct {
    ImportId id;
    ChatId chat;     /* whose book; its sender's private chat until one is chosen */
    PersonId person; /* NOBODY from the command line */
    ImportState state;
    bool is_due;  /* there is work to do on it */
    int revision; /* so that a yes is to what was shown */
    Instant sent_at;
    bool is_pasted;
    int date_order; /* a DateOrder */
    Book book;      /* of the rows that name no game; BOOK_COUNT for the family's usual ones */

    /* What it was last found to hold. */
    int matches; /* that are not in the book */
    int known;   /* that are */
    int first_day;
    int last_day;
    ImportQuestion question;
    char words[1536]; /* the fault, the date in doubt, or remarks; in its sender's language */

    int added;
} Import;

typedef struct {
    ImportId import;
    int number; /* in the order that they appear */
    char written[NAME_SIZE];
    char meant[NAME_SIZE]; /* a new guest's name */
    PersonId person;       /* for ROLE_KNOWN; THE_ROBOT and THE_GUEST too */
    NameRole role;
    bool is_chosen; /* by the sender, so it stands */
} ImportName;

bool imports_load(Db *db, ImportId id, Import *import);
void imports_save(Db *db, Import *import);
void imports_delete(Db *db, ImportId id);
bool imports_find_draft(Db *db, PersonId person, Import *import);
bool imports_find_due(Db *db, Import *import);

/* Those that are in the book, newest first, in an array of Import that the caller frees. */
GArray *imports_entered(Db *db, ChatId chat);

/* Saves it in this state, with work due. */
void imports_set_going(Db *db, Import *import, ImportState state);

/* Whether one is half way into this chat's book, or out of it. */
bool imports_change_book(Db *db, ChatId chat);
bool imports_is_half_way(Db *db, ImportId id);

/* The file, or the lines that were pasted. The caller unrefs them. */
GBytes *imports_source(Db *db, ImportId id);
void imports_add_source(Db *db, ImportId id, const void *bytes, size_t size);

/* In an array of ImportName that the caller frees. */
GArray *imports_names(Db *db, ImportId id);
void imports_save_name(Db *db, const ImportName *name);

void imports_forget_names(Db *db, ImportId id);

/* Deletes its source and its names. */
void imports_forget_source(Db *db, ImportId id);

/* Up to `count` EntryId that came with it, in an array that the caller frees. The second gives
 * those that left with it, and not by themselves. */
GArray *imports_entries(Db *db, ImportId id, int count);
GArray *imports_entries_taken_out(Db *db, ImportId id, int count);

void imports_begin_purge(Db *db, ImportId id);
void imports_purge_some(Db *db, ImportId id);

/* A draft holds names as they were written, so it goes after a day, or when someone whom it may
 * name is erased. */
void imports_forget_old_drafts(Db *db, Instant now);
void imports_forget_drafts_near(Db *db, PersonId person);

/* The ImportName of each import that is in the chat's book, the latest first. The caller frees the
 * array. */
GArray *imports_earlier_names(Db *db, ChatId chat);

bool imports_had_player(Db *db, ImportId id, PersonId person);

/* The ImportId of each that was taken out, and covers some of its days. The caller frees the array.
 */
GArray *imports_left_on_same_days(Db *db, const Import *import);
