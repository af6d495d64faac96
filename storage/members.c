#include "storage/members.h"

#include "storage/book/joins.h"
#include "storage/book/tallies.h"
#include "storage/db/sql.h"

static const Field MEMBER_FIELDS[] = {
    KEY_FIELD(Member, chat),  KEY_FIELD(Member, person),     FIELD(Member, present),
    FIELD(Member, acted_at),  FIELD(Member, commands_at),    FIELD(Member, taps_at),
    FIELD(Member, warned_at), FIELD(Member, obeyed_message), FIELD(Member, left_at),
    FIELD(Member, named_at),  FIELD(Member, name_checked),   FIELD(Member, confirmed_at),
    FIELD(Member, is_admin),
};
static const Mapping MEMBERS = MAPPING("members", Member, MEMBER_FIELDS);

Member members_load(Db *db, ChatId chat, PersonId person)
{
    Member member;
    if (!sql_load(db, &MEMBERS, &member, "chat = ?1 AND person = ?2", WITH(INT(chat), INT(person))))
        member = (Member){.chat = chat, .person = person};
    return member;
}

void members_save(Db *db, const Member *member)
{
    sql_put(db, &MEMBERS, member);
}

Member members_load_allowance(Db *db, ChatId chat, PersonId person)
{
    Member member = members_load(db, chat, person);
    Rows rows = sql_query(
        db, "SELECT max(commands_at), max(taps_at), max(warned_at) FROM members WHERE person = ?1",
        WITH(INT(person)));
    while (sql_next(&rows)) {
        member.commands_at = sql_column(&rows, 0);
        member.taps_at = sql_column(&rows, 1);
        member.warned_at = sql_column(&rows, 2);
    }
    return member;
}

GArray *members_groups_of(Db *db, PersonId person)
{
    return sql_integers(db,
                        "SELECT chat FROM members JOIN chats ON chats.id = chat"
                        " WHERE person = ?1 AND present AND NOT is_private",
                        WITH(INT(person)));
}

GArray *members_chats_of(Db *db, PersonId person)
{
    return sql_integers(db, "SELECT chat FROM members WHERE person = ?1", WITH(INT(person)));
}

#define PEOPLE_OF_CHAT                                                                             \
    "SELECT person FROM members m CROSS JOIN people ON id = person WHERE chat = ?1"
#define NOT_JOINED                                                                                 \
    " AND NOT EXISTS (SELECT 1 FROM joins WHERE person = m.person AND chat = ?1 AND state = 1)"

_Static_assert(JOIN_MADE == 1, "these queries know it by number");

GArray *members_ever(Db *db, ChatId chat)
{
    return sql_integers(db, PEOPLE_OF_CHAT " ORDER BY person", WITH(INT(chat)));
}

GArray *members_listed(Db *db, ChatId chat)
{
    return sql_integers(db, PEOPLE_OF_CHAT " AND left_at = 0" NOT_JOINED " ORDER BY person",
                        WITH(INT(chat)));
}

GArray *members_guests(Db *db, ChatId chat)
{
    return sql_integers(db, PEOPLE_OF_CHAT " AND user_id = 0" NOT_JOINED " ORDER BY person",
                        WITH(INT(chat)));
}

bool members_has_any(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT 1 FROM members WHERE chat = ?1", WITH(INT(chat)));
}

bool members_has(Db *db, ChatId chat, PersonId person)
{
    return sql_integer(db, PEOPLE_OF_CHAT " AND person = ?2", WITH(INT(chat), INT(person)));
}

bool members_is_listed(Db *db, ChatId chat, PersonId person)
{
    return sql_integer(db, PEOPLE_OF_CHAT " AND person = ?2 AND left_at = 0" NOT_JOINED,
                       WITH(INT(chat), INT(person)));
}

GArray *members_namesakes(Db *db, ChatId chat, const Person *person)
{
    /* A long name is cut where it is shown. */
    return sql_integers(db,
                        PEOPLE_OF_CHAT
                        " AND substr(iif(chosen_name = '', app_name, chosen_name), 1, 19)"
                        " = substr(?2, 1, 19) AND (user_id = 0) = ?3" NOT_JOINED
                        " ORDER BY named_at, person",
                        WITH(INT(chat), TEXT(person_name(person)), INT(!person->user_id)));
}

void members_confirm(Db *db, ChatId chat, int64_t user_id, Instant now)
{
    sql_run(db,
            "UPDATE members SET confirmed_at = ?3 WHERE chat = ?1"
            " AND person = (SELECT id FROM people WHERE user_id = ?2 AND user_id <> 0)",
            WITH(INT(chat), INT(user_id), INT(now)));
}

void members_note_new_name(Db *db, PersonId person, Instant now)
{
    sql_run(db, "UPDATE members SET named_at = ?2, name_checked = 0 WHERE person = ?1",
            WITH(INT(person), INT(now)));
}

void members_forget_messages(Db *db, ChatId chat)
{
    sql_run(db, "UPDATE members SET obeyed_message = 0 WHERE chat = ?1", WITH(INT(chat)));
}

void members_forget_idle_guests(Db *db, ChatId chat, Instant now)
{
    /* While the book is being refiled, its tallies do not yet name everyone who is in it. */
    g_autoptr(GArray) guests = sql_integers(
        db,
        PEOPLE_OF_CHAT
        " AND user_id = 0 AND acted_at < ?2 AND NOT EXISTS (SELECT 1 FROM refilings WHERE chat = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM pad_players WHERE person = m.person)"
        " AND NOT EXISTS (SELECT 1 FROM tournaments t CROSS JOIN entrants e ON tournament = t.id"
        "  WHERE t.chat = ?1 AND e.person = m.person)"
        " AND NOT EXISTS (SELECT 1 FROM joins WHERE chat = ?1 AND state = 1"
        "  AND m.person IN (person, kept))"
        " AND NOT EXISTS (SELECT 1 FROM removed_entries r CROSS JOIN removed_sides ON entry = r.id"
        "  WHERE r.chat = ?1 AND m.person IN (written_first, written_second))"
        " AND NOT EXISTS (SELECT 1 FROM tallies WHERE chat = ?1"
        "  AND book IN " EVERY_BOOK " AND period = 0 AND rival_first = -2"
        "  AND played > 0 AND m.person IN (first, second))",
        WITH(INT(chat), INT(now - DAYS(1))));
    for (guint i = 0; i < guests->len; i++)
        members_delete_guest(db, g_array_index(guests, PersonId, i));
}

void members_delete_guest(Db *db, PersonId guest)
{
    sql_run(db, "DELETE FROM members WHERE person = ?1", WITH(INT(guest)));
    sql_run(db, "DELETE FROM people WHERE id = ?1", WITH(INT(guest)));
}
