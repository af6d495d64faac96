#include "storage/clock_change.h"

#include "storage/db/sql.h"

/* 0 and NEVER are no times. */
#define BACK(column) column " = iif(" column " IN (0, ?2), " column ", max(" column " - ?1, 1))"

void clock_change_apply(Db *db, Instant set_back)
{
    /* clang-format off */
    static const char *const UPDATES[] = {
        "UPDATE games INDEXED BY games_open SET " BACK("wake_at") ", " BACK("shown_at") ", "
            BACK("clock_from") ", " BACK("noticed_at") " WHERE ended_at = 0",
        "UPDATE posts SET " BACK("due_at") ", " BACK("queued_at") ", " BACK("rest_until") ", "
            BACK("expires_at") " WHERE due_at <> 0 OR rest_until <> 0 OR expires_at <> 0",
        "UPDATE tournaments SET " BACK("due_at") " WHERE due_at <> 0",
        "UPDATE chats SET " BACK("hold_until") " WHERE hold_until <> 0",
        "UPDATE daemon SET " BACK("alive_at") ", " BACK("backup_due_at"),
    };
    /* clang-format on */
    for (size_t i = 0; i < G_N_ELEMENTS(UPDATES); i++)
        sql_run(db, UPDATES[i], WITH(INT(set_back), INT(NEVER)));
}
