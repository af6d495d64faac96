#include "bot/chat/import/importing.h"

#include <inttypes.h>

#include "bot/book/refiling.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/import/importer.h"
#include "bot/host/runtime/crash_guard.h"
#include "storage/book/entries.h"
#include "storage/book/removals.h"

enum { ENTRIES_AT_ONCE = 80 };

/* After a step, so that the loop turns and the log is written back. */
#define PAUSE (SECONDS(1) / 50)
#define RETRY_AFTER MINUTES(1)

static bool has_job(const Bot *bot)
{
    g_autoptr(GList) jobs = workers_jobs(bot->readers);
    return jobs != NULL;
}

Instant importing_next_due(Bot *bot)
{
    Import import;
    if (!bot->readers || (has_job(bot) ? workers_next_due(bot->readers) == NEVER
                                       : !imports_find_due(bot->db, &import)))
        return NEVER;
    /* It is further off than this only if the clock has been set back. */
    return bot->import_due_at > bot->now + RETRY_AFTER ? bot->now : bot->import_due_at;
}

static void refresh_page(Bot *bot, const Import *import)
{
    Person sender;
    people_load(bot->db, import->person, &sender);
    g_autoptr(GArray) menus = posts_menus(bot->db, sender.private_chat);
    for (guint i = 0; i < menus->len; i++) {
        Post *menu = &g_array_index(menus, Post, i);
        if (action_read(menu->page).import == import->id)
            posts_want(bot->db, menu, SHOW_IN_PLACE, bot->now);
    }
}

static Action news_of(const Import *import)
{
    return ACTION(PAGE_IMPORTED, .import = (int)import->id);
}

static void come_to_rest(Bot *bot, Import *import, ImportState state)
{
    import->state = state;
    import->is_due = false;
    imports_save(bot->db, import);
    refresh_page(bot, import);
    bulletin_refresh(bot, import->chat, news_of(import));
}

/* If one of these were brought back, its matches could be in the book twice. */
static void replace_earlier(Bot *bot, const Import *import)
{
    g_autoptr(GArray) earlier = imports_left_on_same_days(bot->db, import);
    for (guint i = 0; i < earlier->len; i++) {
        Removal removal;
        if (removals_find(bot->db, import->chat, REMOVED_IMPORT,
                          g_array_index(earlier, ImportId, i), bot->now, &removal))
            removals_make_final(bot->db, &removal);
    }
}

void importing_finish(Bot *bot, Import *import)
{
    *import->words = '\0';
    imports_forget_source(bot->db, import->id);
    replace_earlier(bot, import);
    come_to_rest(bot, import, IMPORT_ENTERED);
    if (import->added)
        bulletin_show(bot, (Bulletin){import->chat, 0, news_of(import), NOBODY}, SHOW_ANEW);
}

static Suspect suspect_of(const Import *import)
{
    return crash_suspect_job(SUSPECT_IMPORT, import->id, 0);
}

static void read_on_worker(Job *job, const Workers *workers G_GNUC_UNUSED)
{
    Importer *importer = (Importer *)job;
    crash_guard_hold(suspect_of(&importer->import));
    importer_read(importer);
    crash_guard_hold(NO_SUSPECT);
}

/* What had been added goes out again, since an import is all or nothing. */
static void give_up(Bot *bot, Import *import)
{
    log_error("import %" PRId64 " cannot be read, and is given up", import->id);
    imports_forget_source(bot->db, import->id);
    import->question = IMPORT_HAS_FAULT;
    *import->words = '\0';
    imports_set_going(bot->db, import, IMPORT_LEAVING);
}

static void start_reading(Bot *bot, Import *import)
{
    if (crash_guard_blames(suspect_of(import))) {
        give_up(bot, import);
        return;
    }
    Importer *importer = importer_new(bot, import, imports_source(bot->db, import->id),
                                      imports_names(bot->db, import->id));
    importer->job.work = read_on_worker;
    workers_submit(bot->readers, &importer->job);
}

/* Its order of dates is not kept, since more lines may be pasted that settle it otherwise. */
static void save_survey(Bot *bot, Importer *importer, const Import *stored)
{
    for (guint i = 0; i < importer->names->len; i++)
        imports_save_name(bot->db, &g_array_index(importer->names, ImportName, i));
    importer->import.date_order = stored->date_order;
    come_to_rest(bot, &importer->import, IMPORT_DRAFT);
}

/* False if there is more to do. */
static bool go_on_with(Bot *bot, Importer *importer)
{
    Import import;
    if (!imports_load(bot->db, importer->import.id, &import) ||
        import.revision != importer->import.revision)
        return true;
    if (!importer->is_surveyed && !importer_survey(importer, bot))
        return false;
    if (import.state == IMPORT_DRAFT) {
        save_survey(bot, importer, &import);
    } else if (importer->import.question) {
        give_up(bot, &import);
    } else if (importer_enter(importer, bot->db, &import, ENTRIES_AT_ONCE)) {
        importing_finish(bot, &import);
    } else {
        imports_save(bot->db, &import);
        return false;
    }
    return true;
}

/* False if there is more to do. */
static bool move_entries(Bot *bot, Import *import)
{
    bool is_leaving = import->state == IMPORT_LEAVING;
    Chat chat;
    chats_load(bot->db, import->chat, &chat);
    g_autoptr(GArray) ids = is_leaving
                                ? imports_entries(bot->db, import->id, ENTRIES_AT_ONCE)
                                : imports_entries_taken_out(bot->db, import->id, ENTRIES_AT_ONCE);
    guint moved = 0;
    for (guint i = 0; i < ids->len; i++) {
        Entry entry;
        EntryId id = g_array_index(ids, EntryId, i);
        if (is_leaving && entries_load(bot->db, chat.id, id, &entry)) {
            entries_take_out(bot->db, &entry);
            moved++;
        } else if (!is_leaving && entries_load_taken_out(bot->db, chat.id, id, &entry)) {
            entries_bring_back(bot->db, &entry);
            refiling_do_one(bot->db, &chat, &entry);
            moved++;
        }
    }
    if (moved && ids->len == ENTRIES_AT_ONCE)
        return false;
    come_to_rest(bot, import, is_leaving ? IMPORT_LEFT : IMPORT_ENTERED);
    return true;
}

/* False if there is more to do. */
static bool take_step(Bot *bot)
{
    Importer *importer = (Importer *)workers_take(bot->readers);
    Import import;
    if (importer && !go_on_with(bot, importer)) {
        workers_put_back(bot->readers, &importer->job);
        return false;
    }
    if (importer) {
        crash_guard_forget_job(suspect_of(&importer->import));
        importer_free(importer);
    } else if (imports_find_due(bot->db, &import) && import.state <= IMPORT_ENTERING) {
        start_reading(bot, &import);
    } else if (import.state == IMPORT_PURGING) {
        imports_purge_some(bot->db, import.id);
        return false;
    } else if (import.id) {
        return move_entries(bot, &import);
    }
    return true;
}

void importing_step(Bot *bot)
{
    db_begin_step(bot->db);
    bool is_done = take_step(bot);
    if (!db_end_step(bot->db)) {
        log_warning("an import cannot be written just now: %s", db_error(bot->db));
        bot->import_due_at = bot->now + RETRY_AFTER;
    } else if (!is_done) {
        bot->import_due_at = bot->now + PAUSE;
    }
}
