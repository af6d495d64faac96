#include "storage/posts.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    KEY_FIELD(Post, id),          KEY_FIELD(Post, kind),       KEY_FIELD(Post, chat),
    FIELD(Post, topic),           KEY_FIELD(Post, game),       FIELD(Post, round),
    FIELD(Post, person),          FIELD(Post, page),           FIELD(Post, text),
    FIELD(Post, label),           FIELD(Post, tap_id),         FIELD(Post, message_id),
    FIELD(Post, is_picture),      FIELD(Post, wanted),         FIELD(Post, shown),
    FIELD(Post, anew_version),    FIELD(Post, alert_version),  FIELD(Post, text_only),
    FIELD(Post, failures),        FIELD(Post, queued_at),      FIELD(Post, due_at),
    FIELD(Post, rest_until),      FIELD(Post, digest),         FIELD(Post, is_pinned),
    FIELD(Post, buried),          KEY_FIELD(Post, expires_at), FIELD(Post, urgency),
    FIELD(Post, turns_shown),     FIELD(Post, is_reminder),    FIELD(Post, is_for_all),
    FIELD(Post, answers_command),
};
static const Mapping POSTS = MAPPING("posts", Post, FIELDS);

bool posts_load(Db *db, PostId id, Post *post)
{
    return sql_load(db, &POSTS, post, "id = ?1", WITH(INT(id)));
}

Post posts_table(Db *db, ChatId chat, int64_t topic, GameId game, int round)
{
    Post post;
    if (sql_load(db, &POSTS, &post, "game = ?1 AND game <> 0 AND kind = ?2 AND round = ?3",
                 WITH(INT(game), INT(POST_TABLE), INT(round))))
        return post;
    return (Post){.kind = POST_TABLE, .chat = chat, .topic = topic, .game = game, .round = round};
}

Post posts_hand(Db *db, ChatId chat, GameId game, PersonId person)
{
    Post post;
    if (sql_load(db, &POSTS, &post, "game = ?1 AND game <> 0 AND kind = ?2 AND person = ?3",
                 WITH(INT(game), INT(POST_HAND), INT(person))))
        return post;
    return (Post){.kind = POST_HAND, .chat = chat, .game = game, .person = person};
}

Post posts_scoreboard(Db *db, ChatId chat, int64_t topic, const char *page)
{
    Post post;
    if (sql_load(db, &POSTS, &post, "chat = ?1 AND kind IN (?2, ?3) AND page = ?4",
                 WITH(INT(chat), INT(POST_SCOREBOARD), INT(POST_BULLETIN), TEXT(page))))
        return post;
    post = (Post){.kind = POST_SCOREBOARD, .chat = chat, .topic = topic};
    g_strlcpy(post.page, page, sizeof post.page);
    return post;
}

Post posts_panel(Db *db, ChatId chat, int64_t topic, PersonId person, GameId game)
{
    Post post;
    if (sql_load(db, &POSTS, &post,
                 "chat = ?1 AND topic = ?2 AND kind = ?3 AND person = ?4 AND (?5 IN (0, game)"
                 " OR NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND ended_at = 0))"
                 " ORDER BY game = ?5 DESC",
                 WITH(INT(chat), INT(topic), INT(POST_PANEL), INT(person), INT(game))))
        return post;
    return (Post){.kind = POST_PANEL, .chat = chat, .topic = topic, .person = person};
}

Post posts_personal(Db *db, PostKind kind, ChatId chat, int64_t topic, PersonId person)
{
    Post post;
    if (sql_load(db, &POSTS, &post,
                 "chat = ?1 AND topic = ?2 AND kind = ?3 AND person = ?4 ORDER BY id DESC",
                 WITH(INT(chat), INT(topic), INT(kind), INT(person))))
        return post;
    return (Post){.kind = kind, .chat = chat, .topic = topic, .person = person};
}

bool posts_find_panel(Db *db, ChatId chat, PersonId person, int64_t message_id, Post *post)
{
    return sql_load(db, &POSTS, post,
                    "chat = ?1 AND kind = ?2 AND person = ?3 AND message_id = ?4 AND ?4 <> 0",
                    WITH(INT(chat), INT(POST_PANEL), INT(person), INT(message_id)));
}

bool posts_find_message(Db *db, ChatId chat, int64_t message_id, Post *post)
{
    return sql_load(db, &POSTS, post,
                    "chat = ?1 AND kind <> ?2 AND urgency <> ?4 AND message_id = ?3 AND ?3 <> 0",
                    WITH(INT(chat), INT(POST_PANEL), INT(message_id), INT(URGENCY_CLEAN_UP)));
}

void posts_save(Db *db, Post *post)
{
    sql_save(db, &POSTS, post);
}

void posts_delete(Db *db, PostId id)
{
    sql_run(db, "DELETE FROM posts WHERE id = ?1", WITH(INT(id)));
}

