#include "storage/chats.h"

#include "storage/book/entries.h"
#include "storage/book/tallies.h"
#include "storage/db/sql.h"

static const Field FIELDS[] = {
    KEY_FIELD(Chat, id),
    KEY_FIELD(Chat, telegram_id),
    KEY_FIELD(Chat, former_id),
    FIELD(Chat, is_private),
    FIELD(Chat, title),
    KEY_FIELD(Chat, access),
    KEY_FIELD(Chat, brought_by),
    KEY_FIELD(Chat, asked_at),
    FIELD(Chat, greeted),
    FIELD(Chat, language),
    FIELD_AS(Chat, rules.text, "rules"),
    FIELD(Chat, level),
    FIELD(Chat, pictures),
    FIELD(Chat, pins),
    FIELD(Chat, pin_refused_at),
    FIELD(Chat, numbers_messages),
    FIELD(Chat, quiet_offered),
    FIELD(Chat, zone_asked),
    FIELD(Chat, hides_ladder),
    FIELD(Chat, hides_year),
    KEY_FIELD(Chat, posts_puzzle),
    FIELD(Chat, puzzle_topic),
    FIELD(Chat, puzzle_posted),
    FIELD(Chat, year_told),
    FIELD_AS(Chat, quiet.zone, "zone"),
    FIELD_AS(Chat, quiet.from, "quiet_from"),
    FIELD_AS(Chat, quiet.until, "quiet_until"),
    FIELD(Chat, reminder_minutes),
    FIELD(Chat, patience_minutes),
    KEY_FIELD(Chat, turned_away_at),
    FIELD(Chat, budget_at),
    FIELD(Chat, traffic_at),
    FIELD(Chat, replies_at),
    FIELD(Chat, hold_until),
    FIELD(Chat, is_muted),
    KEY_FIELD(Chat, is_erased),
};
static const Mapping CHATS = MAPPING("chats", Chat, FIELDS);

enum { DEFAULT_REMINDER_MINUTES = 6 * 60 };

Chat chat_new(int64_t telegram_id)
{
    return (Chat){
        .telegram_id = telegram_id,
        .level = CPU_USUAL_LEVEL,
        .pins = true,
        .reminder_minutes = DEFAULT_REMINDER_MINUTES,
    };
}

bool chats_load(Db *db, ChatId id, Chat *chat)
{
    return sql_load(db, &CHATS, chat, "id = ?1", WITH(INT(id)));
}

bool chats_find(Db *db, int64_t telegram_id, Chat *chat)
{
    return sql_load(db, &CHATS, chat, "telegram_id = ?1", WITH(INT(telegram_id))) ||
           sql_load(db, &CHATS, chat, "former_id = ?1 AND former_id <> 0", WITH(INT(telegram_id)));
}

void chats_save(Db *db, Chat *chat)
{
    sql_save(db, &CHATS, chat);
}

void chats_move_present(Db *db, ChatId from, ChatId to)
{
    const SqlValue *both = WITH(INT(from), INT(to));
    sql_run(db, "UPDATE games SET chat = ?2 WHERE chat = ?1 AND ended_at = 0", both);
    sql_run(db, "UPDATE tournaments SET chat = ?2 WHERE chat = ?1 AND ended_at = 0", both);
    sql_run(db, "UPDATE pads SET chat = ?2 WHERE chat = ?1 AND ended_at = 0", both);
    sql_run(db, "UPDATE posts SET chat = ?2 WHERE chat = ?1", both);
    sql_run(db, "UPDATE joins SET chat = ?2 WHERE chat = ?1", both);
    sql_run(db, "UPDATE OR IGNORE members SET chat = ?2 WHERE chat = ?1", both);
    sql_run(db, "UPDATE OR IGNORE departures SET chat = ?2 WHERE chat = ?1", both);
}

void chats_absorb(Db *db, ChatId kept, ChatId other)
{
    chats_move_present(db, other, kept);
    const SqlValue *both = WITH(INT(kept), INT(other));
    sql_run(db, "UPDATE games SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE tournaments SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE pads SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE removals SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE removed_entries SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE seasons SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE imports SET chat = ?1 WHERE chat = ?2", both);
    sql_run(db, "UPDATE OR IGNORE puzzle_streaks SET chat = ?1 WHERE chat = ?2", both);
    entries_move(db, other, kept);
    sql_run(db, "DELETE FROM chats WHERE id = ?1", WITH(INT(other)));
}

void chats_leave_topic(Db *db, ChatId chat, int64_t topic)
{
    const SqlValue *place = WITH(INT(chat), INT(topic));
    sql_run(db, "UPDATE games SET topic = 0 WHERE chat = ?1 AND topic = ?2 AND ended_at = 0",
            place);
    sql_run(db, "UPDATE tournaments SET topic = 0 WHERE chat = ?1 AND topic = ?2 AND ended_at = 0",
            place);
    sql_run(db, "UPDATE chats SET puzzle_topic = 0 WHERE id = ?1 AND puzzle_topic = ?2", place);
    sql_run(db, "UPDATE pads SET topic = 0 WHERE chat = ?1 AND topic = ?2 AND ended_at = 0", place);
}

GArray *chats_to_tell_of_year(Db *db, int year)
{
    return sql_integers(
        db,
        "SELECT id FROM chats WHERE NOT is_private AND NOT is_erased AND year_told < ?1"
        " AND EXISTS (SELECT 1 FROM tallies WHERE chat = chats.id AND book IN " EVERY_BOOK
        " AND period = ?1)",
        WITH(INT(year)));
}

GArray *chats_posting_puzzle(Db *db)
{
    return sql_integers(db, "SELECT id FROM chats WHERE posts_puzzle", NULL);
}
