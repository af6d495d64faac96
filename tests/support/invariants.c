#include "tests/support/invariants.h"

#include "bot/book/pad.h"
#include "bot/match/lobby.h"
#include "storage/db/sql.h"
#include "storage/match/tournaments.h"
#include "tests/support/book_recount.h"

/* Asked in SQL, so that the code under test has no say in the answer. */
typedef struct {
    const char *words;
    const char *query; /* gives 1 if it is so */
    const SqlValue *values;
} Fault;

static const char *first_found(Db *db, const Fault *faults, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (sql_integer(db, faults[i].query, faults[i].values))
            return faults[i].words;
    }
    return db_failed(db) ? db_error(db) : "";
}

static const char *broken_at_tables(Db *db)
{
    const Fault faults[] = {
        {"someone holds two seats at a table",
         "SELECT 1 FROM games JOIN seats a ON a.game = id JOIN seats b ON b.game = id"
         " WHERE ended_at = 0 AND a.seat <> b.seat AND (nullif(a.player, 0) IN (b.player, b.owner)"
         " OR nullif(a.owner, 0) = b.owner)",
         NULL},
        /* Whoever only stands in for a relative keeps their place in the queue. */
        {"someone has a seat at a table, and is in its queue",
         "SELECT 1 FROM queue JOIN seats USING (game) WHERE owner = person", NULL},
        {"someone waits at a lobby that has a free seat",
         "SELECT 1 FROM queue JOIN games ON games.id = game WHERE stage = ?1 AND games.seats >"
         " (SELECT count(*) FROM seats WHERE seats.game = games.id AND player)",
         WITH(INT(STAGE_LOBBY))},
        {"someone who has left the group is in a queue",
         "SELECT 1 FROM queue JOIN games ON games.id = game JOIN members USING (chat, person)"
         " WHERE NOT present",
         NULL},
        {"an open table has no number of its own",
         "SELECT 1 FROM games WHERE ended_at = 0 GROUP BY chat, topic, number"
         " HAVING count(*) > 1 OR number < 1",
         NULL},
    };
    return first_found(db, faults, G_N_ELEMENTS(faults));
}

static const char *broken_in_tournaments(Db *db)
{
    const Fault faults[] = {
        {"someone is in two of a tournament's matches at once",
         "SELECT 1 FROM games g JOIN fixtures f ON f.tournament = g.tournament"
         " AND f.number = g.fixture JOIN entrants e ON e.tournament = g.tournament"
         " AND e.number IN (entrant0, entrant1, entrant2, entrant3)"
         " WHERE g.ended_at = 0 AND NOT dropped_out AND g.id NOT IN"
         " (SELECT subject FROM removals WHERE kind IN (0, 6)) AND g.tournament NOT IN"
         " (SELECT subject FROM removals WHERE kind = 7) GROUP BY g.tournament, person"
         " HAVING count(*) > 1",
         NULL},
        {"a tournament counts on someone who has left the group",
         "SELECT 1 FROM tournaments t JOIN entrants e ON tournament = id WHERE ended_at = 0"
         " AND NOT dropped_out AND NOT EXISTS"
         " (SELECT 1 FROM members WHERE chat = t.chat AND person = e.person AND present)"
         " AND person NOT IN (SELECT person FROM joins WHERE state = 1)",
         NULL},
        {"a tournament has missed the end of a match",
         "SELECT 1 FROM tournaments t JOIN fixtures f ON f.tournament = t.id"
         " WHERE t.ended_at = 0 AND due_at = 0 AND state = ?1"
         " AND NOT EXISTS (SELECT 1 FROM games WHERE id = f.game AND ended_at = 0)"
         " AND NOT EXISTS (SELECT 1 FROM pads WHERE id = f.pad AND ended_at = 0)",
         WITH(INT(FIXTURE_PLAYING))},
        {"a tournament has nothing to play and nothing to decide",
         "SELECT 1 FROM tournaments WHERE stage = ?1 AND due_at = 0 AND NOT EXISTS"
         " (SELECT 1 FROM fixtures WHERE tournament = id AND state IN (?2, ?3))",
         WITH(INT(STAGE_PLAYING), INT(FIXTURE_PLAYING), INT(FIXTURE_CUT_SHORT))},
        {"a tournament's result is not that of its match",
         "SELECT 1 FROM fixtures f JOIN games g ON g.id = f.game WHERE state = ?1"
         " AND (f.winner, f.score0, f.score1) <> (g.winner, g.score0, g.score1)",
         WITH(INT(FIXTURE_PLAYED))},
    };
    return first_found(db, faults, G_N_ELEMENTS(faults));
}

