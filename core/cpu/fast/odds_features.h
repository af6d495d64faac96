/* What a move in a partnership round is likely to lead to, going by the hidden tiles' marginals.
 * A measure is three amounts, most often one for each other seat, that scale three rows. */
#pragma once

#include "core/cpu/fast/features.h"
#include "core/cpu/fast/tile_odds.h"

enum { MEASURE_WIDTH = 3, MEASURE_SCALE = 16 };

/* A reply is told by its kind, who is long in the suit that it opens, and the end that it keeps. */
enum { REPLY_KINDS = 3, REPLY_HELD = 3, REPLY_UNSEEN = 4, REPLY_KEPT = 3 };

typedef enum {
    MEASURE_PIPS,
    MEASURE_SIZES,
    MEASURE_STUCK,
    MEASURE_STUCK_AHEAD, /* of those who would otherwise go out first */
    MEASURE_GOES_OUT,
    MEASURE_SHEDS,
    MEASURE_BLOCK,
    MEASURE_STRANDED,
    MEASURE_LENGTH,
    MEASURE_LACKS = MEASURE_LENGTH + SUIT_ROLES,
    MEASURE_DOUBLE = MEASURE_LACKS + SUIT_ROLES,
    MEASURE_STUCK_AFTER = MEASURE_DOUBLE + SUIT_ROLES, /* each seat's reply */
    MEASURE_REPLY = MEASURE_STUCK_AFTER + MEASURE_WIDTH,
    MEASURE_FOLLOW_UP = MEASURE_REPLY + REPLY_KINDS * REPLY_HELD * REPLY_UNSEEN * REPLY_KEPT,
    MEASURE_KINDS = MEASURE_FOLLOW_UP + REPLY_KINDS * REPLY_HELD * REPLY_UNSEEN,
} MeasureKind;

typedef struct {
    int32_t kind;
    int32_t amounts[MEASURE_WIDTH]; /* over MEASURE_SCALE */
} Measure;

typedef struct {
    Measure list[MEASURE_REPLY + 2 * SUIT_COUNT];
    int count;
} Measures;

/* Those that are the same for every move. */
void measures_of_turn(Measures *measures, const Marginals *marginals);

/* `hand` is that of the seat on turn, who cannot see those tiles. */
void measures_of_move(Measures *measures, const Marginals *marginals, const Board *board,
                      const Hand *hand, Move move);
