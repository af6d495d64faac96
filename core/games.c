#include "core/games.h"

const GameSpec GAMES[] = {
    [GAME_PARTNERSHIP] =
        {
            .fewest_seats = 4,
            .most_seats = 4,
            .four_are_partners = true,
            .hand_sizes = {[4] = HAND_SIZE},
            .has_bonuses = true,
            .opening = OPENING_DOUBLE_SIX,
            .house_rules = 1U << RULE_SCORING | 1U << RULE_BLOCK | 1U << RULE_COUNT |
                           1U << RULE_LEAD | 1U << RULE_REDEAL | MANNERS,
            .cpu_model = MODEL_FAST,
        },
    [GAME_DRAW] =
        {
            .fewest_seats = 2,
            .most_seats = 3,
            .hand_sizes = {[2] = HAND_SIZE, [3] = HAND_SIZE},
            .has_stock = true,
            .opening = OPENING_STOCK,
            .house_rules = 1U << RULE_STOCK | MANNERS,
            .cpu_model = MODEL_FAST,
        },
    [GAME_BLOCK] =
        {
            .fewest_seats = 2,
            .most_seats = 4,
            .takes_robots = true,
            .hand_sizes = {[2] = HAND_SIZE, [3] = 9, [4] = HAND_SIZE},
            .opening = OPENING_HIGHEST,
            .house_rules = MANNERS,
            .cpu_model = MODEL_GENERAL,
        },
    [GAME_FIVES] =
        {
            .fewest_seats = 2,
            .most_seats = 4,
            .takes_robots = true,
            .four_are_partners = true,
            .hand_sizes = {[2] = HAND_SIZE, [3] = 5, [4] = 5},
            .scores_fives = true,
            .has_stock = true,
            .opening = OPENING_HIGHEST,
            .house_rules = 1U << RULE_SPINNER | MANNERS,
            .cpu_model = MODEL_GENERAL,
        },
};

_Static_assert(sizeof GAMES / sizeof *GAMES == GAME_COUNT, "each game has a row");
