#include "bot/chat/common/words/game_words.h"

#include <glib.h>

#include "bot/text/catalogue.h"

static const char HIGHEST_OPENS[] = N_(
    "The highest double opens the first round, and the one after a void round; with no double, the heaviest tile does. Otherwise a winner of the last round leads, with any tile.");

const GameWords GAME_WORDS[] = {
    [GAME_PARTNERSHIP] =
        {
            .deal = N_("Two teams of two, with seven tiles each."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you pass (tiaret): I do that for you."),
            .is_algerian = true,
        },
    [GAME_DRAW] =
        {
            .deal = N_(
                "Each plays alone, with seven tiles. The other tiles are the stock, and one of them starts the line."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you draw until one does: I do that for you."),
            .seating = N_("For two or three. Someone alone plays against a robot."),
        },
    [GAME_BLOCK] =
        {
            .deal = N_(
                "Each plays alone, with seven tiles. Three players have nine each, and leave the double blank out. There is no stock."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you pass: I do that for you."),
            .more =
                {HIGHEST_OPENS,
                 N_("Whoever plays their last tile scores the pips, or dots, left in all the other hands. If nobody can play, the lightest hand does; a tie makes the round void.")},
            .seating = N_("For two to four, each alone. Someone alone plays against a robot."),
        },
    [GAME_FIVES] =
        {
            .deal = N_(
                "Two or three play alone, and four as two teams. Two players have seven tiles each, and more have five. The other tiles are the stock."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you draw until one does, and pass once the stock is empty: I do that for you."),
            .more =
                {HIGHEST_OPENS,
                 N_("After each tile I add up the ends. If that makes 5, 10, 15 and so on, you score it at once. A double at an end counts both its halves."),
                 N_("Whoever plays their last tile scores the opponents' pips, rounded to the nearest five. If nobody can play, the lightest hand does; if opponents tie, the round is void.")},
            .seating = N_(
                "Two or three play alone, and four as teams. Someone alone plays against a robot."),
        },
};

G_STATIC_ASSERT(G_N_ELEMENTS(GAME_WORDS) == GAME_COUNT);
