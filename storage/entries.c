#include "storage/entries.h"

#include "storage/ratings.h"
#include "storage/sql.h"
#include "storage/tallies.h"

static const Field FIELDS[] = {
    FIELD(Entry, id),       FIELD(Entry, chat),     FIELD(Entry, book),  FIELD(Entry, game),
    FIELD(Entry, added_by), FIELD(Entry, ended_at), FIELD(Entry, month), FIELD(Entry, winner),
    FIELD(Entry, comeback), FIELD(Entry, shut_out),
};
static const Mapping ENTRIES = MAPPING("entries", Entry, FIELDS);

static const Field SIDE_FIELDS[] = {
    FIELD_AS(EntrySide, team.first, "first"),
    FIELD_AS(EntrySide, team.second, "second"),
    FIELD(EntrySide, score),
    FIELD(EntrySide, rounds),
    FIELD(EntrySide, best_round),
};
static const Mapping SIDES = MAPPING("entry_sides", EntrySide, SIDE_FIELDS);

static Instant date_of(Db *db, EntryId id)
{
    return sql_integer(db, "SELECT ended_at FROM entries WHERE id = ?1", WITH(INT(id)));
}

void entries_add(Db *db, Entry *entry)
{
    sql_save(db, &ENTRIES, entry);
    for (Side i = 0; i < entry->side_count; i++) {
        const EntrySide *side = &entry->sides[i];
        sql_run(db, "INSERT INTO entry_sides VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
                WITH(INT(entry->id), INT(i), INT(entry->chat), INT(entry->book),
                     INT(side->team.first), INT(side->team.second), INT(side->score),
                     INT(side->rounds), INT(side->best_round), INT(entry->ended_at)));
    }
    tallies_count(db, entry, 1);
    /* The host's clock may have been put back. */
    if (entry->ended_at < date_of(db, ratings_counted_up_to(db, entry->chat)))
        ratings_start_over(db, entry->chat);
    else
        ratings_note_behind(db, entry->chat);
}

void entries_remove(Db *db, const Entry *entry)
{
    if (!sql_run(db, "DELETE FROM entries WHERE id = ?1 AND game = 0", WITH(INT(entry->id))))
        return;
    tallies_count(db, entry, -1);
    ratings_start_over(db, entry->chat);
}

void entries_set_date(Db *db, Entry *entry, Instant ended_at, int month)
{
    Entry before = *entry;
    entry->ended_at = ended_at;
    entry->month = month;
    sql_save(db, &ENTRIES, entry);
    sql_run(db, "UPDATE entry_sides SET played_at = ?2 WHERE entry = ?1",
            WITH(INT(entry->id), INT(ended_at)));
    tallies_count(db, &before, -1);
    tallies_count(db, entry, 1);
    ratings_start_over(db, entry->chat);
}

/* A damaged row must not index past an array. */
static bool load_sides(Db *db, Entry *entry)
{
    g_autoptr(GArray) sides =
        sql_load_all(db, &SIDES, "entry = ?1 ORDER BY side", WITH(INT(entry->id)));
    entry->side_count = (int)MIN(sides->len, MAX_ENTRY_SIDES);
    for (Side side = 0; side < entry->side_count; side++)
        entry->sides[side] = g_array_index(sides, EntrySide, side);
    if (entry->winner < 0 || entry->winner >= entry->side_count)
        entry->winner = NO_SIDE;
    return entry->book < BOOK_COUNT && entry->side_count >= 2;
}

bool entries_load(Db *db, ChatId chat, EntryId id, Entry *entry)
{
    return sql_load(db, &ENTRIES, entry, "id = ?1 AND chat = ?2", WITH(INT(id), INT(chat))) &&
           load_sides(db, entry);
}

bool entries_find_game(Db *db, ChatId chat, GameId game, Entry *entry)
{
    EntryId id =
        sql_integer(db, "SELECT id FROM entries WHERE game = ?1 AND game <> 0", WITH(INT(game)));
    return entries_load(db, chat, id, entry);
}

GArray *entries_newest(Db *db, ChatId chat, int64_t skip, int count)
{
    return sql_integers(
        db, "SELECT id FROM entries WHERE chat = ?1 ORDER BY id DESC LIMIT ?3 OFFSET ?2",
        WITH(INT(chat), INT(skip), INT(count)));
}

GArray *entries_after(Db *db, ChatId chat, EntryId after, int count)
{
    return sql_integers(db,
                        "SELECT id FROM entries WHERE chat = ?1 AND (ended_at, id) > (?2, ?3)"
                        " ORDER BY ended_at, id LIMIT ?4",
                        WITH(INT(chat), INT(date_of(db, after)), INT(after), INT(count)));
}

int entries_count(Db *db, ChatId chat, EntryId up_to)
{
    return (int)sql_integer(db, "SELECT count(*) FROM entries WHERE chat = ?1 AND id <= ?2",
                            WITH(INT(chat), INT(up_to)));
}

int entries_streak(Db *db, ChatId chat, Book book, Team team)
{
    Rows rows = sql_query(db,
                          "SELECT iif(winner = side, 1, -1) FROM entry_sides AS sides"
                          " CROSS JOIN entries ON id = entry WHERE sides.chat = ?1"
                          " AND sides.book = ?2 AND first = ?3 AND second = ?4 AND winner >= 0"
                          " ORDER BY played_at DESC, entry DESC",
                          WITH(INT(chat), INT(book), INT(team.first), INT(team.second)));
    int streak = 0;
    while (sql_next(&rows)) {
        int result = (int)sql_column(&rows, 0);
        if (streak * result < 0) {
            sql_stop(&rows);
            break;
        }
        streak += result;
    }
    return streak;
}

GArray *entries_chats(Db *db)
{
    return sql_integers(db,
                        "SELECT id FROM chats WHERE NOT is_erased"
                        " AND EXISTS (SELECT 1 FROM entries WHERE chat = chats.id) ORDER BY id",
                        NULL);
}

void entries_move(Db *db, ChatId from, ChatId to)
{
    g_autoptr(GArray) moved = entries_newest(db, from, 0, -1);
    const SqlValue *both = WITH(INT(from), INT(to));
    sql_run(db, "UPDATE entries SET chat = ?2 WHERE chat = ?1", both);
    sql_run(db, "UPDATE entry_sides SET chat = ?2 WHERE chat = ?1", both);
    for (guint i = moved->len; i-- > 0;) {
        Entry entry;
        if (entries_load(db, to, g_array_index(moved, EntryId, i), &entry))
            tallies_count(db, &entry, 1);
    }
    if (moved->len)
        ratings_start_over(db, to);
}
