/* Thin typed helpers over SQLite, for storage/ alone. Each `sql` is a string constant: it is
 * prepared once, and found again by its address. */
#pragma once

#include <glib.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Db Db;

struct Db {
    sqlite3 *sqlite;
    int lock;
    GHashTable *statements;
    bool is_relaxed; /* whether commits go without a sync */
    int failure;     /* SQLite's code, or 0 */
    char error[256];
};

/* Takes over a connection, and a descriptor that holds its lock (or -1). sql_close() closes both.
 */
Db *sql_adopt(sqlite3 *sqlite, int lock);
void sql_close(Db *db);

/* The value of ?1, ?2 and so on. */
typedef struct {
    enum { SQL_END, SQL_INTEGER, SQL_TEXT, SQL_BLOB } type;
    int64_t integer;
    const char *text; /* or a blob's bytes, of which there are `integer` */
} SqlValue;

#define INT(value) ((SqlValue){.type = SQL_INTEGER, .integer = (value)})
#define TEXT(value) ((SqlValue){.type = SQL_TEXT, .text = (value)})
#define BLOB(bytes, size) ((SqlValue){SQL_BLOB, (int64_t)(size), bytes})
#define WITH(...) ((const SqlValue[]){__VA_ARGS__, {.type = SQL_END}})

/* Runs any number of statements, without keeping them prepared. */
void sql_script(Db *db, const char *sql);

/* `values` is WITH(…) or NULL. Returns how many rows were changed. */
int sql_run(Db *db, const char *sql, const SqlValue *values);

/* The first column of the first row, or 0. */
int64_t sql_integer(Db *db, const char *sql, const SqlValue *values);

/* The first column of every row, in an array of int64_t that the caller frees. */
GArray *sql_integers(Db *db, const char *sql, const SqlValue *values);

/* Rows are read until sql_next() returns false, or else given up with sql_stop(). Until then,
 * running the same statement again is a bug, and ends the program. */
typedef struct {
    Db *db;
    sqlite3_stmt *statement;
} Rows;

Rows sql_query(Db *db, const char *sql, const SqlValue *values);
bool sql_next(Rows *rows);
void sql_stop(Rows *rows);
int64_t sql_column(const Rows *rows, int column);
const char *sql_column_text(const Rows *rows,
                            int column); /* never NULL; lasts until the next row */

void sql_column_append(const Rows *rows, int column, GByteArray *bytes);

/* How a struct is laid in a table. */
typedef struct {
    const char *column;
    size_t offset;
    size_t size;
    enum { FIELD_BOOL, FIELD_INT, FIELD_INT64, FIELD_REAL, FIELD_TEXT } type;
    /* SQLite rewrites the index of each column that a statement sets, changed or not. So a row that
     * is saved often marks its primary key, first, and the indexed columns that seldom change. */
    bool is_key;
} Field;

/* clang-format off */
#define SQL_FIELD(Type, member, column, is_key)                                         \
    {column, offsetof(Type, member), sizeof(((Type *)0)->member),                       \
     _Generic(((Type *)0)->member, bool: FIELD_BOOL, int: FIELD_INT,                    \
              unsigned: FIELD_INT, int64_t: FIELD_INT64, double: FIELD_REAL,            \
              char *: FIELD_TEXT),                                                      \
     is_key}
#define FIELD_AS(Type, member, column) SQL_FIELD(Type, member, column, false)
#define FIELD(Type, member) FIELD_AS(Type, member, #member)
#define KEY_FIELD_AS(Type, member, column) SQL_FIELD(Type, member, column, true)
#define KEY_FIELD(Type, member) KEY_FIELD_AS(Type, member, #member)
#define MAPPING(table, Type, fields) {table, sizeof(Type), fields, G_N_ELEMENTS(fields)}
/* clang-format on */

typedef struct {
    const char *table;
    size_t size;
    const Field *fields;
    size_t count;
} Mapping;

/* Fills `object` from the first row that fits `condition`. Without one, zeroes it and is false. */
bool sql_load(Db *db, const Mapping *mapping, void *object, const char *condition,
              const SqlValue *values);

/* Every row that fits, in an array of the mapping's struct that the caller frees. */
GArray *sql_load_all(Db *db, const Mapping *mapping, const char *condition, const SqlValue *values);

/* For a table whose first field is its `id`: updates the row, or with an id of 0 inserts one and
 * sets the id. */
void sql_save(Db *db, const Mapping *mapping, void *object);

/* For a table with a natural key: inserts the row, or updates the one with that key. */
void sql_put(Db *db, const Mapping *mapping, const void *object);
