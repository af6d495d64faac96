#include "storage/match/reviews.h"

#include "storage/match/advice.h"

static const Field KEY_FIELDS[] = {FIELD(RoundKey, game), FIELD(RoundKey, round)};
static const Mapping KEYS = MAPPING("reviews", RoundKey, KEY_FIELDS);

typedef struct {
    RoundKey key;
    int played;
    int other;
    Reason reason;
    Remark remark; /* for the rest */
} StoredRemark;

static const Field REMARK_FIELDS[] = {
    KEY_FIELD_AS(StoredRemark, key.game, "game"),
    KEY_FIELD_AS(StoredRemark, key.round, "round"),
    KEY_FIELD_AS(StoredRemark, remark.choice, "choice"),
    FIELD_AS(StoredRemark, remark.seat, "seat"),
    FIELD(StoredRemark, played),
    FIELD(StoredRemark, other),
    FIELD_AS(StoredRemark, remark.worth, "worth"),
    REASON_FIELDS(StoredRemark),
};
static const Mapping REMARKS = MAPPING("remarks", StoredRemark, REMARK_FIELDS);

ReviewState reviews_load(Db *db, RoundKey key, Review *review)
{
    *review = (Review){
        .puzzle = (int)sql_integer(db, "SELECT puzzle FROM reviews WHERE game = ?1 AND round = ?2",
                                   WITH(INT(key.game), INT(key.round)))};
    g_autoptr(GArray) rows = sql_load_all(
        db, &REMARKS,
        "game = ?1 AND round = ?2 AND seat >= 0 AND seat < ?3 ORDER BY choice LIMIT ?4",
        WITH(INT(key.game), INT(key.round), INT(MAX_SEATS), INT(MAX_REMARKS)));
    for (guint i = 0; i < rows->len; i++) {
        const StoredRemark *stored = &g_array_index(rows, StoredRemark, i);
        Remark *remark = &review->remarks[review->count++];
        *remark = stored->remark;
        remark->played = advice_move(stored->played);
        remark->other = advice_move(stored->other);
        remark->reason = stored->reason;
        advice_check(&remark->reason);
    }
    return (ReviewState)sql_integer(
        db,
        "SELECT CASE done WHEN 0 THEN ?3 WHEN 1 THEN ?4 ELSE ?5 END FROM reviews"
        " WHERE game = ?1 AND round = ?2",
        WITH(INT(key.game), INT(key.round), INT(REVIEW_PENDING), INT(REVIEW_DONE),
             INT(REVIEW_SET_ASIDE)));
}

void reviews_ask(Db *db, RoundKey key)
{
    sql_run(db, "INSERT OR IGNORE INTO reviews VALUES (?1, ?2, 0, 0)",
            WITH(INT(key.game), INT(key.round)));
}

void reviews_save(Db *db, RoundKey key, const Review *review)
{
    if (!sql_run(
            db,
            "UPDATE reviews SET done = 1, puzzle = ?3 WHERE game = ?1 AND round = ?2 AND NOT done",
            WITH(INT(key.game), INT(key.round), INT(review->puzzle))))
        return;
    for (int i = 0; i < review->count; i++) {
        const Remark *remark = &review->remarks[i];
        sql_put(db, &REMARKS,
                &(StoredRemark){key, advice_number(remark->played), advice_number(remark->other),
                                remark->reason, *remark});
    }
}

void reviews_set_aside(Db *db, RoundKey key)
{
    sql_run(db, "UPDATE reviews SET done = 2 WHERE game = ?1 AND round = ?2 AND NOT done",
            WITH(INT(key.game), INT(key.round)));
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
