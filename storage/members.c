#include "storage/members.h"

#include "storage/sql.h"

static const Field MEMBER_FIELDS[] = {
    KEY_FIELD(Member, chat),  KEY_FIELD(Member, person),     FIELD(Member, present),
    FIELD(Member, acted_at),  FIELD(Member, commands_at),    FIELD(Member, taps_at),
    FIELD(Member, warned_at), FIELD(Member, obeyed_message),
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

GArray *members_groups_of(Db *db, PersonId person)
{
    return sql_integers(db,
                        "SELECT chat FROM members JOIN chats ON chats.id = chat"
                        " WHERE person = ?1 AND present AND NOT is_private",
                        WITH(INT(person)));
}

GArray *members_present(Db *db, ChatId chat)
{
    return sql_integers(db,
                        "SELECT person FROM members WHERE chat = ?1 AND present ORDER BY person",
                        WITH(INT(chat)));
}

GArray *members_named(Db *db, ChatId chat, const char *name)
{
    return sql_integers(
        db,
        "SELECT person FROM members CROSS JOIN people ON id = person WHERE chat = ?1"
        " AND iif(chosen_name = '', app_name, chosen_name) = ?2 ORDER BY person",
        WITH(INT(chat), TEXT(name)));
}

void members_forget_messages(Db *db, ChatId chat)
{
    sql_run(db, "UPDATE members SET obeyed_message = 0 WHERE chat = ?1", WITH(INT(chat)));
}

int members_count_guests(Db *db, ChatId chat)
{
    return (int)sql_integer(
        db,
        "SELECT count(*) FROM members CROSS JOIN people ON id = person WHERE chat = ?1 AND user_id = 0",
        WITH(INT(chat)));
}

void members_delete_guest(Db *db, PersonId guest)
{
    sql_run(db, "DELETE FROM members WHERE person = ?1", WITH(INT(guest)));
    sql_run(db, "DELETE FROM people WHERE id = ?1", WITH(INT(guest)));
}
