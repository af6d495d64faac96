#include "storage/book/tallies.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD_AS(Tally, ledger.chat, "chat"),
    FIELD_AS(Tally, ledger.book, "book"),
    FIELD_AS(Tally, ledger.period, "period"),
    FIELD_AS(Tally, rival.first, "rival_first"),
    FIELD_AS(Tally, rival.second, "rival_second"),
    FIELD_AS(Tally, team.first, "first"),
    FIELD_AS(Tally, team.second, "second"),
    FIELD(Tally, played),
    FIELD(Tally, won),
    FIELD(Tally, lost),
    FIELD(Tally, rounds),
    FIELD(Tally, points),
    FIELD(Tally, shut_outs),
    FIELD_AS(Tally, best_round.points, "best_round"),
    FIELD_AS(Tally, best_round.entry, "best_round_entry"),
    FIELD_AS(Tally, comeback.points, "comeback"),
    FIELD_AS(Tally, comeback.entry, "comeback_entry"),
};
static const Mapping TALLIES = MAPPING("tallies", Tally, FIELDS);

#define AGAINST "chat = ?1 AND book = ?2 AND period = ?3 AND rival_first = ?4 AND rival_second = ?5"
#define AGAINST_VALUES(ledger, rival)                                                              \
    INT((ledger).chat), INT((ledger).book), INT((ledger).period), INT((rival).first),              \
        INT((rival).second)

Tally tallies_load(Db *db, Ledger ledger, Team team, Team rival)
{
    Tally tally;
    if (!sql_load(db, &TALLIES, &tally, AGAINST " AND first = ?6 AND second = ?7",
                  WITH(AGAINST_VALUES(ledger, rival), INT(team.first), INT(team.second))))
        tally = (Tally){.ledger = ledger, .team = team, .rival = rival};
    return tally;
}

#define MOST_WINS_FIRST " AND played > 0 ORDER BY won DESC, lost, points DESC, first, second"

GArray *tallies_against(Db *db, Ledger ledger, Team rival)
{
    return sql_load_all(db, &TALLIES,
                        ledger.book == ALL_BOOKS
                            ? "chat = ?1 AND book IN " EVERY_BOOK " AND period = ?3"
                              " AND rival_first = ?4 AND rival_second = ?5" MOST_WINS_FIRST
                            : AGAINST MOST_WINS_FIRST,
                        WITH(AGAINST_VALUES(ledger, rival)));
}

GArray *tallies_of_person(Db *db, ChatId chat, int period, PersonId person)
{
    return sql_load_all(db, &TALLIES,
                        "chat = ?1 AND book IN " EVERY_BOOK
                        " AND period = ?2 AND ?3 IN (first, second) AND played > 0",
                        WITH(INT(chat), INT(period), INT(person)));
}

bool tallies_has_period(Db *db, ChatId chat, int period)
{
    return sql_integer(db,
                       "SELECT 1 FROM tallies WHERE chat = ?1 AND book IN " EVERY_BOOK
                       " AND period = ?2 AND rival_first = -2 AND played > 0 LIMIT 1",
                       WITH(INT(chat), INT(period)));
}

static void try_feat(Feat *feat, int points, EntryId entry)
{
    if (points > feat->points || (points && points == feat->points && entry < feat->entry))
        *feat = (Feat){points, entry};
}

/* A month's best comes from its entries, which no time zone puts more than a day outside it. */
#define BEST_OF_MONTH(figure)                                                                      \
    "SELECT " figure ", entry FROM entry_sides AS sides CROSS JOIN entries ON id = entry,"         \
    " (SELECT 1000 * unixepoch(printf('%04d-%02d-01', ?3 / 100, ?3 % 100)) AS start)"              \
    " WHERE sides.chat = ?1 AND sides.book = ?2 AND first = ?4 AND second = ?5"                    \
    " AND played_at BETWEEN start - 86400000 AND start + 32 * 86400000 AND month = ?3"             \
    " AND entry <> ?6 AND " figure " > 0 ORDER BY 1 DESC, 2 LIMIT 1"

#define BEST_OF_SEASON(figure)                                                                     \
    "SELECT " figure ", entry FROM entry_sides AS sides CROSS JOIN entries ON id = entry"          \
    " WHERE sides.chat = ?1 AND sides.book = ?2 AND first = ?4 AND second = ?5"                    \
    " AND played_at >= (SELECT began_at FROM seasons WHERE id = -?3) AND season = -?3"             \
    " AND entry <> ?6 AND " figure " > 0 ORDER BY 1 DESC, 2 LIMIT 1"

