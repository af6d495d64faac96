#include "storage/book/refilings.h"

#include "storage/db/sql.h"

void refilings_start(Db *db, ChatId chat)
{
    refilings_note_progress(db, chat, 0);
}

void refilings_note_progress(Db *db, ChatId chat, EntryId done_up_to)
{
    sql_run(db, "REPLACE INTO refilings VALUES (?1, ?2)", WITH(INT(chat), INT(done_up_to)));
}

void refilings_finish(Db *db, ChatId chat)
{
    sql_run(db, "DELETE FROM refilings WHERE chat = ?1", WITH(INT(chat)));
}

bool refilings_is_under_way(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT 1 FROM refilings WHERE chat = ?1", WITH(INT(chat)));
}

EntryId refilings_done_up_to(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT done_up_to FROM refilings WHERE chat = ?1", WITH(INT(chat)));
}

ChatId refilings_find(Db *db)
{
    return sql_integer(db, "SELECT chat FROM refilings LIMIT 1", NULL);
}
