#include "storage/db/sql.h"

#include <string.h>
#include <unistd.h>

typedef enum { AS_WRITTEN, AS_SELECT, AS_INSERT, AS_UPDATE, AS_UPSERT, AS_REVISION } Form;

typedef struct {
    Form form;
    const Mapping *mapping;
    const char *sql;
} StatementKey;

static guint key_hash(const void *pointer)
{
    const StatementKey *key = pointer;
    return g_direct_hash(key->mapping) ^ g_direct_hash(key->sql) ^ key->form;
}

static gboolean key_equal(const void *first, const void *second)
{
    const StatementKey *a = first;
    const StatementKey *b = second;
    return a->form == b->form && a->mapping == b->mapping && a->sql == b->sql;
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

Db *sql_adopt(sqlite3 *sqlite, int lock)
{
    /* Or a query that a partial index might serve is compiled again for each new value. */
    if (sqlite)
        sqlite3_db_config(sqlite, SQLITE_DBCONFIG_ENABLE_QPSG, 1, NULL);
    Db *db = g_new0(Db, 1);
    db->sqlite = sqlite;
    db->lock = lock;
    db->statements = g_hash_table_new_full(key_hash, key_equal, g_free, finalize);
    return db;
}

void sql_close(Db *db)
{
    g_hash_table_unref(db->statements);
    sqlite3_close(db->sqlite);
    /* Last, because closing any descriptor of the file would drop SQLite's own locks. */
    if (db->lock >= 0)
        close(db->lock);
    g_free(db);
}

static void note_result(Db *db, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE || db->failure)
        return;
    db->failure = result;
    g_strlcpy(db->error, sqlite3_errmsg(db->sqlite), sizeof db->error);
}

typedef enum { ALL_FIELDS, ALL_BUT_ID, KEYS, ALL_BUT_KEYS } Selection;
typedef enum { LIST_COLUMNS, LIST_PARAMETERS } ListKind;

static bool is_selected(const Mapping *mapping, size_t i, Selection selection)
{
    if (selection == KEYS || selection == ALL_BUT_KEYS)
        return mapping->fields[i].is_key == (selection == KEYS);
    return selection == ALL_FIELDS || i > 0;
}

static char *list_fields(const Mapping *mapping, Selection selection, ListKind kind)
{
    GString *list = g_string_new(NULL);
    for (size_t i = 0; i < mapping->count; i++) {
        if (!is_selected(mapping, i, selection))
            continue;
        if (list->len)
            g_string_append(list, ", ");
        if (kind == LIST_COLUMNS)
            g_string_append(list, mapping->fields[i].column);
        else
            g_string_append_printf(list, "?%zu", i + 1);
    }
    return g_string_free(list, false);
}

/* "(a, b) = (?1, ?2)", which serves as an assignment and as a condition. */
static char *equate_fields(const Mapping *mapping, Selection selection)
{
    g_autofree char *columns = list_fields(mapping, selection, LIST_COLUMNS);
    g_autofree char *parameters = list_fields(mapping, selection, LIST_PARAMETERS);
    return g_strdup_printf("(%s) = (%s)", columns, parameters);
}

static char *spell_out(const StatementKey *key)
{
    if (key->form == AS_WRITTEN)
        return g_strdup(key->sql);
    const char *table = key->mapping->table;
    Selection selection = key->form == AS_REVISION                           ? ALL_BUT_KEYS
                          : key->form == AS_INSERT || key->form == AS_UPDATE ? ALL_BUT_ID
                                                                             : ALL_FIELDS;
    g_autofree char *columns = list_fields(key->mapping, selection, LIST_COLUMNS);
    g_autofree char *parameters = list_fields(key->mapping, selection, LIST_PARAMETERS);
    g_autofree char *assignments = equate_fields(key->mapping, selection);
    g_autofree char *same_keys = equate_fields(key->mapping, KEYS);
    switch (key->form) {
    case AS_SELECT:
        return g_strdup_printf("SELECT %s FROM %s WHERE %s", columns, table, key->sql);
    case AS_UPDATE:
        return g_strdup_printf("UPDATE %s SET %s WHERE id = ?1", table, assignments);
    case AS_REVISION:
        return g_strdup_printf("UPDATE %s SET %s WHERE %s", table, assignments, same_keys);
    case AS_INSERT:
        return g_strdup_printf("INSERT INTO %s (%s) VALUES (%s)", table, columns, parameters);
    default:
        return g_strdup_printf("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO UPDATE SET %s",
                               table, columns, parameters, assignments);
    }
}

static int bind(sqlite3_stmt *statement, int place, SqlValue value)
{
    if (value.type == SQL_TEXT)
        return sqlite3_bind_text(statement, place, value.text, -1, SQLITE_TRANSIENT);
    /* Not copied, since the statement would keep the copy until its next use. */
    if (value.type == SQL_BLOB)
        return sqlite3_bind_blob64(statement, place, value.integer ? value.text : "",
                                   (uint64_t)value.integer, SQLITE_STATIC);
    return sqlite3_bind_int64(statement, place, value.integer);
}

static Rows prepare(Db *db, StatementKey key, const SqlValue *values)
{
    Rows rows = {db, NULL};
    if (db->failure)
        return rows;
    rows.statement = g_hash_table_lookup(db->statements, &key);
    if (!rows.statement) {
        g_autofree char *sql = spell_out(&key);
        note_result(db, sqlite3_prepare_v3(db->sqlite, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                           &rows.statement, NULL));
        if (!rows.statement)
            return rows;
        g_hash_table_insert(db->statements, g_memdup2(&key, sizeof key), rows.statement);
    }
    /* Taking it again would rewind the loop that is still reading its rows. */
    g_assert(!sqlite3_stmt_busy(rows.statement));
    for (int i = 0; values && values[i].type != SQL_END; i++)
        note_result(db, bind(rows.statement, i + 1, values[i]));
    return rows;
}

