#include "storage/match/lucks.h"

#include "storage/db/sql.h"
#include "storage/posts.h"

static const Field FIELDS[] = {KEY_FIELD(Luck, game), FIELD(Luck, done), FIELD(Luck, worth)};
static const Mapping LUCKS = MAPPING("lucks", Luck, FIELDS);

bool lucks_load(Db *db, GameId game, Luck *luck)
{
    return sql_load(db, &LUCKS, luck, "game = ?1", WITH(INT(game)));
}

void lucks_ask(Db *db, GameId game)
{
    sql_put(db, &LUCKS, &(Luck){.game = game});
}

void lucks_save(Db *db, GameId game, int worth)
{
    sql_run(db, "UPDATE lucks SET done = 1, worth = ?2 WHERE game = ?1 AND NOT done",
            WITH(INT(game), INT(worth)));
}

void lucks_set_aside(Db *db, GameId game)
{
    sql_run(db, "DELETE FROM lucks WHERE game = ?1 AND NOT done", WITH(INT(game)));
}

GArray *lucks_pending(Db *db)
{
    return sql_integers(db, "SELECT game FROM lucks WHERE NOT done", NULL);
}

GArray *lucks_readers(Db *db, GameId game)
{
    return sql_integers(db, "SELECT id FROM posts WHERE game = ?1 AND game <> 0 AND kind = ?2",
                        WITH(INT(game), INT(POST_ENDING)));
}
