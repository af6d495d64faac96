#include "tests/support/book_recount.h"

#include <math.h>

#include "core/book.h"
#include "core/rating.h"
#include "storage/book/history.h"
#include "storage/db/sql.h"

#define LIVE_CHAT "chat IN (SELECT id FROM chats WHERE NOT is_erased)"

/* A row for each side, period and rival, with -2 for all rivals together. */
#define RECOUNT                                                                                    \
    "SELECT e.chat, e.book, period, rival_first, rival_second, s.first, s.second, count(*),"       \
    " sum(winner = s.side), sum(iif(rival < 0, winner NOT IN (s.side, -1), winner = rival)),"      \
    " sum(s.rounds), sum(s.score), sum(winner = s.side AND shut_out),"                             \
    " iif(rival < 0, max(s.best_round), 0), iif(rival < 0, max((winner = s.side) * comeback), 0)"  \
    " FROM entries e JOIN entry_sides s ON s.entry = e.id"                                         \
    " JOIN (SELECT id AS entry, 0 AS period FROM entries UNION ALL SELECT id, month FROM entries"  \
    "  UNION ALL SELECT id, month / 100 FROM entries"                                              \
    "  UNION ALL SELECT id, -season FROM entries WHERE season) p ON p.entry = e.id"                \
    " JOIN (SELECT entry, side AS rival, first AS rival_first, second AS rival_second"             \
    "  FROM entry_sides UNION ALL SELECT id, -1, -2, -2 FROM entries) r ON r.entry = e.id"         \
    " WHERE e." LIVE_CHAT " AND (rival_first, rival_second) <> (s.first, s.second)"                \
    " GROUP BY 1, 2, 3, 4, 5, 6, 7"

#define KEPT                                                                                       \
    "SELECT chat, book, period, rival_first, rival_second, first, second, played, won, lost,"      \
    " rounds, points, shut_outs, (rival_first = -2) * best_round, (rival_first = -2) * comeback"   \
    " FROM tallies WHERE played <> 0 AND " LIVE_CHAT

/* Each side's two people after the joins, as a row each. */
#define RESOLVED                                                                                   \
    "WITH RECURSIVE chain(entry, side, chat, person) AS ("                                         \
    " SELECT entry, side, chat, written_first FROM entry_sides UNION"                              \
    " SELECT entry, side, chat, written_second FROM entry_sides UNION"                             \
    " SELECT entry, side, chat, kept FROM chain JOIN joins USING (chat, person) WHERE state = 1)," \
    " resolved AS (SELECT * FROM chain c WHERE person > 0 AND NOT EXISTS (SELECT 1 FROM joins j"   \
    "  WHERE (j.chat, j.person, state) = (c.chat, c.person, 1)))"

static const struct {
    const char *words;
    const char *query;
} FAULTS[] = {
    {"the tallies lack something of the entries", "SELECT 1 FROM (" RECOUNT " EXCEPT " KEPT ")"},
    {"the tallies hold something that the entries do not",
     "SELECT 1 FROM (" KEPT " EXCEPT " RECOUNT ")"},
    {"a match is not counted for the person whom its player was joined to",
     RESOLVED " SELECT 1 FROM resolved r JOIN entry_sides s USING (entry, side)"
              " WHERE r." LIVE_CHAT " AND r.chat NOT IN (SELECT chat FROM refilings)"
              " AND person NOT IN (first, second)"
              " AND (SELECT count(DISTINCT person) FROM resolved WHERE entry = r.entry) ="
              " (SELECT sum((written_first > 0) + (written_second > 0)) FROM entry_sides"
              "  WHERE entry = r.entry)"},
};

typedef struct {
    int64_t person;
    Rating rating;
    int matches;
} Rated;

