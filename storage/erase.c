#include "storage/erase.h"

#include "storage/chats.h"
#include "storage/posts.h"
#include "storage/receipts.h"
#include "storage/sql.h"

void erase_book(Db *db, ChatId chat)
{
    const SqlValue *which = WITH(INT(chat));
    sql_run(db, "DELETE FROM entries WHERE chat = ?1", which);
    sql_run(db, "DELETE FROM tallies WHERE chat = ?1", which);
    sql_run(db, "DELETE FROM games WHERE chat = ?1 AND ended_at <> 0", which);
}

static void erase_private_chat(Db *db, int64_t user_id)
{
    Chat own;
    if (!chats_find(db, user_id, &own))
        return;
    erase_book(db, own.id);
    sql_run(db, "DELETE FROM games WHERE chat = ?1", WITH(INT(own.id)));
    sql_run(db, "DELETE FROM chats WHERE id = ?1", WITH(INT(own.id)));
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
    /* Anyone's note that is still unsent may name them. */
    sql_run(
        db,
        "DELETE FROM posts WHERE person = ?1"
        " OR kind = ?2 AND chat IN (SELECT chat FROM members WHERE person = ?1)"
        " AND (instr(text, nullif(?3, '')) OR instr(text, nullif(?4, '')))",
        WITH(INT(person->id), INT(POST_NOTE), TEXT(person->app_name), TEXT(person->chosen_name)));
}

void erase_person(Db *db, const Person *person, Instant now)
{
    erase_private_chat(db, person->user_id);
    erase_posts(db, person, now);
    sql_run(db, "DELETE FROM members WHERE person = ?1", WITH(INT(person->id)));
    receipts_forget_answers(db);
    people_save(db, &(Person){.id = person->id});
}
