#include "core/book.h"

const BookSpec BOOKS[] = {
    [BOOK_PARTNERS] = {PRESET_PARTNERSHIP, .has_pairs = true, .has_points = true},
    [BOOK_LATIN] = {PRESET_LATIN, .has_pairs = true, .has_points = true},
    [BOOK_ALL_PIPS] = {PRESET_ALL_PIPS, .has_pairs = true, .has_points = true},
    [BOOK_SIX_LOVE] = {PRESET_SIX_LOVE, .has_pairs = true},
    [BOOK_DRAW] = {PRESET_DRAW, .has_points = false},
    [BOOK_DRAW_PLAYED_ON] = {PRESET_DRAW, .has_points = true},
    [BOOK_BLOCK] = {PRESET_BLOCK, .has_points = true},
    [BOOK_FIVES] = {PRESET_FIVES, .has_points = true},
    [BOOK_FIVES_IN_PAIRS] = {PRESET_FIVES, .has_pairs = true, .has_points = true},
    [BOOK_DOMINICAN] = {PRESET_DOMINICAN, .has_pairs = true, .has_points = true},
};

_Static_assert(sizeof BOOKS / sizeof *BOOKS == BOOK_COUNT, "each book has a row");

/* By the house rule that changes the score most. */
static Book partnership_book(const Rules *rules)
{
    if (rules->scoring == SCORING_SIX_LOVE)
        return BOOK_SIX_LOVE;
    if (rules_have_bonuses(rules))
        return BOOK_DOMINICAN;
    if (rules->count == COUNT_ALL)
        return BOOK_ALL_PIPS;
    return rules->block == BLOCK_TEAM ? BOOK_LATIN : BOOK_PARTNERS;
}

Book book_of(const Rules *rules)
{
    switch (rules->game) {
    case GAME_DRAW:
        return rules_single_game(rules) ? BOOK_DRAW : BOOK_DRAW_PLAYED_ON;
    case GAME_BLOCK:
        return BOOK_BLOCK;
    case GAME_FIVES:
        return rules_have_partners(rules) ? BOOK_FIVES_IN_PAIRS : BOOK_FIVES;
    default:
        return partnership_book(rules);
    }
}