/* A year's comes from its months, and that of all time from the years. */
#define BEST_OF_PARTS(figure)                                                                      \
    "SELECT " figure ", " figure "_entry FROM tallies INDEXED BY tallies_by_team"                  \
    " WHERE chat = ?1 AND book = ?2 AND first = ?4 AND second = ?5 AND rival_first = -2"           \
    " AND period BETWEEN ?3 * 100 + 1 AND iif(?3, ?3 * 100 + 12, 9999)"                            \
    " AND " figure "_entry <> ?6 AND " figure " > 0 ORDER BY 1 DESC, 2 LIMIT 1"

static Feat best_without(Db *db, const char *query, const Tally *tally, EntryId gone)
{
    Rows rows = sql_query(db, query, WITH(AGAINST_VALUES(tally->ledger, tally->team), INT(gone)));
    Feat feat = {0};
    if (sql_next(&rows))
        feat = (Feat){(int)sql_column(&rows, 0), sql_column(&rows, 1)};
    sql_stop(&rows);
    return feat;
}

#define BEST_OF(period, of_entry, of_tally)                                                        \
    (period_season(period)     ? BEST_OF_SEASON(of_entry)                                          \
     : period_is_month(period) ? BEST_OF_MONTH(of_entry)                                           \
                               : BEST_OF_PARTS(of_tally))

static void find_next_best(Db *db, Tally *tally, const Entry *gone)
{
    int period = tally->ledger.period;
    if (tally->best_round.entry == gone->id)
        tally->best_round =
            best_without(db, BEST_OF(period, "best_round", "best_round"), tally, gone->id);
    if (tally->comeback.entry == gone->id)
        tally->comeback = best_without(
            db, BEST_OF(period, "iif(winner = side, comeback, 0)", "comeback"), tally, gone->id);
}

/* A `rival` of NO_SIDE stands for them all. */
static void count_side(Db *db, Ledger ledger, const Entry *entry, Side side, Side rival, int times)
{
    const EntrySide *own = &entry->sides[side];
    bool won = entry->winner == side;
    bool lost = rival == NO_SIDE ? !won && entry->winner != NO_SIDE : entry->winner == rival;
    Tally tally = tallies_load(db, ledger, own->team,
                               rival == NO_SIDE ? ALL_RIVALS : entry->sides[rival].team);
    tally.played += times;
    tally.won += times * won;
    tally.lost += times * lost;
    tally.rounds += times * own->rounds;
    tally.points += times * own->score;
    tally.shut_outs += times * (won && entry->shut_out);
    if (times > 0) {
        try_feat(&tally.best_round, own->best_round, entry->id);
        try_feat(&tally.comeback, won ? entry->comeback : 0, entry->id);
    } else if (rival == NO_SIDE) {
        find_next_best(db, &tally, entry);
    }
    sql_put(db, &TALLIES, &tally);
}

void tallies_count(Db *db, const Entry *entry, int times)
{
    /* In this order, for find_next_best(). */
    const int periods[] = {entry->month, entry->month / 100, ALL_TIME,
                           period_of_season(entry->season)};
    for (size_t i = 0; i < G_N_ELEMENTS(periods) - !entry->season; i++) {
        Ledger ledger = {entry->chat, entry->book, periods[i]};
        for (Side side = 0; side < entry->side_count; side++) {
            for (Side rival = NO_SIDE; rival < entry->side_count; rival++) {
                if (rival == NO_SIDE ||
                    !team_equals(entry->sides[side].team, entry->sides[rival].team))
                    count_side(db, ledger, entry, side, rival, times);
            }
        }
    }
}

unsigned tallies_books(Db *db, ChatId chat)
{
    unsigned books = 0;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (sql_integer(db, "SELECT 1 FROM entry_sides WHERE chat = ?1 AND book = ?2 LIMIT 1",
                        WITH(INT(chat), INT(book))))
            books |= 1U << book;
    }
    return books;
}

bool tallies_have_met(Db *db, ChatId chat, PersonId one, PersonId other)
{
    return sql_integer(db,
                       "SELECT 1 FROM tallies WHERE chat = ?1 AND book IN " EVERY_BOOK
                       " AND period = 0 AND played > 0 AND ?2 IN (first, second)"
                       " AND ?3 IN (first, second, rival_first, rival_second)",
                       WITH(INT(chat), INT(one), INT(other)));
}

int tallies_matches_won(Db *db, ChatId chat)
{
    return (int)sql_integer(db,
                            "SELECT sum(won) FROM tallies WHERE chat = ?1 AND book IN " EVERY_BOOK
                            " AND period = 0 AND rival_first = -2",
                            WITH(INT(chat)));
}

int tallies_matches_of(Db *db, ChatId chat, PersonId person)
{
    return (int)sql_integer(
        db,
        "SELECT sum(played) FROM tallies WHERE chat = ?1 AND book IN " EVERY_BOOK
        " AND period = 0 AND rival_first = -2 AND ?2 IN (first, second)",
        WITH(INT(chat), INT(person)));
}
