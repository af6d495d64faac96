#include "storage/post_queue.h"

#include "storage/db/sql.h"

_Static_assert(POST_PANEL == 0, "these queries know panels by number");

static PostId first_of_chat(Db *db, ChatId chat, Urgency urgency, Instant due_by)
{
    return sql_integer(
        db,
        "SELECT id FROM posts INDEXED BY posts_by_chat WHERE chat = ?1 AND kind <> 0 AND urgency = ?2"
        " AND due_at BETWEEN 1 AND ?3 ORDER BY queued_at, id LIMIT 1",
        WITH(INT(chat), INT(urgency), INT(due_by)));
}

bool post_queue_next_of(Db *db, Urgency urgency, Instant due_by, LaneTest is_busy, void *context,
                        Post *post)
{
    Rows rows = sql_query(db,
                          "SELECT iif(kind = 0, id, 0), chat FROM posts INDEXED BY posts_due"
                          " WHERE urgency = ?1 AND due_at <> 0 AND due_at <= ?2 ORDER BY due_at",
                          WITH(INT(urgency), INT(due_by)));
    while (sql_next(&rows)) {
        PostId panel = sql_column(&rows, 0);
        ChatId chat = sql_column(&rows, 1);
        if (is_busy && is_busy(context, chat, panel))
            continue;
        sql_stop(&rows);
        return posts_load(db, panel ? panel : first_of_chat(db, chat, urgency, due_by), post);
    }
    return false;
}

bool post_queue_next(Db *db, Instant now, Post *post)
{
    for (Urgency urgency = 0; urgency < URGENCY_COUNT; urgency++) {
        if (post_queue_next_of(db, urgency, now, NULL, NULL, post))
            return true;
    }
    return false;
}

Instant post_queue_next_due(Db *db, Urgency urgency, Instant after)
{
    Instant due =
        sql_integer(db,
                    "SELECT due_at FROM posts INDEXED BY posts_due"
                    " WHERE urgency = ?1 AND due_at <> 0 AND due_at > ?2 ORDER BY due_at LIMIT 1",
                    WITH(INT(urgency), INT(after)));
    return due ? due : NEVER;
}

bool post_queue_table_waits(Db *db, ChatId chat, Instant since, Instant now)
{
    return sql_integer(
        db,
        "SELECT 1 FROM posts INDEXED BY posts_by_chat WHERE chat = ?1 AND urgency = ?2"
        " AND queued_at <= ?3 AND due_at BETWEEN 1 AND ?4",
        WITH(INT(chat), INT(URGENCY_LIVE), INT(since), INT(now)));
}

void post_queue_defer_alike(Db *db, const Post *post, Instant now, Instant until)
{
    sql_run(db,
            "UPDATE posts INDEXED BY posts_by_chat SET due_at = ?4"
            " WHERE chat = ?1 AND kind <> 0 AND urgency = ?2 AND due_at BETWEEN 1 AND ?3",
            WITH(INT(post->chat), INT(post->urgency), INT(now), INT(until)));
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
