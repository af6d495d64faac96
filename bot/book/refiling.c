#include "bot/book/refiling.h"

#include "bot/book/calendar.h"
#include "storage/book/entries.h"
#include "storage/book/refilings.h"
#include "storage/book/seasons.h"
#include "storage/match/tournaments.h"

enum { READ_AT_ONCE = 250, CHANGED_AT_ONCE = 6 };

bool refiling_do_one(Db *db, const Chat *chat, Entry *entry)
{
    Entry before = *entry;
    if (entry->day)
        entry->ended_at = calendar_noon(chat, entry->day);
    entry->month = calendar_month(chat, entry->ended_at);
    if (!entries_resolve_teams(db, entry) && entry->ended_at == before.ended_at &&
        entry->month == before.month && entry->season == seasons_of_entry(db, entry))
        return false;
    entries_replace(db, entry);
    return true;
}

static int month_of(const void *chat, Instant instant)
{
    return calendar_month(chat, instant);
}

void refiling_go_on(Db *db, ChatId id)
{
    Chat chat;
    chats_load(db, id, &chat);
    g_autoptr(GTimeZone) held G_GNUC_UNUSED = calendar_zone(&chat);
    g_autoptr(GArray) ids = entries_above(db, id, refilings_done_up_to(db, id), READ_AT_ONCE);
    guint read = 0;
    for (int changed = 0; read < ids->len && changed < CHANGED_AT_ONCE; read++) {
        Entry entry;
        changed += entries_load(db, id, g_array_index(ids, EntryId, read), &entry) &&
                   refiling_do_one(db, &chat, &entry);
    }
    if (read < ids->len || read == READ_AT_ONCE) {
        refilings_note_progress(db, id, g_array_index(ids, EntryId, read - 1));
        return;
    }
    tournaments_refile(db, id, month_of, &chat);
    refilings_finish(db, id);
}

void refiling_begin(Db *db, ChatId chat)
{
    refilings_start(db, chat);
    refiling_go_on(db, chat);
}