static Rated *rated_as(GArray *ladder, int64_t person)
{
    for (guint i = 0; i < ladder->len; i++) {
        if (g_array_index(ladder, Rated, i).person == person)
            return &g_array_index(ladder, Rated, i);
    }
    g_array_append_vals(ladder, &(Rated){person, NEWCOMER, 0}, 1);
    return &g_array_index(ladder, Rated, ladder->len - 1);
}

static void rate(Db *db, GArray *ladder, int64_t entry, Book book, Side winner)
{
    RatedSide before[MAX_SIDES] = {0};
    int64_t people[MAX_SIDES][2] = {{0}};
    int sides = 0;
    Rows rows =
        sql_query(db, "SELECT first, second FROM entry_sides WHERE entry = ?1 ORDER BY side",
                  WITH(INT(entry)));
    for (; sql_next(&rows) && sides < MAX_SIDES; sides++) {
        before[sides].size = book_has_pairs(book) ? 2 : 1;
        for (int i = 0; i < before[sides].size; i++)
            before[sides].members[i] =
                rated_as(ladder, people[sides][i] = sql_column(&rows, i))->rating;
    }
    RatedSide after[MAX_SIDES] = {before[0], before[1], before[2], before[3]};
    rating_update(after, sides, winner, DOMINO_LUCK);
    for (int side = 0; side < sides; side++) {
        for (int i = 0; i < before[side].size; i++) {
            Rated *rated = rated_as(ladder, people[side][i]);
            /* A guest without a name is a newcomer every time. */
            if (rated->person >= 0)
                *rated = (Rated){
                    rated->person,
                    {rated->rating.mu + after[side].members[i].mu - before[side].members[i].mu,
                     after[side].members[i].sigma},
                    rated->matches + 1};
        }
    }
}

static bool ladder_differs(Db *db, int64_t chat)
{
    g_autoptr(GArray) ladder = g_array_new(false, false, sizeof(Rated));
    Rows rows = sql_query(
        db,
        "SELECT id, book, winner FROM entries WHERE chat = ?1 AND winner >= 0 ORDER BY ended_at, id",
        WITH(INT(chat)));
    while (sql_next(&rows))
        rate(db, ladder, sql_column(&rows, 0), (Book)sql_column(&rows, 1),
             (Side)sql_column(&rows, 2));

    int64_t unmatched =
        sql_integer(db, "SELECT count(*) FROM ratings WHERE chat = ?1", WITH(INT(chat)));
    for (guint i = 0; i < ladder->len; i++) {
        const Rated *rated = &g_array_index(ladder, Rated, i);
        bool is_kept =
            sql_integer(db,
                        "SELECT 1 FROM ratings WHERE chat = ?1 AND person = ?2 AND matches = ?3"
                        " AND abs(mu * 1e6 - ?4) < 2",
                        WITH(INT(chat), INT(rated->person), INT(rated->matches),
                             INT(llround(rated->rating.mu * 1e6))));
        if (rated->matches && !is_kept)
            return true;
        unmatched -= is_kept;
    }
    return unmatched != 0;
}

const char *book_recount_differs(Db *db)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FAULTS); i++) {
        if (sql_integer(db, FAULTS[i].query, NULL))
            return FAULTS[i].words;
    }
    g_autoptr(GArray) chats =
        sql_integers(db, "SELECT chat FROM ladders WHERE NOT is_behind", NULL);
    for (guint i = 0; i < chats->len; i++) {
        if (ladder_differs(db, g_array_index(chats, int64_t, i)))
            return "the ladder is not that of the entries";
    }
    g_autoptr(GArray) books = sql_integers(db, "SELECT id FROM chats WHERE NOT is_erased", NULL);
    for (guint i = 0; i < books->len; i++) {
        ChatId chat = g_array_index(books, ChatId, i);
        if (history_count(db, (HistoryFilter){chat, {0, NEVER}, NOBODY}) !=
            history_count(db, (HistoryFilter){chat, {1, NEVER}, NOBODY}))
            return "the history's length is not that of the entries";
    }
    return db_failed(db) ? db_error(db) : "";
}
