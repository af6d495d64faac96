#include "core/games.h"

const GameSpec GAMES[] = {
    [GAME_PARTNERSHIP] =
        {
            .fewest_seats = 4,
            .most_seats = 4,
            .has_partners = true,
            .hand_size = HAND_SIZE,
            .opening = OPENING_DOUBLE_SIX,
            .book = BOOK_PARTNERS,
            .house_rules = 1U << RULE_SCORING | 1U << RULE_BLOCK | 1U << RULE_COUNT |
                           1U << RULE_LEAD | 1U << RULE_REDEAL | 1U << RULE_UNDO,
        },
    [GAME_DRAW] =
        {
            .fewest_seats = 2,
            .most_seats = 3,
            .hand_size = HAND_SIZE,
            .has_stock = true,
            .opening = OPENING_STOCK,
            .book = BOOK_DRAW,
            .house_rules = 1U << RULE_STOCK | 1U << RULE_UNDO,
        },
};

_Static_assert(sizeof GAMES / sizeof *GAMES == GAME_COUNT, "each game has a row");
