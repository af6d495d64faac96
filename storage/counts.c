#include "storage/counts.h"

#include "storage/daemon_state.h"
#include "storage/db/sql.h"
#include "storage/match/games.h"

Counts counts_load(Db *db, Instant now)
{
    return (Counts){
        .open_tables = games_count_open(db),
        .queue = sql_integer(db, "SELECT count(*) FROM posts WHERE due_at <> 0 AND due_at <= ?1",
                             WITH(INT(now))),
        .alive_at = daemon_state_load(db).alive_at,
    };
}
