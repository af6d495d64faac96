#include "storage/match/hints.h"

#include "storage/match/advice.h"

/* In place of the move. */
enum { SET_ASIDE = -1 };

typedef struct {
    StoredHint stored; /* but for these: */
    int move;
    int other;
    Reason reason;
} HintRow;

static const Field FIELDS[] = {
    KEY_FIELD_AS(HintRow, stored.key.game, "game"),
    KEY_FIELD_AS(HintRow, stored.key.round, "round"),
    KEY_FIELD_AS(HintRow, stored.key.seat, "seat"),
    KEY_FIELD_AS(HintRow, stored.key.chosen, "chosen"),
    FIELD_AS(HintRow, stored.position, "position"),
    FIELD_AS(HintRow, stored.pending, "pending"),
    FIELD_AS(HintRow, stored.given, "given"),
    FIELD(HintRow, move),
    FIELD(HintRow, other),
    FIELD_AS(HintRow, stored.hint.is_close, "is_close"),
    REASON_FIELDS(HintRow),
};
static const Mapping HINTS = MAPPING("hints", HintRow, FIELDS);

static const Field KEY_FIELDS[] = {FIELD(HintKey, game), FIELD(HintKey, round),
                                   FIELD(HintKey, seat), FIELD(HintKey, chosen)};
static const Mapping KEYS = MAPPING("hints", HintKey, KEY_FIELDS);

HintKey hints_key(GameId game, int round, Seat seat, const History *history)
{
    HintKey key = {game, round, seat, 0};
    for (int i = 0; i < history->count; i++) {
        if (history->turns[i].kind == TURN_PLAY)
            key.chosen |= tileset_of(move_tile(history->turns[i].move));
    }
    return key;
}

bool hints_load(Db *db, HintKey key, StoredHint *stored)
{
    HintRow row;
    bool found =
        sql_load(db, &HINTS, &row, "game = ?1 AND round = ?2 AND seat = ?3 AND chosen = ?4",
                 WITH(INT(key.game), INT(key.round), INT(key.seat), INT(key.chosen)));
    *stored = row.stored;
    stored->key = key;
    stored->is_set_aside = row.move == SET_ASIDE;
    stored->hint.move = advice_move(stored->is_set_aside ? 0 : row.move);
    stored->hint.other = advice_move(row.other);
    stored->hint.reason = row.reason;
    advice_check(&stored->hint.reason);
    return found;
}

void hints_save(Db *db, const StoredHint *stored)
{
    int move = stored->is_set_aside ? SET_ASIDE : advice_number(stored->hint.move);
    sql_put(db, &HINTS,
            &(HintRow){*stored, move, advice_number(stored->hint.other), stored->hint.reason});
}

Advice hints_advice(Db *db, GameId game, int round, const History *history)
{
    g_autoptr(GArray) given =
        sql_load_all(db, &HINTS, "game = ?1 AND round = ?2 AND given", WITH(INT(game), INT(round)));
    Advice advice = {0};
    TileSet chosen = 0;
    for (const Turn *turn = history->turns; turn < history->turns + history->count; turn++) {
        if (turn->kind != TURN_PLAY)
            continue;
        for (guint i = 0; i < given->len; i++) {
            const HintRow *row = &g_array_index(given, HintRow, i);
            if (row->stored.key.seat == turn->seat && row->stored.key.chosen == chosen) {
                advice.given |= 1U << tileset_count(chosen);
                advice.moves[tileset_count(chosen)] = advice_move(MAX(row->move, 0));
            }
        }
        chosen |= tileset_of(move_tile(turn->move));
    }
    return advice;
}

bool hints_were_asked_for(Db *db, GameId game)
{
    return sql_integer(db, "SELECT 1 FROM hints WHERE game = ?1 LIMIT 1", WITH(INT(game)));
}

GArray *hints_pending(Db *db)
{
    return sql_load_all(db, &KEYS, "pending", NULL);
}
