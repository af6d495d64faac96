#include "bot/book/usual_game.h"

#include "storage/book/entries.h"

enum { MATCHES_LOOKED_AT = 40 };

static int people_in(const Entry *entry)
{
    int people = 0;
    for (Side side = 0; side < entry->side_count; side++)
        people += (entry->sides[side].team.first != THE_ROBOT) +
                  (entry->sides[side].team.second != THE_ROBOT);
    return people;
}

Book usual_game(Db *db, ChatId chat, UsualKind kind)
{
    int played[BOOK_COUNT] = {0};
    g_autoptr(GArray) latest = entries_newest(db, chat, 0, MATCHES_LOOKED_AT);
    for (guint i = 0; i < latest->len; i++) {
        Entry entry;
        if (entries_load(db, chat, g_array_index(latest, EntryId, i), &entry))
            played[entry.book] += people_in(&entry) > 1;
    }
    bool in_pairs = kind != USUAL_ALONE_FOR_POINTS;
    Book usual = in_pairs ? BOOK_PARTNERS : BOOK_DRAW_PLAYED_ON;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (book_has_pairs(book) == in_pairs && (book_has_points(book) || kind == USUAL_IN_PAIRS) &&
            played[book] > played[usual])
            usual = book;
    }
    return usual;
}
