#include "storage/erase.h"

#include "storage/book/imports.h"
#include "storage/book/joins.h"
#include "storage/book/ratings.h"
#include "storage/book/refilings.h"
#include "storage/book/removals.h"
#include "storage/db/sql.h"
#include "storage/erasure_log.h"
#include "storage/match/games.h"
#include "storage/members.h"
#include "storage/posts.h"
#include "storage/receipts.h"

enum { ROWS_AT_ONCE = 25, LEFTOVERS_AT_ONCE = 1000 };

#define KEEP_STRANGERS DAYS(30)
#define KEEP_MENUS DAYS(30)
#define KEEP_PANELS DAYS(2)

static void leave_behind(Db *db, ChatId id)
{
    /* No chat of Telegram's has such an id. */
    chats_save(db, &(Chat){.id = id, .telegram_id = INT64_MIN + id, .is_erased = true});
    sql_run(db, "DELETE FROM ladders WHERE chat = ?1", WITH(INT(id)));
    sql_run(db, "DELETE FROM removed_entries WHERE chat = ?1", WITH(INT(id)));
    sql_run(db, "DELETE FROM imports WHERE chat = ?1", WITH(INT(id)));
    sql_run(db, "DELETE FROM seasons WHERE chat = ?1", WITH(INT(id)));
    refilings_finish(db, id);
}

/* Their names were kept only for the book, unless an open pad or tournament has them. */
static void forget_guests(Db *db, ChatId chat)
{
    g_autoptr(GArray) guests = sql_integers(
        db,
        "WITH RECURSIVE needed(person) AS (SELECT person FROM pads CROSS JOIN pad_players"
        " ON pad = id WHERE chat = ?1 AND ended_at = 0"
        " UNION SELECT person FROM tournaments CROSS JOIN entrants ON tournament = id"
        " WHERE chat = ?1 AND ended_at = 0 UNION SELECT kept FROM needed"
        " JOIN joins USING (person) WHERE chat = ?1 AND state = ?2)"
        " SELECT id FROM members CROSS JOIN people ON id = person WHERE chat = ?1 AND user_id = 0"
        " AND id NOT IN needed",
        WITH(INT(chat), INT(JOIN_MADE)));
    for (guint i = 0; i < guests->len; i++)
        members_delete_guest(db, g_array_index(guests, PersonId, i));
}

void erase_book(Db *db, Chat *chat, Instant now)
{
    ChatId old = chat->id;
    erasure_log_note_book(db, chat, now);
    leave_behind(db, old);
    chat->id = 0;
    chats_save(db, chat);
    chats_move_present(db, old, chat->id);
    forget_guests(db, chat->id);
    /* Unsent notes and typed lines may name its guests. */
    sql_run(db, "DELETE FROM posts WHERE chat = ?1 AND (kind = ?2 OR text <> '')",
            WITH(INT(chat->id), INT(POST_BULLETIN)));
    receipts_forget_answers(db);
    sql_run(
        db,
        "UPDATE people SET private_chat = ?2 WHERE user_id = ?3 AND user_id <> 0 AND private_chat = ?1",
        WITH(INT(old), INT(chat->id), INT(chat->telegram_id)));
}

static void erase_private_chat(Db *db, int64_t user_id)
{
    Chat own;
    if (!chats_find(db, user_id, &own))
        return;
    sql_run(db, "DELETE FROM games WHERE chat = ?1 AND ended_at = 0", WITH(INT(own.id)));
    sql_run(db, "DELETE FROM posts WHERE chat = ?1", WITH(INT(own.id)));
    sql_run(db, "DELETE FROM pads WHERE chat = ?1 AND ended_at = 0", WITH(INT(own.id)));
    forget_guests(db, own.id);
    leave_behind(db, own.id);
}

static void erase_posts(Db *db, const Person *person, Instant now)
{
    g_autoptr(GArray) menus =
        sql_integers(db, "SELECT id FROM posts WHERE person = ?1 AND kind = ?2",
                     WITH(INT(person->id), INT(POST_MENU)));
    for (guint i = 0; i < menus->len; i++) {
        Post menu;
        if (posts_load(db, g_array_index(menus, PostId, i), &menu))
            posts_retire(db, &menu, now);
    }
    /* Anyone's unsent note or typed line may name them, and so may a question to the host. */
    sql_run(db,
            "DELETE FROM posts WHERE person = ?1"
            " OR (kind = ?2 OR chat IN (SELECT chat FROM members WHERE person = ?1))"
            " AND (instr(lower(text), lower(nullif(?3, '')))"
            " OR instr(lower(text), lower(nullif(?4, ''))))",
            WITH(INT(person->id), INT(POST_BULLETIN), TEXT(person->app_name),
                 TEXT(person->chosen_name)));
}

