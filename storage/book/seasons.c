#include "storage/book/seasons.h"

#include "storage/book/removals.h"
#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD(Season, id),          FIELD(Season, chat),        FIELD(Season, name),
    FIELD(Season, began_at),    FIELD(Season, began_after), FIELD(Season, ended_at),
    FIELD(Season, ended_after),
};
static const Mapping SEASONS = MAPPING("seasons", Season, FIELDS);

bool seasons_load(Db *db, ChatId chat, SeasonId id, Season *season)
{
    return sql_load(db, &SEASONS, season, "id = ?1 AND chat = ?2", WITH(INT(id), INT(chat)));
}

bool seasons_find_open(Db *db, ChatId chat, Season *season)
{
    return sql_load(db, &SEASONS, season, "chat = ?1 AND ended_at = 0 ORDER BY id DESC",
                    WITH(INT(chat)));
}

GArray *seasons_of(Db *db, ChatId chat)
{
    return sql_load_all(db, &SEASONS, "chat = ?1 ORDER BY id DESC", WITH(INT(chat)));
}

static EntryId last_entry(Db *db)
{
    return sql_integer(db, "SELECT max(id) FROM entries", NULL);
}

void seasons_begin(Db *db, Season *season, Instant now)
{
    /* The last one can no longer be opened again. */
    sql_run(db, "DELETE FROM removals WHERE chat = ?1 AND kind = ?2",
            WITH(INT(season->chat), INT(REMOVED_SEASON)));
    season->began_at = now;
    season->began_after = last_entry(db);
    sql_save(db, &SEASONS, season);
}

void seasons_end(Db *db, Season *season, Instant now)
{
    season->ended_at = now;
    season->ended_after = last_entry(db);
    sql_save(db, &SEASONS, season);
}

void seasons_reopen(Db *db, Season *season)
{
    season->ended_at = 0;
    sql_save(db, &SEASONS, season);
}

SeasonId seasons_of_entry(Db *db, const Entry *entry)
{
    return sql_integer(
        db,
        "SELECT id FROM seasons WHERE chat = ?1 AND (?2, ?3) > (began_at, began_after)"
        " AND (ended_at = 0 OR (?2, ?3) <= (ended_at, ended_after))",
        WITH(INT(entry->chat), INT(entry->ended_at), INT(entry->id)));
}