void posts_revive(Db *db, ChatId chat, Instant now)
{
    sql_run(db, "UPDATE posts SET due_at = ?2 WHERE chat = ?1 AND kind <> 0 AND due_at > ?2",
            WITH(INT(chat), INT(now)));
}

static Urgency urgency_of(const Post *post, Showing showing)
{
    if (showing >= SHOW_AS_NOTICE)
        return URGENCY_NOTICE;
    if (post_is_chore(post))
        return URGENCY_CLEAN_UP;
    return post_is_reply(post) || post->kind == POST_PANEL ? URGENCY_ASKED : URGENCY_LIVE;
}

void posts_want(Db *db, Post *post, Showing showing, Instant now)
{
    /* A new post must not overtake those that were put off. */
    if (!post->id && post->kind != POST_PANEL)
        posts_revive(db, post->chat, now);
    Urgency urgency = urgency_of(post, showing);
    post->urgency = post->wanted == post->shown ? urgency : MIN(post->urgency, urgency);
    if (post->wanted == post->shown)
        post->queued_at = now;
    post->wanted++;
    if (showing != SHOW_IN_PLACE)
        post->anew_version = post->wanted;
    if (showing >= SHOW_WITH_ALERT) {
        post->alert_version = post->wanted;
        post->is_reminder = showing == SHOW_AS_REMINDER;
    }
    post->due_at = post->due_at ? MIN(post->due_at, now) : now;
    posts_save(db, post);
}

#define HANDS_OF_GAME "game = ?1 AND game <> 0 AND kind IN (?3, ?4) AND page = ''"

bool posts_want_hands(Db *db, GameId game, Instant now)
{
    return sql_run(db,
                   "UPDATE posts SET wanted = wanted + 1, queued_at = iif(due_at, queued_at, ?2),"
                   " urgency = iif(due_at, min(urgency, ?5), ?5), due_at = iif(due_at, due_at, ?2)"
                   " WHERE " HANDS_OF_GAME,
                   WITH(INT(game), INT(now), INT(POST_PANEL), INT(POST_HAND), INT(URGENCY_HAND)));
}

void posts_want_scoreboards(Db *db, ChatId chat, Instant now)
{
    g_autoptr(GArray) scoreboards =
        sql_load_all(db, &POSTS, "chat = ?1 AND kind = ?2", WITH(INT(chat), INT(POST_SCOREBOARD)));
    for (guint i = 0; i < scoreboards->len; i++)
        posts_want(db, &g_array_index(scoreboards, Post, i), SHOW_IN_PLACE, now);
}

void posts_hurry_hand(Db *db, GameId game, PersonId person, Instant now)
{
    /* In a private chat it is all that its player has of the table. */
    sql_run(db,
            "UPDATE posts SET urgency = min(urgency, iif(kind = ?3, ?6, ?7)),"
            " due_at = min(due_at, ?2) WHERE " HANDS_OF_GAME " AND person = ?5",
            WITH(INT(game), INT(now), INT(POST_PANEL), INT(POST_HAND), INT(person),
                 INT(URGENCY_TURN_HAND), INT(URGENCY_LIVE)));
}

void posts_doubt_unsent(Db *db)
{
    sql_run(db,
            "UPDATE posts INDEXED BY posts_due SET digest = 0 WHERE due_at <> 0 AND digest <> 0",
            NULL);
}

void posts_add_chore(Db *db, PostKind chore, const Post *post, int64_t message_id, Instant now)
{
    Post added = {
        .kind = chore,
        .chat = post->chat,
        .topic = post->topic,
        .person = post->kind == POST_PANEL ? post->person : NOBODY,
        .message_id = message_id,
    };
    if (message_id)
        posts_want(db, &added, SHOW_IN_PLACE, now);
}

void posts_bury_tables(Db *db, ChatId chat, int64_t topic, int64_t message_id)
{
    sql_run(db,
            "UPDATE posts SET buried = min(max(buried + 1, ?4 - message_id), 1000)"
            " WHERE chat = ?1 AND topic = ?2 AND kind IN (?3, ?5) AND message_id <> 0"
            " AND (?4 = 0 OR ?4 > message_id)",
            WITH(INT(chat), INT(topic), INT(POST_TABLE), INT(message_id), INT(POST_SCOREBOARD)));
}

Instant posts_next_expiry(Db *db)
{
    Instant next = sql_integer(db, "SELECT min(expires_at) FROM posts WHERE expires_at <> 0", NULL);
    return next ? next : NEVER;
}

bool posts_find_expired(Db *db, Instant now, Post *post)
{
    return sql_load(db, &POSTS, post, "expires_at <> 0 AND expires_at <= ?1", WITH(INT(now)));
}

void posts_retire(Db *db, const Post *post, Instant now)
{
    posts_delete(db, post->id);
    posts_add_chore(db, POST_DELETE, post, post->message_id, now);
}