Rows sql_query(Db *db, const char *sql, const SqlValue *values)
{
    return prepare(db, (StatementKey){AS_WRITTEN, NULL, sql}, values);
}

bool sql_next(Rows *rows)
{
    if (rows->statement && !rows->db->failure) {
        int result = sqlite3_step(rows->statement);
        if (result == SQLITE_ROW)
            return true;
        note_result(rows->db, result);
    }
    sql_stop(rows);
    return false;
}

void sql_stop(Rows *rows)
{
    sqlite3_reset(rows->statement);
    rows->statement = NULL;
}

int64_t sql_column(const Rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

void sql_column_append(const Rows *rows, int column, GByteArray *bytes)
{
    const void *blob = sqlite3_column_blob(rows->statement, column);
    g_byte_array_append(bytes, blob, (guint)sqlite3_column_bytes(rows->statement, column));
}

const char *sql_column_text(const Rows *rows, int column)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, column);
    return text ? (const char *)text : "";
}

void sql_script(Db *db, const char *sql)
{
    if (!db->failure)
        note_result(db, sqlite3_exec(db->sqlite, sql, NULL, NULL, NULL));
}

int sql_run(Db *db, const char *sql, const SqlValue *values)
{
    sql_integer(db, sql, values);
    return db->failure ? 0 : sqlite3_changes(db->sqlite);
}

int64_t sql_integer(Db *db, const char *sql, const SqlValue *values)
{
    Rows rows = sql_query(db, sql, values);
    int64_t value = sql_next(&rows) ? sql_column(&rows, 0) : 0;
    sql_stop(&rows);
    return value;
}

GArray *sql_integers(Db *db, const char *sql, const SqlValue *values)
{
    GArray *integers = g_array_new(false, false, sizeof(int64_t));
    for (Rows rows = sql_query(db, sql, values); sql_next(&rows);) {
        int64_t value = sql_column(&rows, 0);
        g_array_append_val(integers, value);
    }
    return integers;
}

static void read_fields(const Rows *rows, const Mapping *mapping, void *object)
{
    for (int i = 0; i < (int)mapping->count; i++) {
        const Field *field = &mapping->fields[i];
        void *member = (char *)object + field->offset;
        if (field->type == FIELD_BOOL)
            *(bool *)member = sql_column(rows, i) != 0;
        else if (field->type == FIELD_INT)
            *(int *)member = sqlite3_column_int(rows->statement, i);
        else if (field->type == FIELD_INT64)
            *(int64_t *)member = sql_column(rows, i);
        else if (field->type == FIELD_REAL)
            *(double *)member = sqlite3_column_double(rows->statement, i);
        else
            g_strlcpy(member, sql_column_text(rows, i), field->size);
    }
}

bool sql_load(Db *db, const Mapping *mapping, void *object, const char *condition,
              const SqlValue *values)
{
    Rows rows = prepare(db, (StatementKey){AS_SELECT, mapping, condition}, values);
    memset(object, 0, mapping->size);
    if (!sql_next(&rows))
        return false;
    read_fields(&rows, mapping, object);
    sql_stop(&rows);
    return true;
}

GArray *sql_load_all(Db *db, const Mapping *mapping, const char *condition, const SqlValue *values)
{
    GArray *objects = g_array_new(false, true, (guint)mapping->size);
    Rows rows = prepare(db, (StatementKey){AS_SELECT, mapping, condition}, values);
    while (sql_next(&rows)) {
        g_array_set_size(objects, objects->len + 1);
        read_fields(&rows, mapping, objects->data + (objects->len - 1) * mapping->size);
    }
    return objects;
}

static int bind_field(sqlite3_stmt *statement, int index, const Field *field, const void *object)
{
    const void *member = (const char *)object + field->offset;
    switch (field->type) {
    case FIELD_BOOL:
        return sqlite3_bind_int(statement, index, *(const bool *)member);
    case FIELD_INT:
        return sqlite3_bind_int(statement, index, *(const int *)member);
    case FIELD_INT64:
        return sqlite3_bind_int64(statement, index, *(const int64_t *)member);
    case FIELD_REAL:
        return sqlite3_bind_double(statement, index, *(const double *)member);
    default:
        return sqlite3_bind_text(statement, index, member, -1, SQLITE_STATIC);
    }
}

static void write_fields(Db *db, Form form, const Mapping *mapping, const void *object)
{
    Rows rows = prepare(db, (StatementKey){form, mapping, NULL}, NULL);
    for (int i = 0; rows.statement && i < (int)mapping->count; i++)
        note_result(db, bind_field(rows.statement, i + 1, &mapping->fields[i], object));
    sql_next(&rows);
}

/* Updates the row without touching its keys. False if no row has those keys. */
static bool revise(Db *db, const Mapping *mapping, const void *object)
{
    if (!mapping->fields[0].is_key)
        return false;
    write_fields(db, AS_REVISION, mapping, object);
    return sqlite3_changes(db->sqlite) > 0;
}

void sql_save(Db *db, const Mapping *mapping, void *object)
{
    int64_t *id = (int64_t *)((char *)object + mapping->fields[0].offset);
    if (!*id) {
        write_fields(db, AS_INSERT, mapping, object);
        *id = sqlite3_last_insert_rowid(db->sqlite);
    } else if (!revise(db, mapping, object)) {
        write_fields(db, AS_UPDATE, mapping, object);
    }
}

void sql_put(Db *db, const Mapping *mapping, const void *object)
{
    if (!revise(db, mapping, object))
        write_fields(db, AS_UPSERT, mapping, object);
}
