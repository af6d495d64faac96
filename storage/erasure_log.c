#include "storage/erasure_log.h"

#include <inttypes.h>

#include "storage/db/copy.h"
#include "storage/db/reader.h"
#include "storage/db/sql.h"

#define FILE_ENDING ".erasures"

static const Field FIELDS[] = {FIELD(Erasure, kind), FIELD(Erasure, subject),
                               FIELD(Erasure, detail), FIELD(Erasure, erased_at)};
static const Mapping ERASURES = MAPPING("erasures", Erasure, FIELDS);

bool erasure_log_add(Db *db, const Erasure *erasure)
{
    return sql_run(db, "INSERT OR IGNORE INTO erasures VALUES (?1, ?2, ?3, ?4, 0)",
                   WITH(INT(erasure->kind), INT(erasure->subject), INT(erasure->detail),
                        INT(erasure->erased_at)));
}

static int64_t tag_of(Db *db, PersonId person)
{
    return sql_integer(db, "SELECT tag FROM people WHERE id = ?1", WITH(INT(person)));
}

void erasure_log_note_person(Db *db, PersonId person, Instant now)
{
    erasure_log_add(db, &(Erasure){ERASED_PERSON, person, tag_of(db, person), now});
}

void erasure_log_note_book(Db *db, const Chat *chat, Instant now)
{
    erasure_log_add(db, &(Erasure){ERASED_BOOK, chat->telegram_id, chat->former_id, now});
}

bool erasure_log_find_person(Db *db, const Erasure *erasure, Person *person)
{
    return erasure->kind == ERASED_PERSON && people_load(db, erasure->subject, person) &&
           tag_of(db, person->id) == erasure->detail;
}

bool erasure_log_find_chat(Db *db, const Erasure *erasure, Chat *chat)
{
    return erasure->kind == ERASED_BOOK &&
           (chats_find(db, erasure->subject, chat) || chats_find(db, erasure->detail, chat));
}

bool erasure_log_needs_scrubbing(Db *db)
{
    return sql_integer(db, "SELECT 1 FROM erasures WHERE NOT is_scrubbed", NULL);
}

static bool write_beside(Db *db, const char *db_path)
{
    g_autoptr(GArray) all = sql_load_all(db, &ERASURES, "1", NULL);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < all->len; i++) {
        const Erasure *one = &g_array_index(all, Erasure, i);
        g_string_append_printf(lines, "%d %" PRId64 " %" PRId64 " %" PRId64 "\n", (int)one->kind,
                               one->subject, one->detail, one->erased_at);
    }
    g_autofree char *file = g_strconcat(db_path, FILE_ENDING, NULL);
    return !db_failed(db) &&
           g_file_set_contents_full(file, lines->str, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, NULL);
}

#define REWRITE(table)                                                                             \
    "CREATE TEMP TABLE kept AS SELECT * FROM " table "; DELETE FROM " table ";"                    \
    "INSERT INTO " table " SELECT * FROM kept; DROP TABLE kept;"

/* secure_delete blanks a row where it is, but SQLite leaves copies in the gaps of pages when it
 * moves rows between them. VACUUM would clear those too, in a time that grows with every match. */
static bool rewrite_names(Db *db)
{
    sql_script(db, "PRAGMA foreign_keys = OFF");
    db_begin(db, DB_RELAXED);
    sql_script(db, REWRITE("people") REWRITE("posts") REWRITE("receipts") REWRITE("pad_players")
                       REWRITE("imports") REWRITE("import_names") REWRITE("import_sources"));
    bool committed = db_commit(db);
    sql_script(db, "PRAGMA foreign_keys = ON");
    return committed;
}

static bool mark_scrubbed(Db *db)
{
    db_begin(db, DB_RELAXED);
    sql_run(db, "UPDATE erasures SET is_scrubbed = 1 WHERE NOT is_scrubbed", NULL);
    return db_commit(db);
}

bool erasure_log_scrub_alone(Db *db)
{
    return rewrite_names(db) && mark_scrubbed(db);
}

bool erasure_log_scrub(Db *db, const char *db_path)
{
    /* The copies go first, since that makes room on a full disk. */
    bool is_done = copies_remove_all(db_path);
    is_done &= write_beside(db, db_path);
    return db_empty_log(db) && rewrite_names(db) && db_empty_log(db) && is_done &&
           mark_scrubbed(db);
}

void erasure_log_scrub_again(Db *db)
{
    sql_run(
        db,
        "UPDATE erasures SET is_scrubbed = 0 WHERE erased_at = (SELECT max(erased_at) FROM erasures)",
        NULL);
}

static void read_beside(const char *db_path, GArray *all)
{
    g_autofree char *file = g_strconcat(db_path, FILE_ENDING, NULL);
    g_autofree char *text = NULL;
    g_file_get_contents(file, &text, NULL, NULL);
    for (char *at = text; at;) {
        Erasure one = {.kind = (ErasureKind)g_ascii_strtoll(at, &at, 10)};
        one.subject = g_ascii_strtoll(at, &at, 10);
        one.detail = g_ascii_strtoll(at, &at, 10);
        one.erased_at = g_ascii_strtoll(at, &at, 10);
        if (!one.erased_at)
            return;
        g_array_append_val(all, one);
    }
}

GArray *erasure_log_gather(const char *db_path)
{
    g_autofree char *problem = NULL;
    Db *db = reader_open(db_path, 0, &problem);
    GArray *all =
        db ? sql_load_all(db, &ERASURES, "1", NULL) : g_array_new(false, false, sizeof(Erasure));
    db_close(db);
    read_beside(db_path, all);
    return all;
}
