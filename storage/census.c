#include "storage/census.h"

#include "storage/daemon_state.h"
#include "storage/games.h"
#include "storage/sql.h"

Census census_take(Db *db, Instant now)
{
    return (Census){
        .open_tables = games_count_open(db),
        .queue = sql_integer(db, "SELECT count(*) FROM posts WHERE due_at <> 0 AND due_at <= ?1",
                             WITH(INT(now))),
        .alive_at = daemon_state_load(db).alive_at,
    };
}

GArray *census_correspondents(Db *db, int most)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(Correspondent));
    Rows rows = sql_query(db,
                          "SELECT user_id, app_name FROM people JOIN chats ON telegram_id = user_id"
                          " WHERE user_id > 0 ORDER BY chats.id LIMIT ?1",
                          WITH(INT(most)));
    while (sql_next(&rows)) {
        Correspondent one = {.user_id = sql_column(&rows, 0)};
        g_strlcpy(one.name, sql_column_text(&rows, 1), sizeof one.name);
        g_array_append_val(all, one);
    }
    return all;
}
