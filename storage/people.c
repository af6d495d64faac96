#include "storage/people.h"

#include "storage/db/sql.h"

static const Field PERSON_FIELDS[] = {
    FIELD(Person, id),
    FIELD(Person, user_id),
    FIELD(Person, app_name),
    FIELD(Person, app_surname),
    FIELD(Person, chosen_name),
    FIELD(Person, username),
    FIELD(Person, app_language),
    FIELD(Person, chosen_language),
    FIELD_AS(Person, quiet.zone, "zone"),
    FIELD_AS(Person, quiet.from, "quiet_from"),
    FIELD_AS(Person, quiet.until, "quiet_until"),
    FIELD(Person, hand_view),
    FIELD(Person, private_chat),
    FIELD(Person, turns_in_private),
    FIELD(Person, pictures),
    FIELD(Person, open_book),
    FIELD(Person, plays_only_move),
    FIELD(Person, confirms_moves),
};
static const Mapping PEOPLE = MAPPING("people", Person, PERSON_FIELDS);

bool people_load(Db *db, PersonId id, Person *person)
{
    return sql_load(db, &PEOPLE, person, "id = ?1", WITH(INT(id)));
}

bool people_find(Db *db, int64_t user_id, Person *person)
{
    return sql_load(db, &PEOPLE, person, "user_id = ?1 AND user_id <> 0", WITH(INT(user_id)));
}

void people_save(Db *db, Person *person)
{
    sql_save(db, &PEOPLE, person);
}
