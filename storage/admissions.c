#include "storage/admissions.h"

#include "storage/db/sql.h"

GArray *admissions_with(Db *db, Access access)
{
    return sql_integers(db, "SELECT id FROM chats WHERE access = ?1 AND access <> 0 ORDER BY id",
                        WITH(INT(access)));
}

#define KNOWN_CHATS                                                                                \
    " FROM chats WHERE NOT is_erased"                                                              \
    " AND (access <> 0 OR EXISTS (SELECT 1 FROM members WHERE chat = id))"

GArray *admissions_known(Db *db, int64_t skip, int count)
{
    return sql_integers(
        db, "SELECT id" KNOWN_CHATS " ORDER BY access <> ?1, is_private, id LIMIT ?2 OFFSET ?3",
        WITH(INT(ACCESS_WAITING), INT(count), INT(skip)));
}

int admissions_count_known(Db *db)
{
    return (int)sql_integer(db, "SELECT count(*)" KNOWN_CHATS, NULL);
}

int admissions_count_turned_away(Db *db, Instant since)
{
    return (int)sql_integer(
        db, "SELECT count(*) FROM chats WHERE turned_away_at > ?1 AND turned_away_at <> 0",
        WITH(INT(since)));
}

int admissions_count_asked(Db *db, Instant since)
{
    return (int)sql_integer(db, "SELECT count(*) FROM chats WHERE asked_at > ?1 AND asked_at <> 0",
                            WITH(INT(since)));
}

int admissions_count_brought(Db *db, int64_t user_id)
{
    return (int)sql_integer(db,
                            "SELECT count(*) FROM chats WHERE brought_by = ?1 AND brought_by <> 0",
                            WITH(INT(user_id)));
}

bool admissions_has_asked(Db *db, int64_t user_id)
{
    return sql_integer(
        db, "SELECT 1 FROM chats WHERE brought_by = ?1 AND brought_by <> 0 AND access IN (?2, ?3)",
        WITH(INT(user_id), INT(ACCESS_WAITING), INT(ACCESS_SHUT_OUT)));
}

bool admissions_spend_invitation(Db *db, int64_t serial)
{
    return sql_run(db, "INSERT OR IGNORE INTO spent_invitations VALUES (?1)", WITH(INT(serial)));
}

void admissions_note_departure(Db *db, ChatId group, int64_t user_id)
{
    sql_run(db, "INSERT OR IGNORE INTO departures VALUES (?1, ?2)", WITH(INT(group), INT(user_id)));
}

void admissions_note_return(Db *db, ChatId group, int64_t user_id)
{
    sql_run(db, "DELETE FROM departures WHERE chat = ?1 AND user_id = ?2",
            WITH(INT(group), INT(user_id)));
}

bool admissions_has_departed(Db *db, ChatId group, int64_t user_id)
{
    return sql_integer(db, "SELECT 1 FROM departures WHERE chat = ?1 AND user_id = ?2",
                       WITH(INT(group), INT(user_id)));
}

void admissions_carry_over(Db *from, Db *to)
{
    g_autoptr(GArray) decided = sql_integers(
        from, "SELECT id FROM chats WHERE access > ?1 AND access <> 0", WITH(INT(ACCESS_WAITING)));
    for (guint i = 0; i < decided->len; i++) {
        Chat latest;
        Chat chat;
        if (!chats_load(from, g_array_index(decided, ChatId, i), &latest))
            continue;
        if (!chats_find(to, latest.telegram_id, &chat) &&
            !chats_find(to, latest.former_id, &chat)) {
            chat = latest;
            chat.id = 0;
        }
        chat.access = latest.access;
        chats_save(to, &chat);
    }
    g_autoptr(GArray) spent = sql_integers(from, "SELECT serial FROM spent_invitations", NULL);
    for (guint i = 0; i < spent->len; i++)
        admissions_spend_invitation(to, g_array_index(spent, int64_t, i));
    sql_run(to, "UPDATE daemon SET host_user = ?1 WHERE ?1 <> 0",
            WITH(INT(sql_integer(from, "SELECT host_user FROM daemon", NULL))));
}
