#include "storage/book/history.h"

#include "storage/db/sql.h"
#include "storage/match/game.h"

_Static_assert(STAGE_STOPPED == 3, "the index games_stopped knows them by number");

int history_count_after(Db *db, ChatId chat, Instant ended_at)
{
    return (int)sql_integer(
        db,
        "SELECT (SELECT count(*) FROM entries WHERE chat = ?1 AND ended_at > ?2) + count(*)"
        " FROM games INDEXED BY games_stopped WHERE chat = ?1 AND stage = 3 AND ended_at > ?2",
        WITH(INT(chat), INT(ended_at)));
}

GArray *history_newest(Db *db, ChatId chat, int skip, int count)
{
    GArray *matches = g_array_new(false, false, sizeof(PastMatchKey));
    Rows rows = sql_query(
        db,
        "SELECT ended_at, id, 1 FROM entries WHERE chat = ?1 UNION ALL SELECT ended_at, id, 0"
        " FROM games INDEXED BY games_stopped WHERE chat = ?1 AND stage = 3"
        " ORDER BY 1 DESC, 2 DESC LIMIT ?3 OFFSET ?2",
        WITH(INT(chat), INT(skip), INT(count)));
    while (sql_next(&rows)) {
        int64_t id = sql_column(&rows, 1);
        bool is_entry = sql_column(&rows, 2);
        PastMatchKey match = {is_entry ? id : 0, is_entry ? 0 : id, sql_column(&rows, 0)};
        g_array_append_val(matches, match);
    }
    return matches;
}