static void erase_record(Db *db, const Person *person, Instant now)
{
    erasure_log_note_person(db, person->id, now);
    if (person->user_id)
        erase_private_chat(db, person->user_id);
    sql_run(db, "UPDATE chats SET brought_by = 0 WHERE brought_by = ?1 AND brought_by <> 0",
            WITH(INT(person->user_id)));
    erase_posts(db, person, now);
    imports_forget_drafts_near(db, person->id);
    sql_run(db, "DELETE FROM import_names WHERE person = ?1", WITH(INT(person->id)));
    sql_run(db, "DELETE FROM members WHERE person = ?1", WITH(INT(person->id)));
    sql_run(db, "DELETE FROM puzzle_tries WHERE person = ?1", WITH(INT(person->id)));
    sql_run(db, "DELETE FROM grades WHERE person = ?1", WITH(INT(person->id)));
    sql_run(db, "DELETE FROM queue WHERE person = ?1", WITH(INT(person->id)));
    sql_run(db, "UPDATE pad_players SET typed = '' WHERE person = ?1", WITH(INT(person->id)));
    people_save(db, &(Person){.id = person->id});
}

/* An account may be someone's own in another group, or still be playing. */
static bool is_in_use(Db *db, const Person *joined)
{
    g_autoptr(GArray) games = games_played_by(db, joined->id);
    return games->len ||
           sql_integer(db,
                       "SELECT 1 FROM members m JOIN chats ON id = chat WHERE person = ?1"
                       " AND NOT is_private AND NOT EXISTS (SELECT 1 FROM joins WHERE person = ?1"
                       " AND chat = m.chat AND state = ?2 AND decided_at >= acted_at)",
                       WITH(INT(joined->id), INT(JOIN_MADE)));
}

void erase_person(Db *db, const Person *person, Instant now)
{
    g_autoptr(GArray) others = joins_records_of(db, person->id);
    for (guint i = 0; i < others->len; i++) {
        Person other;
        if (people_load(db, g_array_index(others, PersonId, i), &other) &&
            (!other.user_id || !is_in_use(db, &other)))
            erase_record(db, &other, now);
    }
    erase_record(db, person, now);
    receipts_forget_answers(db);
}

static ChatId erased_chat(Db *db)
{
    return sql_integer(db, "SELECT id FROM chats WHERE is_erased LIMIT 1", NULL);
}

bool erase_is_under_way(Db *db)
{
    return erased_chat(db) != 0;
}

void erase_some_more(Db *db)
{
    static const char *const STEPS[] = {
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE chat = ?1 LIMIT ?2)",
        "DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE chat = ?1 LIMIT ?2)",
        "DELETE FROM pads WHERE id IN (SELECT id FROM pads WHERE chat = ?1 LIMIT ?2)",
        "DELETE FROM tournaments WHERE id IN (SELECT id FROM tournaments WHERE chat = ?1 LIMIT ?2)",
        ("DELETE FROM tallies WHERE (chat, book, period, rival_first, rival_second, first, second)"
         " IN (SELECT chat, book, period, rival_first, rival_second, first, second FROM tallies"
         " WHERE chat = ?1 LIMIT ?2)"),
    };
    ChatId chat = erased_chat(db);
    int deleted = 0;
    for (size_t i = 0; chat && i < G_N_ELEMENTS(STEPS); i++)
        deleted += sql_run(db, STEPS[i], WITH(INT(chat), INT(ROWS_AT_ONCE)));
    if (chat && !ratings_forget_shares(db, chat) && !deleted) {
        sql_run(db, "DELETE FROM chats WHERE id = ?1", WITH(INT(chat)));
        erasure_log_scrub_again(db);
    }
}

void erase_leftovers(Db *db, Instant now)
{
    /* A chat that was once allowed has members, and keeps its settings. */
    sql_run(db,
            "DELETE FROM chats WHERE id IN (SELECT id FROM chats"
            " WHERE turned_away_at <> 0 AND turned_away_at < ?1 AND access IN (?3, ?4)"
            " AND NOT EXISTS (SELECT 1 FROM members WHERE chat = chats.id)"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE chat = chats.id)"
            " AND NOT EXISTS (SELECT 1 FROM entries WHERE chat = chats.id) LIMIT ?2)",
            WITH(INT(now - KEEP_STRANGERS), INT(LEFTOVERS_AT_ONCE), INT(ACCESS_UNDECIDED),
                 INT(ACCESS_WAITING)));
    sql_run(db,
            "DELETE FROM posts WHERE id IN (SELECT id FROM posts"
            " WHERE kind IN (?1, ?6) AND queued_at < ?2 OR kind = ?3 AND queued_at < ?4 LIMIT ?5)",
            WITH(INT(POST_MENU), INT(now - KEEP_MENUS), INT(POST_PANEL), INT(now - KEEP_PANELS),
                 INT(LEFTOVERS_AT_ONCE), INT(POST_BULLETIN)));
    removals_purge(db, now);
    imports_forget_old_drafts(db, now);
}