/* An erased book goes a few rows at a time, so what is left of it need not add up. */
static const char *broken_on_pads(Db *db)
{
    static const Fault FAULTS[] = {
        {"a pad goes on past its target",
         "SELECT 1 FROM pads JOIN pad_rounds ON pad = pads.id WHERE ended_at = 0 AND NOT is_removed"
         " GROUP BY pad, side HAVING sum(points) >= max(target, 1)",
         NULL},
        {"a pad is in the book before its end, or not after it",
         "SELECT 1 FROM pads JOIN chats ON chats.id = chat WHERE NOT is_erased"
         " AND (ended_at <> 0) <> (EXISTS (SELECT 1 FROM entries WHERE id = entry)"
         " + EXISTS (SELECT 1 FROM removed_entries WHERE id = entry)"
         " + EXISTS (SELECT 1 FROM removals WHERE kind = 1 AND subject = pads.id AND NOT restored_by))",
         NULL},
        {"the book has rounds from a real table that are not those of one pad",
         "SELECT 1 FROM entries e JOIN chats ON chats.id = chat WHERE NOT is_erased AND game = 0"
         " AND EXISTS (SELECT 1 FROM entry_sides WHERE entry = e.id AND rounds)"
         " AND (SELECT count(*) FROM pads WHERE entry = e.id) <> 1",
         NULL},
        {"a pad's entry is not the sum of its rounds",
         "SELECT 1 FROM pads JOIN entry_sides s USING (entry) WHERE rounds <>"
         " (SELECT count(*) FROM pad_rounds r WHERE r.pad = pads.id AND r.side = s.side AND NOT is_removed)"
         " OR EXISTS (SELECT 1 FROM pad_rounds WHERE pad = pads.id AND points) AND score <>"
         " (SELECT total(points) FROM pad_rounds r WHERE r.pad = pads.id AND r.side = s.side AND NOT is_removed)",
         NULL},
        {"a match names a guest who has been forgotten",
         "SELECT 1 FROM entry_sides JOIN chats ON id = chat WHERE NOT is_erased AND"
         " (written_first > 0 AND written_first NOT IN (SELECT id FROM people)"
         " OR written_second > 0 AND written_second NOT IN (SELECT id FROM people))",
         NULL},
    };
    return first_found(db, FAULTS, G_N_ELEMENTS(FAULTS));
}

const char *invariants_broken(Db *db)
{
    const char *words = broken_at_tables(db);
    if (!*words)
        words = broken_in_tournaments(db);
    if (!*words)
        words = broken_on_pads(db);
    return *words ? words : book_recount_differs(db);
}

const char *invariants_exceeded(Db *db)
{
    const Fault faults[] = {
        {"a topic has too many tables besides a tournament's",
         "SELECT 1 FROM games WHERE ended_at = 0 AND tournament = 0 GROUP BY chat, topic"
         " HAVING count(*) > ?1",
         WITH(INT(MAX_TABLES_IN_A_TOPIC))},
        {"a topic has two tournaments",
         "SELECT 1 FROM tournaments WHERE ended_at = 0 GROUP BY chat, topic HAVING count(*) > 1",
         NULL},
        {"a topic has too many pads",
         "SELECT 1 FROM pads WHERE ended_at = 0 GROUP BY chat, topic HAVING count(*) > ?1",
         WITH(INT(MAX_PADS_IN_A_TOPIC))},
    };
    return first_found(db, faults, G_N_ELEMENTS(faults));
}
