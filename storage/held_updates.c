#include "storage/held_updates.h"

#include "storage/db/sql.h"

void held_updates_add(Db *db, int64_t id, const char *json)
{
    sql_run(db, "REPLACE INTO held_updates VALUES (?1, ?2)", WITH(INT(id), TEXT(json)));
}

void held_updates_remove(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM held_updates WHERE id = ?1", WITH(INT(id)));
}

GArray *held_updates_list(Db *db)
{
    return sql_integers(db, "SELECT id FROM held_updates ORDER BY id", NULL);
}

char *held_updates_load(Db *db, int64_t id)
{
    GString *json = g_string_new(NULL);
    Rows rows = sql_query(db, "SELECT json FROM held_updates WHERE id = ?1", WITH(INT(id)));
    while (sql_next(&rows))
        g_string_assign(json, sql_column_text(&rows, 0));
    return g_string_free(json, false);
}
