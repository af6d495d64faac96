#include "storage/kin.h"

#include "storage/sql.h"

GArray *kin_present(Db *db, ChatId chat)
{
    return sql_integers(db,
                        "SELECT person FROM members WHERE chat = ?1 AND present ORDER BY person",
                        WITH(INT(chat)));
}

int kin_earlier_namesakes(Db *db, ChatId chat, const Person *person)
{
    const char *name = person_name(person);
    return (int)sql_integer(db,
                            "SELECT count(*) FROM members CROSS JOIN people ON id = person"
                            " WHERE chat = ?1 AND person < ?2 AND ?3 <> ''"
                            " AND iif(chosen_name = '', app_name, chosen_name) = ?3",
                            WITH(INT(chat), INT(person->id), TEXT(name)));
}
