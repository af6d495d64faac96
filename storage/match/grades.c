#include "storage/match/grades.h"

#include "storage/db/sql.h"
#include "storage/match/game.h"

enum { MATCHES_LOOKED_AT = 500 };

static const Field FIELDS[] = {
    KEY_FIELD_AS(StoredGrade, key.game, "game"),
    KEY_FIELD_AS(StoredGrade, key.round, "round"),
    KEY_FIELD(StoredGrade, person),
    FIELD(StoredGrade, done),
    FIELD_AS(StoredGrade, grade.choices, "choices"),
    FIELD_AS(StoredGrade, grade.lost, "lost"),
    FIELD_AS(StoredGrade, grade.lost_squares, "lost_squares"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_FREES_OPPONENT], "frees_opponent"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_STRANDS_SELF], "strands_self"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_STRANDS_PARTNER], "strands_partner"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_BLOCK], "blocks"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_KEEPS_WEIGHT], "keeps_weight"),
    FIELD_AS(StoredGrade, grade.mistakes[MISTAKE_POINTS_IN_PLAY], "points_in_play"),
};
static const Mapping GRADES = MAPPING("grades", StoredGrade, FIELDS);

bool grades_load(Db *db, RoundKey key, PersonId person, StoredGrade *stored)
{
    bool found = sql_load(db, &GRADES, stored, "game = ?1 AND round = ?2 AND person = ?3",
                          WITH(INT(key.game), INT(key.round), INT(person)));
    stored->key = key;
    stored->person = person;
    return found;
}

void grades_save(Db *db, const StoredGrade *stored)
{
    sql_put(db, &GRADES, stored);
}

bool grades_find_pending(Db *db, StoredGrade *stored)
{
    return sql_load(db, &GRADES, stored, "NOT done ORDER BY game DESC", NULL);
}

GArray *grades_matches_of(Db *db, PersonId person, int most)
{
    return sql_integers(
        db,
        "SELECT g.id FROM members m CROSS JOIN games g ON g.id IN (SELECT id FROM games"
        " WHERE chat = m.chat AND ended_at > 0 ORDER BY ended_at DESC LIMIT ?3)"
        " WHERE person = ?1 AND stage = ?2 AND EXISTS (SELECT 1 FROM seats WHERE game = g.id AND owner = ?1)"
        " ORDER BY ended_at DESC, g.id DESC LIMIT ?4",
        WITH(INT(person), INT(STAGE_FINISHED), INT(MATCHES_LOOKED_AT), INT(most)));
}
