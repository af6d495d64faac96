#include "storage/book/removals.h"

#include "storage/book/imports.h"
#include "storage/book/pads.h"
#include "storage/db/sql.h"
#include "storage/match/games.h"
#include "storage/members.h"
#include "storage/posts.h"

static const Field FIELDS[] = {
    FIELD(Removal, id),         FIELD(Removal, chat),        FIELD(Removal, kind),
    FIELD(Removal, subject),    FIELD(Removal, round),       FIELD(Removal, removed_by),
    FIELD(Removal, removed_at), FIELD(Removal, restored_by),
};
static const Mapping REMOVALS = MAPPING("removals", Removal, FIELDS);

_Static_assert(REMOVED_ENTRY == 2, "imports.c knows it by number");

#define STANDING "chat = ?1 AND removed_at > ?2 AND restored_by = 0"

bool removals_load(Db *db, ChatId chat, RemovalId id, Removal *removal)
{
    return sql_load(db, &REMOVALS, removal, "id = ?1 AND chat = ?2 AND kind BETWEEN 0 AND ?3",
                    WITH(INT(id), INT(chat), INT(REMOVAL_KIND_COUNT - 1)));
}

void removals_save(Db *db, Removal *removal)
{
    sql_save(db, &REMOVALS, removal);
}

GArray *removals_standing(Db *db, ChatId chat, Instant now)
{
    return sql_load_all(db, &REMOVALS, STANDING " AND kind BETWEEN 0 AND ?3 ORDER BY id DESC",
                        WITH(INT(chat), INT(now - KEEP_REMOVED), INT(REMOVAL_KIND_COUNT - 1)));
}

bool removals_find(Db *db, ChatId chat, RemovalKind kind, int64_t subject, Instant now,
                   Removal *removal)
{
    return sql_load(db, &REMOVALS, removal,
                    STANDING " AND kind = ?3 AND subject = ?4 ORDER BY id DESC",
                    WITH(INT(chat), INT(now - KEEP_REMOVED), INT(kind), INT(subject)));
}

/* A match and a tournament stay in the history, as ended early. */
static void delete_subject(Db *db, const Removal *removal)
{
    if (removal->kind == REMOVED_MATCH || removal->kind == REMOVED_BY_CONCEDING) {
        games_forget_hands_seen(db, removal->subject);
        sql_run(db, "DELETE FROM posts WHERE game = ?1 AND game <> 0 AND kind = ?2",
                WITH(INT(removal->subject), INT(POST_ENDING)));
    } else if (removal->kind == REMOVED_LOBBY) {
        games_delete(db, removal->subject);
    } else if (removal->kind == REMOVED_PAD) {
        pads_delete(db, removal->subject);
    } else if (removal->kind == REMOVED_ROUND) {
        sql_run(db, "DELETE FROM pad_rounds WHERE id = ?1 AND pad = ?2 AND is_removed",
                WITH(INT(removal->round), INT(removal->subject)));
    } else if (removal->kind == REMOVED_IMPORT) {
        imports_begin_purge(db, removal->subject);
    } else if (removal->kind == REMOVED_ENTRY) {
        pads_delete(db, pads_find_entry(db, removal->subject));
        sql_run(db, "DELETE FROM removed_entries WHERE id = ?1", WITH(INT(removal->subject)));
    }
}

void removals_make_final(Db *db, const Removal *removal)
{
    delete_subject(db, removal);
    sql_run(db, "DELETE FROM removals WHERE id = ?1", WITH(INT(removal->id)));
}

void removals_purge(Db *db, Instant now)
{
    enum { AT_ONCE = 50 };
    g_autoptr(GArray) old = sql_load_all(db, &REMOVALS, "removed_at <= ?1 ORDER BY id LIMIT ?2",
                                         WITH(INT(now - KEEP_REMOVED), INT(AT_ONCE)));
    for (guint i = 0; i < old->len; i++) {
        const Removal *removal = &g_array_index(old, Removal, i);
        if (!removal->restored_by)
            delete_subject(db, removal);
        sql_run(db, "DELETE FROM removals WHERE id = ?1", WITH(INT(removal->id)));
        if (i + 1 == old->len || removal[1].chat != removal->chat)
            members_forget_idle_guests(db, removal->chat, now);
    }
}
