#include "storage/match/tournaments.h"

#include "storage/book/joins.h"
#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD(Tournament, id),
    FIELD(Tournament, chat),
    FIELD(Tournament, topic),
    FIELD(Tournament, stage),
    FIELD(Tournament, partnering),
    FIELD_AS(Tournament, rules.text, "rules"),
    FIELD(Tournament, level),
    FIELD(Tournament, book),
    FIELD(Tournament, month),
    FIELD(Tournament, ended_at),
    FIELD(Tournament, due_at),
    FIELD(Tournament, changed_at),
    FIELD(Tournament, at_real_table),
};
static const Mapping TOURNAMENTS = MAPPING("tournaments", Tournament, FIELDS);

static const Field ENTRANT_FIELDS[] = {
    FIELD(Entrant, tournament),  FIELD(Entrant, number),    FIELD_AS(Entrant, written, "person"),
    FIELD(Entrant, dropped_out), FIELD(Entrant, is_winner),
};
static const Mapping ENTRANTS = MAPPING("entrants", Entrant, ENTRANT_FIELDS);

static const Field FIXTURE_FIELDS[] = {
    FIELD(Fixture, tournament),
    FIELD(Fixture, number),
    FIELD_AS(Fixture, pairing.entrants[0], "entrant0"),
    FIELD_AS(Fixture, pairing.entrants[1], "entrant1"),
    FIELD_AS(Fixture, pairing.entrants[2], "entrant2"),
    FIELD_AS(Fixture, pairing.entrants[3], "entrant3"),
    FIELD(Fixture, state),
    FIELD(Fixture, game),
    FIELD(Fixture, pad),
    FIELD(Fixture, entry),
    FIELD(Fixture, absent),
    FIELD(Fixture, winner),
    FIELD_AS(Fixture, score[0], "score0"),
    FIELD_AS(Fixture, score[1], "score1"),
};
static const Mapping FIXTURES = MAPPING("fixtures", Fixture, FIXTURE_FIELDS);

/* A damaged row must not index past an array. */
static Fixture checked(Fixture fixture, int entrants)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int *entrant = &fixture.pairing.entrants[seat];
        *entrant = *entrant >= 0 && *entrant < entrants ? *entrant : NO_ENTRANT;
    }
    return fixture;
}

bool tournaments_load(Db *db, TournamentId id, Tournament *tournament)
{
    if (!sql_load(db, &TOURNAMENTS, tournament, "id = ?1", WITH(INT(id))))
        return false;
    tournament->level = cpu_level_or_usual(tournament->level);
    g_autoptr(GArray) entrants =
        sql_load_all(db, &ENTRANTS, "tournament = ?1 ORDER BY number", WITH(INT(id)));
    g_autoptr(GArray) fixtures =
        sql_load_all(db, &FIXTURES, "tournament = ?1 ORDER BY number", WITH(INT(id)));
    tournament->entrant_count = (int)MIN(entrants->len, MAX_ENTRANTS);
    tournament->fixture_count = (int)MIN(fixtures->len, MAX_FIXTURES);
    for (int i = 0; i < tournament->entrant_count; i++) {
        Entrant *entrant = &tournament->entrants[i];
        *entrant = g_array_index(entrants, Entrant, i);
        entrant->person = joins_resolve(db, tournament->chat, entrant->written);
    }
    for (int i = 0; i < tournament->fixture_count; i++)
        tournament->fixtures[i] =
            checked(g_array_index(fixtures, Fixture, i), tournament->entrant_count);
    return !db_failed(db);
}

void tournaments_save(Db *db, Tournament *tournament)
{
    sql_save(db, &TOURNAMENTS, tournament);
    sql_run(db, "DELETE FROM entrants WHERE tournament = ?1 AND number >= ?2",
            WITH(INT(tournament->id), INT(tournament->entrant_count)));
    for (int i = 0; i < tournament->entrant_count; i++) {
        tournament->entrants[i].tournament = tournament->id;
        tournament->entrants[i].number = i;
        sql_put(db, &ENTRANTS, &tournament->entrants[i]);
    }
    for (int i = 0; i < tournament->fixture_count; i++) {
        tournament->fixtures[i].tournament = tournament->id;
        tournament->fixtures[i].number = i;
        sql_put(db, &FIXTURES, &tournament->fixtures[i]);
    }
}

TournamentId tournaments_find_open(Db *db, ChatId chat, int64_t topic)
{
    return sql_integer(
        db, "SELECT max(id) FROM tournaments WHERE chat = ?1 AND ended_at = 0 AND topic = ?2",
        WITH(INT(chat), INT(topic)));
}

