#include "storage/book/history.h"

#include "storage/book/tallies.h"
#include "storage/db/sql.h"
#include "storage/match/game.h"

_Static_assert(STAGE_STOPPED == 3, "the index games_stopped knows them by number");

#define FINISHED "FROM entries WHERE chat = ?1 AND ended_at >= ?2 AND ended_at < ?3"
#define STOPPED                                                                                    \
    "FROM games INDEXED BY games_stopped WHERE chat = ?1 AND stage = 3"                            \
    " AND ended_at >= ?2 AND ended_at < ?3"
#define PLAYED_AS(place)                                                                           \
    "FROM entry_sides INDEXED BY entry_sides_by_" place " WHERE chat = ?1 AND " place              \
    " = ?4 AND played_at >= ?2 AND played_at < ?3"
#define VALUES(filter) INT((filter).chat), INT((filter).span.from), INT((filter).span.until)

/* From the tallies, so that it costs the same however long the book is. */
static int count_of_all_time(Db *db, HistoryFilter filter)
{
    if (filter.person)
        return tallies_matches_of(db, filter.chat, filter.person);
    return tallies_matches_won(db, filter.chat) +
           (int)sql_integer(db,
                            "SELECT (SELECT count(*) FROM entries INDEXED BY entries_without_winner"
                            " WHERE chat = ?1 AND winner < 0) + count(*) " STOPPED,
                            WITH(VALUES(filter)));
}

int history_count(Db *db, HistoryFilter filter)
{
    if (!filter.span.from && filter.span.until == NEVER)
        return count_of_all_time(db, filter);
    if (filter.person)
        return (int)sql_integer(
            db, "SELECT (SELECT count(*) " PLAYED_AS("first") ") + count(*) " PLAYED_AS("second"),
            WITH(VALUES(filter), INT(filter.person)));
    return (int)sql_integer(db, "SELECT (SELECT count(*) " FINISHED ") + count(*) " STOPPED,
                            WITH(VALUES(filter)));
}

#define NEWEST_FIRST " ORDER BY 1 DESC, 2 DESC LIMIT ?6 OFFSET ?5"

GArray *history_newest(Db *db, HistoryFilter filter, int skip, int count)
{
    static const char OF_PERSON[] = "SELECT played_at, entry, 1 " PLAYED_AS(
        "first") " UNION ALL SELECT played_at, entry, 1 " PLAYED_AS("second") NEWEST_FIRST;
    static const char OF_ALL[] = "SELECT ended_at, id, 1 " FINISHED
                                 " UNION ALL SELECT ended_at, id, 0 " STOPPED NEWEST_FIRST;
    GArray *matches = g_array_new(false, false, sizeof(PastMatchKey));
    Rows rows = sql_query(db, filter.person ? OF_PERSON : OF_ALL,
                          WITH(VALUES(filter), INT(filter.person), INT(skip), INT(count)));
    while (sql_next(&rows)) {
        int64_t id = sql_column(&rows, 1);
        bool is_entry = sql_column(&rows, 2);
        PastMatchKey match = {is_entry ? id : 0, is_entry ? 0 : id, sql_column(&rows, 0)};
        g_array_append_val(matches, match);
    }
    return matches;
}

TimeSpan history_span(Db *db, ChatId chat)
{
    return (TimeSpan){
        sql_integer(db, "SELECT min(ended_at) FROM entries WHERE chat = ?1", WITH(INT(chat))),
        sql_integer(db, "SELECT max(ended_at) + 1 FROM entries WHERE chat = ?1", WITH(INT(chat)))};
}
