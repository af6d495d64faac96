#include "storage/reviews.h"

#include "storage/sql.h"

static const Field KEY_FIELDS[] = {FIELD(RoundKey, game), FIELD(RoundKey, round)};
static const Mapping KEYS = MAPPING("reviews", RoundKey, KEY_FIELDS);

/* Stored as it is read: [6|3] is 63, and its arm is the hundreds. */
static int number_of(Move move)
{
    return move.arm * 100 + move.touching * 10 + move.open;
}

static Move stored_move(int64_t number)
{
    Move move = move_from((int)(number / 10 % 10), (int)(number % 10));
    return move_on(move,
                   number >= 100 && number / 100 <= ARM_SOUTH ? (Arm)(number / 100) : ANY_ARM);
}

ReviewState reviews_load(Db *db, RoundKey key, Review *review)
{
    *review = (Review){0};
    Rows rows = sql_query(db,
                          "SELECT choice, seat, played, other, worth FROM remarks WHERE game = ?1"
                          " AND round = ?2 AND seat >= 0 AND seat < ?3 ORDER BY choice LIMIT ?4",
                          WITH(INT(key.game), INT(key.round), INT(MAX_SEATS), INT(MAX_REMARKS)));
    while (sql_next(&rows)) {
        review->remarks[review->count++] = (Remark){
            .choice = (int)sql_column(&rows, 0),
            .seat = (Seat)sql_column(&rows, 1),
            .played = stored_move(sql_column(&rows, 2)),
            .other = stored_move(sql_column(&rows, 3)),
            .worth = (int)sql_column(&rows, 4),
        };
    }
    return (ReviewState)sql_integer(
        db, "SELECT iif(done, ?3, ?4) FROM reviews WHERE game = ?1 AND round = ?2",
        WITH(INT(key.game), INT(key.round), INT(REVIEW_DONE), INT(REVIEW_PENDING)));
}

void reviews_ask(Db *db, RoundKey key)
{
    sql_run(db, "INSERT OR IGNORE INTO reviews VALUES (?1, ?2, 0)",
            WITH(INT(key.game), INT(key.round)));
}

void reviews_save(Db *db, RoundKey key, const Review *review)
{
    if (!sql_run(db, "UPDATE reviews SET done = 1 WHERE game = ?1 AND round = ?2 AND NOT done",
                 WITH(INT(key.game), INT(key.round))))
        return;
    for (int i = 0; i < review->count; i++) {
        const Remark *remark = &review->remarks[i];
        sql_run(db, "INSERT INTO remarks VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
                WITH(INT(key.game), INT(key.round), INT(remark->choice), INT(remark->seat),
                     INT(number_of(remark->played)), INT(number_of(remark->other)),
                     INT(remark->worth)));
    }
}

GArray *reviews_pending(Db *db)
{
    return sql_load_all(db, &KEYS, "NOT done", NULL);
}

GArray *reviews_readers(Db *db, ChatId chat, const char *page)
{
    return sql_integers(
        db,
        "SELECT id FROM posts WHERE chat = ?1 AND page = ?2"
        " UNION SELECT posts.id FROM members CROSS JOIN people ON people.id = members.person"
        " CROSS JOIN posts ON posts.chat = private_chat WHERE members.chat = ?1 AND page = ?2",
        WITH(INT(chat), TEXT(page)));
}
