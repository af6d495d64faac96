#include "storage/book/entries.h"

#include "storage/book/joins.h"
#include "storage/book/ratings.h"
#include "storage/book/refilings.h"
#include "storage/book/seasons.h"
#include "storage/book/tallies.h"
#include "storage/db/sql.h"
#include "storage/match/tournaments.h"

static const Field FIELDS[] = {
    FIELD(Entry, id),       FIELD(Entry, chat),     FIELD(Entry, book),  FIELD(Entry, game),
    FIELD(Entry, added_by), FIELD(Entry, ended_at), FIELD(Entry, month), FIELD(Entry, winner),
    FIELD(Entry, comeback), FIELD(Entry, shut_out), FIELD(Entry, day),   FIELD(Entry, season),
    FIELD(Entry, import),
};
static const Mapping ENTRIES = MAPPING("entries", Entry, FIELDS);
static const Mapping REMOVED_ENTRIES = MAPPING("removed_entries", Entry, FIELDS);

static const Field SIDE_FIELDS[] = {
    FIELD_AS(EntrySide, written.first, "written_first"),
    FIELD_AS(EntrySide, written.second, "written_second"),
    FIELD_AS(EntrySide, team.first, "first"),
    FIELD_AS(EntrySide, team.second, "second"),
    FIELD(EntrySide, score),
    FIELD(EntrySide, rounds),
    FIELD(EntrySide, best_round),
};
static const Mapping SIDES = MAPPING("entry_sides", EntrySide, SIDE_FIELDS);
static const Mapping REMOVED_SIDES = MAPPING("removed_sides", EntrySide, SIDE_FIELDS);

static Instant date_of(Db *db, EntryId id)
{
    return sql_integer(db, "SELECT ended_at FROM entries WHERE id = ?1", WITH(INT(id)));
}

static bool names_someone_twice(const PersonId *people, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            if (people[i] > 0 && people[i] == people[j])
                return true;
        }
    }
    return false;
}

bool entries_resolve_teams(Db *db, Entry *entry)
{
    PersonId people[2 * MAX_ENTRY_SIDES] = {0};
    for (Side side = 0; side < entry->side_count; side++) {
        people[2 * side] = joins_resolve(db, entry->chat, entry->sides[side].written.first);
        people[2 * side + 1] = joins_resolve(db, entry->chat, entry->sides[side].written.second);
    }
    /* Someone who sat down with both their accounts does not play against themselves. */
    bool stays_as_written = names_someone_twice(people, G_N_ELEMENTS(people));
    bool changed = false;
    for (Side i = 0; i < entry->side_count; i++) {
        EntrySide *side = &entry->sides[i];
        Team team = stays_as_written ? side->written : team_of(people[2 * i], people[2 * i + 1]);
        changed |= !team_equals(team, side->team);
        side->team = team;
    }
    return changed;
}

static void count_in(Db *db, Entry *entry)
{
    entries_resolve_teams(db, entry);
    SeasonId season = seasons_of_entry(db, entry);
    if (season != entry->season) {
        entry->season = season;
        sql_save(db, &ENTRIES, entry);
    }
    for (Side i = 0; i < entry->side_count; i++) {
        const EntrySide *side = &entry->sides[i];
        sql_run(
            db,
            "REPLACE INTO entry_sides VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            WITH(INT(entry->id), INT(i), INT(entry->chat), INT(entry->book), INT(side->team.first),
                 INT(side->team.second), INT(side->score), INT(side->rounds), INT(side->best_round),
                 INT(entry->ended_at), INT(side->written.first), INT(side->written.second)));
    }
    tallies_count(db, entry, 1);
    if (!entry->game)
        tournaments_note_correction(db, 0, entry->id);
}

void entries_add(Db *db, Entry *entry)
{
    sql_save(db, &ENTRIES, entry);
    count_in(db, entry);
    if (entry->ended_at < date_of(db, ratings_counted_up_to(db, entry->chat)))
        ratings_start_over(db, entry->chat);
    else
        ratings_note_behind(db, entry->chat);
}

static bool rates_the_same(const Entry *one, const Entry *other)
{
    bool same = one->ended_at == other->ended_at && one->winner == other->winner;
    for (Side side = 0; side < one->side_count; side++)
        same &= team_equals(one->sides[side].team, other->sides[side].team);
    return same;
}

void entries_replace(Db *db, Entry *entry)
{
    Entry before;
    if (!entries_load(db, entry->chat, entry->id, &before))
        return;
    tallies_count(db, &before, -1);
    sql_save(db, &ENTRIES, entry);
    count_in(db, entry);
    if (!rates_the_same(&before, entry))
        ratings_start_over(db, entry->chat);
}

void entries_remove(Db *db, const Entry *entry)
{
    if (!sql_run(db, "DELETE FROM entries WHERE id = ?1", WITH(INT(entry->id))))
        return;
    tallies_count(db, entry, -1);
    tournaments_note_correction(db, 0, entry->id);
    ratings_start_over(db, entry->chat);
}

void entries_take_out(Db *db, const Entry *entry)
{
    sql_put(db, &REMOVED_ENTRIES, entry);
    sql_run(db,
            "INSERT INTO removed_sides SELECT entry, side, first, second, score, rounds,"
            " best_round, written_first, written_second FROM entry_sides WHERE entry = ?1",
            WITH(INT(entry->id)));
    entries_remove(db, entry);
}

void entries_bring_back(Db *db, Entry *entry)
{
    sql_run(db, "DELETE FROM removed_entries WHERE id = ?1", WITH(INT(entry->id)));
    sql_put(db, &ENTRIES, entry);
    count_in(db, entry);
    ratings_start_over(db, entry->chat);
}

/* A damaged row must not index past an array. */
static bool load_sides(Db *db, const Mapping *table, Entry *entry)
{
    g_autoptr(GArray) sides =
        sql_load_all(db, table, "entry = ?1 ORDER BY side", WITH(INT(entry->id)));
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
           load_sides(db, &SIDES, entry);
}

bool entries_load_taken_out(Db *db, ChatId chat, EntryId id, Entry *entry)
{
    return sql_load(db, &REMOVED_ENTRIES, entry, "id = ?1 AND chat = ?2",
                    WITH(INT(id), INT(chat))) &&
           load_sides(db, &REMOVED_SIDES, entry);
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

GArray *entries_above(Db *db, ChatId chat, EntryId above, int count)
{
    return sql_integers(db,
                        "SELECT id FROM entries WHERE chat = ?1 AND id > ?2 ORDER BY id LIMIT ?3",
                        WITH(INT(chat), INT(above), INT(count)));
}

Book entries_count_latest(Db *db, ChatId chat, int latest, int played[BOOK_COUNT])
{
    Rows rows = sql_query(
        db,
        "SELECT book, (SELECT sum((first <> 0) + (second <> 0)) > 1 FROM entry_sides WHERE entry = id)"
        " FROM entries WHERE chat = ?1 ORDER BY ended_at DESC, id DESC LIMIT ?2",
        WITH(INT(chat), INT(latest)));
    Book newest = BOOK_PARTNERS;
    for (int i = 0; sql_next(&rows); i++) {
        Book book = (Book)((uint64_t)sql_column(&rows, 0) % BOOK_COUNT);
        played[book] += (int)sql_column(&rows, 1);
        newest = i ? newest : book;
    }
    return newest;
}

EntryId entries_last_added(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT max(id) FROM entries WHERE chat = ?1", WITH(INT(chat)));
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
    refilings_start(db, to);
}
