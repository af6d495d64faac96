#include "storage/post_queue.h"

#include "storage/sql.h"

/* The queries spell `kind = 0` as the index posts_due does. */
_Static_assert(POST_PANEL == 0, "the index of due posts knows panels by number");

static PostId first_of_chat(Db *db, ChatId chat, Instant now)
{
    return sql_integer(
        db,
        "SELECT id FROM posts WHERE chat = ?1 AND kind <> 0 AND due_at BETWEEN 1 AND ?2"
        " ORDER BY queued_at + iif(kind IN (?3, ?4, ?5), ?6, 0), id LIMIT 1",
        WITH(INT(chat), INT(now), INT(POST_NOTE), INT(POST_MENU), INT(POST_STRIP),
             INT(POST_PATIENCE)));
}

bool post_queue_next(Db *db, Instant now, LaneTest is_busy, void *context, Post *post)
{
    for (int panels = 0; panels <= 1; panels++) {
        Rows rows =
            sql_query(db,
                      "SELECT id, chat FROM posts INDEXED BY posts_due"
                      " WHERE (kind = 0) = ?1 AND due_at <> 0 AND due_at <= ?2 ORDER BY due_at",
                      WITH(INT(panels), INT(now)));
        while (sql_next(&rows)) {
            PostId panel = panels ? sql_column(&rows, 0) : 0;
            ChatId chat = sql_column(&rows, 1);
            if (is_busy && is_busy(context, chat, panel))
                continue;
            sql_stop(&rows);
            return posts_load(db, panel ? panel : first_of_chat(db, chat, now), post);
        }
    }
    return false;
}

Instant post_queue_next_due(Db *db, Instant now)
{
    Instant next = NEVER;
    for (int panels = 0; panels <= 1; panels++) {
        Instant due = sql_integer(
            db,
            "SELECT due_at FROM posts INDEXED BY posts_due"
            " WHERE (kind = 0) = ?1 AND due_at <> 0 AND due_at > ?2 ORDER BY due_at LIMIT 1",
            WITH(INT(panels), INT(now)));
        if (due)
            next = MIN(next, due);
    }
    return next;
}

void post_queue_defer_chat(Db *db, ChatId chat, Instant now, Instant until)
{
    sql_run(
        db,
        "UPDATE posts SET due_at = ?3 WHERE chat = ?1 AND kind <> 0 AND due_at BETWEEN 1 AND ?2",
        WITH(INT(chat), INT(now), INT(until)));
}

void post_queue_defer_topic(Db *db, ChatId chat, int64_t topic, Instant until)
{
    sql_run(
        db,
        "UPDATE posts SET due_at = ?3 WHERE chat = ?1 AND topic = ?2 AND kind <> 0 AND due_at > 0",
        WITH(INT(chat), INT(topic), INT(until)));
}

void post_queue_rest_panels(Db *db, ChatId chat, Instant until)
{
    sql_run(db, "UPDATE posts SET rest_until = ?2 WHERE chat = ?1 AND kind = 0",
            WITH(INT(chat), INT(until)));
}

void post_queue_revive(Db *db, ChatId chat, Instant now)
{
    sql_run(db, "UPDATE posts SET due_at = ?2 WHERE chat = ?1 AND kind <> 0 AND due_at > ?2",
            WITH(INT(chat), INT(now)));
}
