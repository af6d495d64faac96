#include "storage/book/pads.h"

#include "storage/book/joins.h"
#include "storage/db/sql.h"
#include "storage/match/tournaments.h"

static const Field FIELDS[] = {
    FIELD(Pad, id),           FIELD(Pad, chat),       FIELD(Pad, topic),
    FIELD(Pad, has_begun),    FIELD(Pad, book),       FIELD(Pad, target),
    FIELD(Pad, names_slice),  FIELD(Pad, typist),     FIELD(Pad, typed_side),
    FIELD(Pad, typed_points), FIELD(Pad, ended_at),   FIELD(Pad, entry),
    FIELD(Pad, revision),     FIELD(Pad, changed_at), FIELD(Pad, played_at),
    FIELD(Pad, successor),
};
static const Mapping PADS = MAPPING("pads", Pad, FIELDS);

static const Field PLAYER_FIELDS[] = {FIELD_AS(PadPlayer, written, "person"),
                                      FIELD(PadPlayer, typed)};
static const Mapping PLAYERS = MAPPING("pad_players", PadPlayer, PLAYER_FIELDS);

static const Field ROUND_FIELDS[] = {FIELD(PadRound, id), FIELD(PadRound, side),
                                     FIELD(PadRound, points)};
static const Mapping ROUNDS = MAPPING("pad_rounds", PadRound, ROUND_FIELDS);

/* A damaged row must not index past an array. */
#define SOUND_ROUNDS_OF_PAD "pad = ?1 AND side BETWEEN -1 AND 3"
_Static_assert(NO_SIDE == -1 && MAX_ENTRY_SIDES == 4, "these queries know the sides by number");

bool pads_load(Db *db, PadId id, Pad *pad)
{
    if (!sql_load(db, &PADS, pad, "id = ?1", WITH(INT(id))) || pad->book >= BOOK_COUNT)
        return false;
    g_autoptr(GArray) players =
        sql_load_all(db, &PLAYERS, "pad = ?1 ORDER BY number", WITH(INT(id)));
    pad->player_count =
        (int)MIN(players->len, book_has_pairs(pad->book) ? MAX_PAD_PLAYERS : MAX_ENTRY_SIDES);
    for (int i = 0; i < pad->player_count; i++) {
        pad->players[i] = g_array_index(players, PadPlayer, i);
        pad->players[i].person = joins_resolve(db, pad->chat, pad->players[i].written);
    }
    return !db_failed(db);
}

void pads_save(Db *db, Pad *pad)
{
    sql_save(db, &PADS, pad);
    tournaments_note_correction(db, pad->id, 0);
    sql_run(db, "DELETE FROM pad_players WHERE pad = ?1", WITH(INT(pad->id)));
    for (int i = 0; i < pad->player_count; i++)
        sql_run(
            db, "INSERT INTO pad_players VALUES (?1, ?2, ?3, ?4)",
            WITH(INT(pad->id), INT(i), INT(pad->players[i].written), TEXT(pad->players[i].typed)));
}

void pads_delete(Db *db, PadId id)
{
    sql_run(db, "DELETE FROM pads WHERE id = ?1", WITH(INT(id)));
}

PadId pads_find_entry(Db *db, EntryId entry)
{
    return sql_integer(db, "SELECT id FROM pads WHERE entry = ?1 AND entry <> 0", WITH(INT(entry)));
}

GArray *pads_open_in(Db *db, ChatId chat)
{
    return sql_integers(db, "SELECT id FROM pads WHERE chat = ?1 AND ended_at = 0 ORDER BY id",
                        WITH(INT(chat)));
}

GArray *pads_open_at(Db *db, ChatId chat, int64_t topic)
{
    return sql_integers(
        db, "SELECT id FROM pads WHERE chat = ?1 AND ended_at = 0 AND topic = ?2 ORDER BY id",
        WITH(INT(chat), INT(topic)));
}

GArray *pads_won_since(Db *db, ChatId chat, int64_t topic, Instant since)
{
    return sql_integers(
        db,
        "SELECT id FROM pads WHERE chat = ?1 AND ended_at > max(?3, 0) AND topic = ?2"
        " AND EXISTS (SELECT 1 FROM entries WHERE id = entry) ORDER BY ended_at, id",
        WITH(INT(chat), INT(topic), INT(since)));
}

GArray *pads_rounds(Db *db, PadId id)
{
    return sql_load_all(db, &ROUNDS, SOUND_ROUNDS_OF_PAD " AND NOT is_removed ORDER BY id",
                        WITH(INT(id)));
}

int pads_count_rounds(Db *db, PadId id)
{
    return (int)sql_integer(
        db, "SELECT count(*) FROM pad_rounds WHERE " SOUND_ROUNDS_OF_PAD " AND NOT is_removed",
        WITH(INT(id)));
}

bool pads_is_blank(Db *db, PadId id)
{
    return !sql_integer(db, "SELECT 1 FROM pad_rounds WHERE pad = ?1", WITH(INT(id)));
}

void pads_save_round(Db *db, PadId id, PadRound round)
{
    sql_run(db,
            "REPLACE INTO pad_rounds (id, pad, side, points) VALUES (nullif(?1, 0), ?2, ?3, ?4)",
            WITH(INT(round.id), INT(id), INT(round.side), INT(round.points)));
}

void pads_set_round_removed(Db *db, int64_t round, bool is_removed)
{
    sql_run(db, "UPDATE pad_rounds SET is_removed = ?2 WHERE id = ?1",
            WITH(INT(round), INT(is_removed)));
}

bool pads_load_round(Db *db, PadId id, int64_t round, PadRound *loaded)
{
    return sql_load(db, &ROUNDS, loaded, SOUND_ROUNDS_OF_PAD " AND id = ?2",
                    WITH(INT(id), INT(round)));
}
