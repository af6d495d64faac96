#include "storage/pads.h"

#include "storage/members.h"
#include "storage/sql.h"

static const Field FIELDS[] = {
    FIELD(Pad, id),         FIELD(Pad, chat),         FIELD(Pad, topic),      FIELD(Pad, has_begun),
    FIELD(Pad, book),       FIELD(Pad, target),       FIELD(Pad, names_page), FIELD(Pad, typist),
    FIELD(Pad, typed_side), FIELD(Pad, typed_points), FIELD(Pad, ended_at),   FIELD(Pad, entry),
};
static const Mapping PADS = MAPPING("pads", Pad, FIELDS);

static const Field ROUND_FIELDS[] = {FIELD(PadRound, side), FIELD(PadRound, points)};
static const Mapping ROUNDS = MAPPING("pad_rounds", PadRound, ROUND_FIELDS);

bool pads_load(Db *db, PadId id, Pad *pad)
{
    /* A damaged row must not index past an array. */
    if (!sql_load(db, &PADS, pad, "id = ?1", WITH(INT(id))) || pad->book >= BOOK_COUNT)
        return false;
    g_autoptr(GArray) players = sql_integers(
        db, "SELECT person FROM pad_players WHERE pad = ?1 ORDER BY number", WITH(INT(id)));
    pad->player_count =
        (int)MIN(players->len, book_has_pairs(pad->book) ? MAX_PAD_PLAYERS : MAX_ENTRY_SIDES);
    for (int i = 0; i < pad->player_count; i++)
        pad->players[i] = g_array_index(players, PersonId, i);
    return !db_failed(db);
}

void pads_save(Db *db, Pad *pad)
{
    sql_save(db, &PADS, pad);
    sql_run(db, "DELETE FROM pad_players WHERE pad = ?1", WITH(INT(pad->id)));
    for (int i = 0; i < pad->player_count; i++)
        sql_run(db, "INSERT INTO pad_players VALUES (?1, ?2, ?3)",
                WITH(INT(pad->id), INT(i), INT(pad->players[i])));
}

void pads_delete(Db *db, PadId id)
{
    sql_run(db, "DELETE FROM pads WHERE id = ?1", WITH(INT(id)));
}

PadId pads_find_open(Db *db, ChatId chat, int64_t topic)
{
    return sql_integer(db,
                       "SELECT max(id) FROM pads WHERE chat = ?1 AND ended_at = 0 AND topic = ?2",
                       WITH(INT(chat), INT(topic)));
}

PadId pads_find_last_ended(Db *db, ChatId chat, int64_t topic)
{
    return sql_integer(db,
                       "SELECT id FROM pads WHERE chat = ?1 AND ended_at > 0 AND topic = ?2"
                       " ORDER BY ended_at DESC, id DESC LIMIT 1",
                       WITH(INT(chat), INT(topic)));
}

PadId pads_find_entry(Db *db, EntryId entry)
{
    return sql_integer(db, "SELECT id FROM pads WHERE entry = ?1 AND entry <> 0", WITH(INT(entry)));
}

void pads_forget_idle_guests(Db *db, ChatId chat)
{
    g_autoptr(GArray) guests = sql_integers(
        db,
        "SELECT id FROM members CROSS JOIN people ON id = person WHERE chat = ?1 AND user_id = 0"
        " AND id NOT IN (SELECT person FROM pads CROSS JOIN pad_players ON pad = id WHERE chat = ?1)"
        " AND id NOT IN (SELECT DISTINCT first FROM entry_sides WHERE chat = ?1)"
        " AND id NOT IN (SELECT DISTINCT second FROM entry_sides WHERE chat = ?1)",
        WITH(INT(chat)));
    for (guint i = 0; i < guests->len; i++)
        members_delete_guest(db, g_array_index(guests, PersonId, i));
}

GArray *pads_rounds(Db *db, PadId id)
{
    return sql_load_all(db, &ROUNDS, "pad = ?1 AND side BETWEEN ?2 AND ?3 ORDER BY id",
                        WITH(INT(id), INT(NO_SIDE), INT(MAX_ENTRY_SIDES - 1)));
}

void pads_add_round(Db *db, PadId id, PadRound round)
{
    sql_run(db, "INSERT INTO pad_rounds (pad, side, points) VALUES (?1, ?2, ?3)",
            WITH(INT(id), INT(round.side), INT(round.points)));
}

bool pads_drop_last_round(Db *db, PadId id)
{
    return sql_run(
        db, "DELETE FROM pad_rounds WHERE id = (SELECT max(id) FROM pad_rounds WHERE pad = ?1)",
        WITH(INT(id)));
}
