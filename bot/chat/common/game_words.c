#include "bot/chat/common/game_words.h"

#include <glib.h>

#include "bot/text/catalogue.h"

const GameWords GAME_WORDS[] = {
    [GAME_PARTNERSHIP] =
        {
            .deal = N_("Two teams of two, with seven tiles each."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you pass (tiaret): I do that for you."),
            .seating = N_("Same colour, same team. Tap a number to change seats."),
            .dealing = N_("Tap Deal when everyone is in. Robots take the free seats."),
            .is_algerian = true,
        },
    [GAME_DRAW] =
        {
            .deal = N_(
                "Each plays alone, with seven tiles. The rest are the stock, and one of them starts the line."),
            .turn = N_(
                "In turn, play a tile that matches an open end. With none that fits, you draw until one does: I do that for you."),
            .seating = N_("For two or three. Someone alone plays against a robot."),
            .dealing = N_("Tap Deal when everyone is in."),
        },
};

G_STATIC_ASSERT(G_N_ELEMENTS(GAME_WORDS) == GAME_COUNT);
