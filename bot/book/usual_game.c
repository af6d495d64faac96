#include "bot/book/usual_game.h"

#include "storage/book/entries.h"

enum { MATCHES_LOOKED_AT = 40 };

Book usual_game(Db *db, ChatId chat, UsualKind kind)
{
    int played[BOOK_COUNT] = {0};
    Book latest = entries_count_latest(db, chat, MATCHES_LOOKED_AT, played);
    bool in_pairs = kind != USUAL_ALONE_FOR_POINTS;
    Book usual = kind == USUAL_OF_ALL ? latest : in_pairs ? BOOK_PARTNERS : BOOK_DRAW_PLAYED_ON;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        bool is_of_kind =
            kind == USUAL_OF_ALL ||
            (book_has_pairs(book) == in_pairs && (book_has_points(book) || kind == USUAL_IN_PAIRS));
        if (is_of_kind && played[book] > played[usual])
            usual = book;
    }
    return usual;
}