TournamentId tournaments_find_last_won(Db *db, ChatId chat, Instant since)
{
    return sql_integer(
        db,
        "SELECT id FROM tournaments WHERE chat = ?1 AND ended_at > ?2 AND stage = ?3 ORDER BY ended_at DESC LIMIT 1",
        WITH(INT(chat), INT(since), INT(STAGE_FINISHED)));
}

TournamentId tournaments_find_due(Db *db, Instant now)
{
    return sql_integer(
        db, "SELECT id FROM tournaments WHERE due_at <> 0 AND due_at <= ?1 ORDER BY due_at",
        WITH(INT(now)));
}

GArray *tournaments_open_in(Db *db, ChatId chat)
{
    return sql_integers(db, "SELECT id FROM tournaments WHERE chat = ?1 AND ended_at = 0",
                        WITH(INT(chat)));
}

void tournaments_refile(Db *db, ChatId chat, MonthOf month_of, const void *context)
{
    Rows rows =
        sql_query(db, "SELECT id, ended_at FROM tournaments WHERE chat = ?1 AND ended_at > 0",
                  WITH(INT(chat)));
    while (sql_next(&rows))
        sql_run(db, "UPDATE tournaments SET month = ?2 WHERE id = ?1",
                WITH(INT(sql_column(&rows, 0)), INT(month_of(context, sql_column(&rows, 1)))));
}

void tournaments_delete(Db *db, TournamentId id)
{
    sql_run(db, "DELETE FROM tournaments WHERE id = ?1", WITH(INT(id)));
}

Instant tournaments_next_due(Db *db)
{
    Instant next = sql_integer(db, "SELECT min(due_at) FROM tournaments WHERE due_at <> 0", NULL);
    return next ? next : NEVER;
}

void tournaments_set_due(Db *db, TournamentId id, Instant at)
{
    sql_run(db, "UPDATE tournaments SET due_at = ?2 WHERE id = ?1 AND (ended_at = 0 OR due_at)",
            WITH(INT(id), INT(at)));
}

bool tournaments_find_fixture(Db *db, PadId pad, Fixture *fixture)
{
    return sql_load(db, &FIXTURES, fixture, "pad = ?1 AND pad <> 0", WITH(INT(pad)));
}

void tournaments_note_correction(Db *db, PadId pad, EntryId entry)
{
    sql_run(db,
            "UPDATE tournaments SET due_at = 1 WHERE stage IN (?3, ?4) AND id IN"
            " (SELECT tournament FROM fixtures WHERE pad = ?1 AND pad <> 0"
            " UNION ALL SELECT tournament FROM fixtures WHERE entry = ?2 AND entry <> 0)",
            WITH(INT(pad), INT(entry), INT(STAGE_PLAYING), INT(STAGE_FINISHED)));
}

static int most_titles_first(const void *first, const void *second)
{
    return ((const Champion *)second)->titles - ((const Champion *)first)->titles;
}

GArray *tournaments_champions(Db *db, ChatId chat, Book book, int period, int most)
{
    g_autoptr(GArray) winners = sql_integers(
        db,
        "SELECT person FROM tournaments CROSS JOIN entrants ON tournament = id WHERE chat = ?1"
        " AND book = ?2 AND is_winner AND (?3 IN (0, month, month / 100) OR EXISTS (SELECT 1 FROM seasons s"
        " WHERE s.id = -?3 AND tournaments.ended_at >= began_at AND (s.ended_at = 0 OR tournaments.ended_at <= s.ended_at)))"
        " ORDER BY id, person",
        WITH(INT(chat), INT(book), INT(period)));
    GArray *champions = g_array_new(false, false, sizeof(Champion));
    for (guint i = 0; i < winners->len; i++) {
        PersonId person = joins_resolve(db, chat, g_array_index(winners, PersonId, i));
        guint place = 0;
        while (place < champions->len && g_array_index(champions, Champion, place).person != person)
            place++;
        if (place == champions->len)
            g_array_append_vals(champions, &(Champion){.person = person}, 1);
        g_array_index(champions, Champion, place).titles++;
    }
    g_array_sort(champions, most_titles_first);
    return g_array_set_size(champions, MIN(champions->len, (guint)most));
}

bool tournaments_find_result(Db *db, EntryId entry, Fixture *fixture)
{
    return sql_load(db, &FIXTURES, fixture, "entry = ?1 AND entry <> 0", WITH(INT(entry)));
}

bool tournaments_has_entry(Db *db, EntryId entry)
{
    Fixture fixture;
    return tournaments_find_result(db, entry, &fixture);
}
