/* One thing that a score line can mean. */
#pragma once

#include "bot/grammar/piece.h"
#include "bot/grammar/tokens.h"
#include "bot/text/digest.h"
#include "bot/text/names.h"
#include "core/rules.h"

enum { MAX_LINE_NAMES = 2 * MAX_SIDES };

typedef enum {
    READ_SIDES,  /* Amina & Lina vs Karim & Yacine 100 */
    READ_RESULT, /* Amina & Lina 104, Karim & Yacine 78 yesterday */
    READ_ROUND,  /* Lina 23; round 3 Lina 25; Lina */
    READ_VOID,
    READ_UNDO,
} ReadingKind;

typedef enum {
    NO_FAULT,
    FAULT_WORD, /* it does not fit the grammar */
    FAULT_TOO_LONG,
    FAULT_SHAPE, /* not two to four sides, all pairs or all alone */
    FAULT_TARGET,
    FAULT_SIX_LOVE_TARGET,
    FAULT_GAME_IN_PAIRS, /* that game is played in pairs, and these are not */
    FAULT_GAME_ALONE,
    FAULT_ROUND_POINTS,
    FAULT_SCORES, /* not one for each side, or out of range */
    FAULT_NO_WINNER,
    FAULT_NO_SUCH_DAY,
    FAULT_FUTURE_DAY,
} Fault;

typedef struct {
    enum { NAME_KNOWN, NAME_NEW, NAME_SENDER, NAME_ANY_GUEST } kind;
    char text[4 * MAX_STORED_NAME_LENGTH + 1]; /* as it was typed */
} TypedName;

typedef struct {
    ReadingKind kind;
    TypedName names[MAX_LINE_NAMES]; /* side by side */
    int name_count;
    int team_size;
    bool is_loose; /* only a sign stands between two people, who may as well be partners */
    Book book;  /* BOOK_COUNT if no game is named; it suits the sides, and has points if they do */
    int target; /* 0 if none is named */

    bool has_scores;
    int scores[MAX_SIDES];
    Side winner; /* NO_SIDE for a tie */
    int day;     /* 20260316, or 0 */

    int round;   /* the one to correct, from 1; or 0 */
    Side colour; /* or NO_SIDE */
    int points;  /* -1 if there are none */
} Reading;

static inline int reading_sides(const Reading *reading)
{
    return reading->name_count / reading->team_size;
}

/* From pieces that fit the pattern of this kind. */
Fault reading_make(ReadingKind kind, const Piece *pieces, int count, const Token *tokens,
                   Reading *reading);

/* Some games have a book for each way of playing them: this picks the one for its sides. */
Fault reading_fit_book(Reading *reading);

/* The same for two readings that mean the same. */
Digest reading_digest(const Reading *reading);
