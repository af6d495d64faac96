#include "bot/book/ladder.h"

#include "storage/entries.h"

enum { ENTRIES_AT_ONCE = 100 };

static PersonId member_of(const Entry *entry, Side side, int index)
{
    return index ? entry->sides[side].team.second : entry->sides[side].team.first;
}

/* All robots share a rating, so one may get several changes. A guest without a name keeps none. */
static void rate(Db *db, const Entry *entry)
{
    RatedSide before[MAX_ENTRY_SIDES] = {0};
    RatedSide after[MAX_ENTRY_SIDES] = {0};
    int size = book_has_pairs(entry->book) ? 2 : 1;
    for (Side side = 0; side < entry->side_count; side++) {
        before[side].size = size;
        for (int i = 0; i < size; i++)
            before[side].members[i] =
                ratings_load(db, entry->chat, member_of(entry, side, i)).rating;
        after[side] = before[side];
    }
    rating_update(after, entry->side_count, entry->winner, DOMINO_LUCK);
    for (Side side = 0; side < entry->side_count; side++) {
        for (int i = 0; i < size; i++) {
            Rung rung = ratings_load(db, entry->chat, member_of(entry, side, i));
            rung.rating.mu += after[side].members[i].mu - before[side].members[i].mu;
            rung.rating.sigma = after[side].members[i].sigma;
            rung.matches++;
            if (rung.person != THE_GUEST)
                ratings_save(db, &rung);
        }
    }
}

void ladder_catch_up(Db *db, ChatId chat)
{
    EntryId last = ratings_counted_up_to(db, chat);
    g_autoptr(GArray) ids = entries_after(db, chat, last, ENTRIES_AT_ONCE);
    for (guint i = 0; i < ids->len; i++) {
        Entry entry;
        last = g_array_index(ids, EntryId, i);
        if (entries_load(db, chat, last, &entry) && entry.winner != NO_SIDE)
            rate(db, &entry);
    }
    ratings_note_counted(db, chat, last, ids->len == ENTRIES_AT_ONCE);
}
