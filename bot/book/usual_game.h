/* The game that a family usually plays: not the last one that somebody tried. */
#pragma once

#include "core/book.h"
#include "storage/db/db.h"
#include "storage/types.h"

typedef enum {
    USUAL_IN_PAIRS,
    USUAL_IN_PAIRS_FOR_POINTS,
    USUAL_ALONE_FOR_POINTS,
    USUAL_OF_ALL
} UsualKind;

/* The commonest of its kind among the latest matches that had two people or more. Without one, or
 * in a tie with it, Partners or Draw for points. The usual one of all is the latest in a tie. */
Book usual_game(Db *db, ChatId chat, UsualKind kind);
