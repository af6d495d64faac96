#include "storage/book/joins.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD(Join, id),    FIELD(Join, chat),       FIELD(Join, person),     FIELD(Join, kept),
    FIELD(Join, state), FIELD(Join, decided_by), FIELD(Join, decided_at),
};
static const Mapping JOINS = MAPPING("joins", Join, FIELDS);

bool joins_load(Db *db, ChatId chat, JoinId id, Join *join)
{
    return sql_load(db, &JOINS, join, "id = ?1 AND chat = ?2", WITH(INT(id), INT(chat)));
}

void joins_save(Db *db, Join *join)
{
    sql_save(db, &JOINS, join);
}

Join joins_between(Db *db, ChatId chat, PersonId person, PersonId kept)
{
    Join join;
    if (!sql_load(db, &JOINS, &join, "person = ?2 AND chat = ?1 AND kept = ?3 ORDER BY id DESC",
                  WITH(INT(chat), INT(person), INT(kept))))
        join = (Join){.chat = chat, .person = person, .kept = kept};
    return join;
}

PersonId joins_resolve(Db *db, ChatId chat, PersonId person)
{
    /* Only records that stand alone are joined, so a longer chain is a loop in a damaged table. */
    enum { LONGEST_CHAIN = 200 };
    for (int i = 0; person > 0 && i < LONGEST_CHAIN; i++) {
        PersonId kept =
            sql_integer(db, "SELECT kept FROM joins WHERE person = ?2 AND chat = ?1 AND state = ?3",
                        WITH(INT(chat), INT(person), INT(JOIN_MADE)));
        if (!kept)
            break;
        person = kept;
    }
    return person;
}

GArray *joins_into(Db *db, ChatId chat, PersonId kept)
{
    return sql_load_all(db, &JOINS, "kept = ?2 AND chat = ?1 AND state = ?3 ORDER BY id",
                        WITH(INT(chat), INT(kept), INT(JOIN_MADE)));
}

GArray *joins_records_of(Db *db, PersonId kept)
{
    return sql_integers(
        db,
        "WITH RECURSIVE records(chat, person) AS (SELECT chat, person FROM joins"
        " WHERE kept = ?1 AND state = ?2 UNION SELECT j.chat, j.person FROM records r JOIN joins j"
        " ON kept = r.person AND j.chat = r.chat AND state = ?2) SELECT DISTINCT person FROM records",
        WITH(INT(kept), INT(JOIN_MADE)));
}
