/* An old score book as it was written: its matches, and the names in them. */
#pragma once

#include "bot/grammar/grammar.h"
#include "bot/import/written_date.h"
#include "bot/text/catalogue.h"

enum {
    MAX_NOTEBOOK_MB = 10,
    MAX_NOTEBOOK_BYTES = MAX_NOTEBOOK_MB * 1024 * 1024,
    MAX_NOTEBOOK_MATCHES = 50000,
    MAX_NOTEBOOK_NAMES = 150
};

typedef struct {
    TypedName name;
    int64_t id; /* in our own export; or 0 */
} OldName;

typedef struct {
    int line;
    WrittenDate date;
    Book book; /* BOOK_COUNT if it names no game */
    int team_size;
    int side_count;
    guint8 names[MAX_LINE_NAMES]; /* their numbers, side by side */
    short scores[MAX_SIDES];
    Side winner; /* NO_SIDE only in our own export */
} OldMatch;

typedef struct {
    Setting setting;
    const Language *language; /* of `fault` */

    GArray *matches; /* of OldMatch */
    GArray *names;   /* of OldName */
    GHashTable *numbers;
    int line; /* that is being read, from 1 */
    bool has_date;
    WrittenDate date; /* the latest, which a row without one takes */

    Phrase fault; /* the first; after it nothing is read */
    bool has_inherited_dates;
    bool has_rounds;       /* which are not brought in */
    Phrase unread_columns; /* their headings */
} Notebook;

Notebook notebook_new(Setting setting, const Language *language);
void notebook_clear(Notebook *notebook);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Notebook, notebook_clear)

static inline bool notebook_has_fault(const Notebook *notebook)
{
    return *notebook->fault.text;
}

/* `english` is from the catalogues, and `quoted` may be NULL. The current line is named, unless it
 * is 0. Each returns false, for the caller to pass on. */
bool notebook_fail(Notebook *notebook, const char *english, const char *quoted);
bool notebook_fail_as(Notebook *notebook, Fault fault, const char *quoted);

/* Its own setting, which also knows the names that have been read so far. */
Setting notebook_setting(const Notebook *notebook);

/* Takes the date of the rows from here on, from a cell that is not empty. */
bool notebook_read_date(Notebook *notebook, const char *cell);

/* Adds a match on the latest date. `ids` may be NULL. */
bool notebook_add(Notebook *notebook, const Reading *reading, const int64_t ids[MAX_LINE_NAMES]);

/* The order in which all its dates are real days in the past; `asked`, unless that is IN_ANY_ORDER.
 * If several would do, it returns IN_ANY_ORDER and sets `*in_doubt` to a date that they differ on.
 * If none would, there is a fault. */
DateOrder notebook_settle_dates(Notebook *notebook, DateOrder asked, WrittenDate *in_doubt);
