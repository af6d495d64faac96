#include "core/book.h"

/* Of two that fit the same rules, the later one counts. */
const BookSpec BOOKS[] = {
    [BOOK_PARTNERS] = {GAME_PARTNERSHIP, .has_points = true},
    [BOOK_LATIN] = {GAME_PARTNERSHIP, RULE_BLOCK, BLOCK_TEAM, .has_points = true},
    [BOOK_ALL_PIPS] = {GAME_PARTNERSHIP, RULE_COUNT, COUNT_ALL, .has_points = true},
    [BOOK_SIX_LOVE] = {GAME_PARTNERSHIP, RULE_SCORING, SCORING_SIX_LOVE, .has_points = false},
    [BOOK_DRAW] = {GAME_DRAW, .has_points = false},
    [BOOK_DRAW_PLAYED_ON] = {GAME_DRAW, RULE_STOCK, STOCK_PLAY_ON, .has_points = true},
};

_Static_assert(sizeof BOOKS / sizeof *BOOKS == BOOK_COUNT, "each book has a row");

Book book_of(const Rules *rules)
{
    Book found = rules_game(rules)->book;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        const BookSpec *spec = &BOOKS[book];
        if (spec->game == rules->game && spec->rule != RULE_GAME &&
            rules_get(rules, spec->rule) == spec->value)
            found = book;
    }
    return found;
}
