#include "storage/book/imports.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD(Import, id),        FIELD(Import, chat),      FIELD(Import, person),
    FIELD(Import, state),     FIELD(Import, is_due),    FIELD(Import, revision),
    FIELD(Import, sent_at),   FIELD(Import, is_pasted), FIELD(Import, date_order),
    FIELD(Import, book),      FIELD(Import, matches),   FIELD(Import, known),
    FIELD(Import, first_day), FIELD(Import, last_day),  FIELD(Import, question),
    FIELD(Import, words),     FIELD(Import, added),
};
static const Mapping IMPORTS = MAPPING("imports", Import, FIELDS);

static const Field NAME_FIELDS[] = {
    KEY_FIELD(ImportName, import), KEY_FIELD(ImportName, number), FIELD(ImportName, written),
    FIELD(ImportName, meant),      FIELD(ImportName, person),     FIELD(ImportName, role),
    FIELD(ImportName, is_chosen),
};
static const Mapping NAMES = MAPPING("import_names", ImportName, NAME_FIELDS);

_Static_assert(IMPORT_DRAFT == 0 && IMPORT_PURGING == 6, "these queries know them by number");
#define HALF_WAY "is_due AND state NOT IN (0, 6)"

bool imports_load(Db *db, ImportId id, Import *import)
{
    return sql_load(db, &IMPORTS, import, "id = ?1", WITH(INT(id)));
}

void imports_save(Db *db, Import *import)
{
    sql_save(db, &IMPORTS, import);
}

void imports_delete(Db *db, ImportId id)
{
    sql_run(db, "DELETE FROM imports WHERE id = ?1", WITH(INT(id)));
}

bool imports_find_draft(Db *db, PersonId person, Import *import)
{
    return sql_load(db, &IMPORTS, import, "person = ?1 AND state = 0", WITH(INT(person)));
}

bool imports_find_due(Db *db, Import *import)
{
    return sql_load(db, &IMPORTS, import, "is_due ORDER BY id LIMIT 1", NULL);
}

GArray *imports_entered(Db *db, ChatId chat)
{
    return sql_load_all(db, &IMPORTS, "chat = ?1 AND state = ?2 ORDER BY id DESC",
                        WITH(INT(chat), INT(IMPORT_ENTERED)));
}

void imports_set_going(Db *db, Import *import, ImportState state)
{
    import->state = state;
    import->is_due = true;
    import->revision++;
    imports_save(db, import);
}

bool imports_change_book(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT 1 FROM imports WHERE chat = ?1 AND " HALF_WAY, WITH(INT(chat)));
}

bool imports_is_half_way(Db *db, ImportId id)
{
    return id &&
           sql_integer(db, "SELECT 1 FROM imports WHERE id = ?1 AND " HALF_WAY, WITH(INT(id)));
}

GBytes *imports_source(Db *db, ImportId id)
{
    GByteArray *source = g_byte_array_new();
    Rows rows = sql_query(db, "SELECT bytes FROM import_sources WHERE import = ?1 ORDER BY rowid",
                          WITH(INT(id)));
    while (sql_next(&rows))
        sql_column_append(&rows, 0, source);
    return g_byte_array_free_to_bytes(source);
}

/* In parts, since SQLite holds a copy of each row that it writes or reads. */
void imports_add_source(Db *db, ImportId id, const void *bytes, size_t size)
{
    enum { PART = 256 * 1024 };
    for (size_t at = 0; at < size; at += PART)
        sql_run(db, "INSERT INTO import_sources VALUES (?1, ?2)",
                WITH(INT(id), BLOB((const char *)bytes + at, MIN(size - at, PART))));
}

GArray *imports_names(Db *db, ImportId id)
{
    return sql_load_all(db, &NAMES, "import = ?1 ORDER BY number", WITH(INT(id)));
}

void imports_save_name(Db *db, const ImportName *name)
{
    sql_put(db, &NAMES, name);
}

void imports_forget_names(Db *db, ImportId id)
{
    sql_run(db, "DELETE FROM import_names WHERE import = ?1", WITH(INT(id)));
}

void imports_forget_source(Db *db, ImportId id)
{
    sql_run(db, "DELETE FROM import_sources WHERE import = ?1", WITH(INT(id)));
}

GArray *imports_earlier_names(Db *db, ChatId chat)
{
    return sql_load_all(
        db, &NAMES,
        "import IN (SELECT id FROM imports WHERE chat = ?1 AND state = ?2) ORDER BY import DESC LIMIT 300",
        WITH(INT(chat), INT(IMPORT_ENTERED)));
}

GArray *imports_entries(Db *db, ImportId id, int count)
{
    return sql_integers(db, "SELECT id FROM entries WHERE import = ?1 AND import <> 0 LIMIT ?2",
                        WITH(INT(id), INT(count)));
}

#define TAKEN_OUT_WITH_IT                                                                                \
    "SELECT id FROM removed_entries WHERE import = ?1 AND import <> 0"                                   \
    " AND id NOT IN (SELECT subject FROM removals WHERE chat = (SELECT chat FROM imports WHERE id = ?1)" \
    " AND kind = 2 AND restored_by = 0) LIMIT ?2"

GArray *imports_entries_taken_out(Db *db, ImportId id, int count)
{
    return sql_integers(db, TAKEN_OUT_WITH_IT, WITH(INT(id), INT(count)));
}

void imports_begin_purge(Db *db, ImportId id)
{
    Import import;
    if (imports_load(db, id, &import) && import.state == IMPORT_LEFT)
        imports_set_going(db, &import, IMPORT_PURGING);
}

GArray *imports_left_on_same_days(Db *db, const Import *import)
{
    return sql_integers(
        db,
        "SELECT id FROM imports WHERE chat = ?1 AND state = ?2 AND first_day <= ?4 AND last_day >= ?3",
        WITH(INT(import->chat), INT(IMPORT_LEFT), INT(import->first_day), INT(import->last_day)));
}

bool imports_had_player(Db *db, ImportId id, PersonId person)
{
    return sql_integer(db, "SELECT 1 FROM import_names WHERE import = ?1 AND person = ?2",
                       WITH(INT(id), INT(person)));
}

void imports_purge_some(Db *db, ImportId id)
{
    enum { AT_ONCE = 1000 };
    if (sql_run(db, "DELETE FROM removed_entries WHERE id IN (" TAKEN_OUT_WITH_IT ")",
                WITH(INT(id), INT(AT_ONCE))) < AT_ONCE)
        imports_delete(db, id);
}

void imports_forget_old_drafts(Db *db, Instant now)
{
    sql_run(db, "DELETE FROM imports WHERE state = 0 AND sent_at < ?1", WITH(INT(now - DAYS(1))));
}

void imports_forget_drafts_near(Db *db, PersonId person)
{
    sql_run(db,
            "DELETE FROM imports WHERE state = 0 AND person IN (SELECT person FROM members"
            " WHERE chat IN (SELECT chat FROM members WHERE person = ?1))",
            WITH(INT(person)));
}