static void retire_each(Db *db, const GArray *posts, Instant now)
{
    for (guint i = 0; i < posts->len; i++)
        posts_retire(db, &g_array_index(posts, Post, i), now);
}

void posts_retire_endings(Db *db, GameId game, Instant now)
{
    g_autoptr(GArray) endings = sql_load_all(db, &POSTS, "game = ?1 AND game <> 0 AND kind = ?2",
                                             WITH(INT(game), INT(POST_ENDING)));
    retire_each(db, endings, now);
}

void posts_retire_game(Db *db, GameId game, Instant now)
{
    g_autoptr(GArray) posts = sql_load_all(db, &POSTS, "game = ?1 AND game <> 0", WITH(INT(game)));
    retire_each(db, posts, now);
}

bool posts_offer_a_tap(Db *db, ChatId chat, int64_t topic)
{
    return sql_integer(db,
                       "SELECT 1 FROM posts WHERE chat = ?1 AND topic = ?2"
                       " AND (kind IN (?3, ?4, ?5, ?6) OR due_at AND kind IN (?7, ?8, ?9))",
                       WITH(INT(chat), INT(topic), INT(POST_MENU), INT(POST_TABLE),
                            INT(POST_SCOREBOARD), INT(POST_HAND), INT(POST_NOTE),
                            INT(POST_BULLETIN), INT(POST_ENDING)));
}

GArray *posts_menus(Db *db, ChatId chat)
{
    return sql_load_all(db, &POSTS, "chat = ?1 AND kind IN (?2, ?3) AND page <> ''",
                        WITH(INT(chat), INT(POST_MENU), INT(POST_PANEL)));
}

int posts_count_notes(Db *db, ChatId chat, PersonId person)
{
    return (int)sql_integer(
        db, "SELECT count(*) FROM posts WHERE chat = ?1 AND kind = ?2 AND person = ?3",
        WITH(INT(chat), INT(POST_NOTE), INT(person)));
}

void posts_drop_notes(Db *db, ChatId chat)
{
    sql_run(db, "DELETE FROM posts WHERE chat = ?1 AND kind = ?2", WITH(INT(chat), INT(POST_NOTE)));
}

void posts_renew_chat(Db *db, ChatId chat, Instant now)
{
    sql_run(db, "DELETE FROM posts WHERE chat = ?1 AND kind NOT IN (?2, ?3) AND message_id <> 0",
            WITH(INT(chat), INT(POST_TABLE), INT(POST_SCOREBOARD)));
    sql_run(db,
            "UPDATE posts SET message_id = 0, buried = 0, wanted = wanted + 1, queued_at = ?2,"
            " due_at = ?2 WHERE chat = ?1",
            WITH(INT(chat), INT(now)));
}

void posts_leave_topic(Db *db, ChatId chat, int64_t topic, Instant now)
{
    sql_run(db, "DELETE FROM posts WHERE chat = ?1 AND topic = ?2 AND kind NOT IN (?3, ?4)",
            WITH(INT(chat), INT(topic), INT(POST_TABLE), INT(POST_SCOREBOARD)));
    sql_run(db,
            "UPDATE posts SET topic = 0, message_id = 0, wanted = wanted + 1, due_at = ?3"
            " WHERE chat = ?1 AND topic = ?2",
            WITH(INT(chat), INT(topic), INT(now)));
}

void posts_renew_all(Db *db, Instant now)
{
    /* What was still unsaid has probably been said since; and a table may have become a result,
     * which must not be deleted. */
    sql_run(db,
            "DELETE FROM posts WHERE kind <> ?2 AND (kind <> ?1 OR NOT EXISTS (SELECT 1 FROM games"
            " WHERE games.id = game AND games.round = posts.round AND ended_at = 0))",
            WITH(INT(POST_TABLE), INT(POST_SCOREBOARD)));
    sql_run(
        db,
        "UPDATE posts SET message_id = 0, buried = 0, wanted = wanted + 1, queued_at = ?1, due_at = ?1",
        WITH(INT(now)));
}

bool posts_has_file(Db *db, ChatId chat, const char *page)
{
    return sql_integer(db, "SELECT 1 FROM posts WHERE chat = ?1 AND kind = ?2 AND page = ?3",
                       WITH(INT(chat), INT(POST_FILE), TEXT(page)));
}

void posts_want_page(Db *db, const char *spelling, Instant now)
{
    g_autoptr(GArray) posts =
        sql_load_all(db, &POSTS, "kind <> ?2 AND instr(page || ' ', ?1 || ' ') = 1",
                     WITH(TEXT(spelling), INT(POST_NOTE)));
    for (guint i = 0; i < posts->len; i++)
        posts_want(db, &g_array_index(posts, Post, i), SHOW_IN_PLACE, now);
}
