#include "storage/match/seat_shares.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {FIELD(Share, seat), FIELD(Share, person), FIELD(Share, tiles)};
static const Mapping SHARES = MAPPING("shares", Share, FIELDS);

void seat_shares_add(Db *db, GameId game, Share share)
{
    sql_run(db,
            "INSERT INTO shares (game, seat, person, tiles) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET tiles = tiles + ?4",
            WITH(INT(game), INT(share.seat), INT(share.person), INT(share.tiles)));
}

GArray *seat_shares_of(Db *db, GameId game)
{
    return sql_load_all(db, &SHARES,
                        "game = ?1 AND tiles > 0 AND seat BETWEEN 0 AND ?2 ORDER BY tiles DESC, id",
                        WITH(INT(game), INT(MAX_SEATS - 1)));
}
