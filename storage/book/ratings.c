#include "storage/book/ratings.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    KEY_FIELD(Rung, chat),
    KEY_FIELD(Rung, person),
    FIELD_AS(Rung, rating.mu, "mu"),
    FIELD_AS(Rung, rating.sigma, "sigma"),
    FIELD(Rung, matches),
    FIELD(Rung, streak),
    FIELD(Rung, longest_ended),
};
static const Mapping RUNGS = MAPPING("ratings", Rung, FIELDS);

Rung ratings_load(Db *db, ChatId chat, PersonId person)
{
    Rung rung;
    if (!sql_load(db, &RUNGS, &rung, "chat = ?1 AND person = ?2", WITH(INT(chat), INT(person))))
        rung = (Rung){.chat = chat, .person = person, .rating = NEWCOMER};
    return rung;
}

void ratings_save(Db *db, const Rung *rung)
{
    sql_put(db, &RUNGS, rung);
}

GArray *ratings_of_chat(Db *db, ChatId chat)
{
    return sql_load_all(db, &RUNGS, "chat = ?1 AND person > 0 ORDER BY mu DESC, person",
                        WITH(INT(chat)));
}

void ratings_note_share(Db *db, const Rung *rung, Instant day, int share)
{
    sql_run(db, "REPLACE INTO rating_history VALUES (?1, ?2, ?3, ?4)",
            WITH(INT(rung->chat), INT(rung->person), INT(day / DAYS(1)), INT(share)));
}

int ratings_share_at(Db *db, ChatId chat, PersonId person, Instant day)
{
    return (int)sql_integer(
        db,
        "SELECT share FROM rating_history WHERE chat = ?1 AND person = ?2 AND day <= ?3"
        " ORDER BY day DESC LIMIT 1",
        WITH(INT(chat), INT(person), INT(day / DAYS(1))));
}

bool ratings_forget_shares(Db *db, ChatId chat)
{
    enum { AT_ONCE = 2000 };
    return sql_run(db,
                   "DELETE FROM rating_history WHERE (chat, person, day) IN"
                   " (SELECT chat, person, day FROM rating_history WHERE chat = ?1 LIMIT ?2)",
                   WITH(INT(chat), INT(AT_ONCE))) == AT_ONCE;
}

void ratings_note_behind(Db *db, ChatId chat)
{
    ratings_note_counted(db, chat, ratings_counted_up_to(db, chat), true);
}

void ratings_start_over(Db *db, ChatId chat)
{
    sql_run(db, "DELETE FROM ratings WHERE chat = ?1", WITH(INT(chat)));
    ratings_note_counted(db, chat, 0, true);
}

bool ratings_are_behind(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT is_behind FROM ladders WHERE chat = ?1", WITH(INT(chat)));
}

ChatId ratings_find_behind(Db *db)
{
    return sql_integer(
        db, "SELECT chat FROM ladders INDEXED BY ladders_behind WHERE is_behind LIMIT 1", NULL);
}

EntryId ratings_counted_up_to(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT rated_up_to FROM ladders WHERE chat = ?1", WITH(INT(chat)));
}

void ratings_note_counted(Db *db, ChatId chat, EntryId up_to, bool is_behind)
{
    sql_run(db, "REPLACE INTO ladders VALUES (?1, ?2, ?3)",
            WITH(INT(chat), INT(up_to), INT(is_behind)));
}
