#include "storage/receipts.h"

#include "storage/db/sql.h"

/* A ring: each id overwrites an old one, so nothing needs pruning. */
enum { SLOTS = 4096 };

/* After a quiet week Telegram picks its next id at random, and may reuse an old one. */
#define LIFETIME DAYS(6)

static const Field FIELDS[] = {FIELD_AS(Answer, text, "answer"), FIELD(Answer, popup)};
static const Mapping ANSWERS = MAPPING("receipts", Answer, FIELDS);

bool receipts_find(Db *db, int64_t update_id, Instant now, Answer *answer)
{
    return sql_load(db, &ANSWERS, answer, "slot = ?1 AND update_id = ?2 AND seen_at > ?3",
                    WITH(INT(update_id % SLOTS), INT(update_id), INT(now - LIFETIME)));
}

void receipts_add(Db *db, int64_t update_id, Instant now, const Answer *answer)
{
    sql_run(db, "REPLACE INTO receipts VALUES (?1, ?2, ?3, ?4, ?5)",
            WITH(INT(update_id % SLOTS), INT(update_id), INT(now), TEXT(answer->text),
                 INT(answer->popup)));
}

void receipts_forget_answers(Db *db)
{
    sql_run(db, "UPDATE receipts SET answer = ''", NULL);
}
