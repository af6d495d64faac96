/* One way to take some tokens of a line. */
#pragma once

#include <glib.h>

/* What a piece of a line can be. Each is the letter that stands for it in grammar.c's patterns. */
typedef enum {
    PIECE_NAME = 'n',
    PIECE_SENDER = 'm',
    PIECE_ANY_GUEST = 'x',
    PIECE_COLOUR = 'c',
    PIECE_AND = '&',
    PIECE_AGAINST = 'v',
    PIECE_BREAK = 'V', /* a sign between two sides, where no word says so */
    PIECE_BEAT = 'b',
    PIECE_LOST_TO = 'l',
    PIECE_LOST = 'L', /* in no pattern, but no name begins with it */
    PIECE_WON = 'w',
    PIECE_FOR = 'f',
    PIECE_SCORE = 'S',
    PIECE_POINTS_WORD = 'p',
    PIECE_PLUS = 'P',
    PIECE_DASH = 'D', /* between two scores */
    PIECE_COLON = ':',
    PIECE_COMMA = ',',
    PIECE_TARGET = 'T',
    PIECE_TARGET_WORD = 't',
    PIECE_GAME = 'g',
    PIECE_DATE = 'd',
    PIECE_DATE_WORD = 'o',
    PIECE_ROUND = 'R',
    PIECE_ROUND_WORD = 'r',
    PIECE_VOID = 'z',
    PIECE_UNDO = 'u',
    PIECE_END = 'e', /* of a season: no score line has it */

    /* These are only found within a date. */
    PIECE_DAYS_AGO = '1',
    PIECE_MONTH = '2',
    PIECE_OF = '3',
} PieceKind;

enum { NO_SUCH_DAY = -1, FUTURE_DAY = -2 };

/* How the figures of a date were taken. An import stores it by number. */
typedef enum {
    IN_ANY_ORDER, /* they can be read in only one way */
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST,
    DATE_ORDER_COUNT,
    WITHOUT_YEAR = DATE_ORDER_COUNT,
} DateOrder;

typedef struct {
    PieceKind kind;
    guint first; /* of its tokens */
    guint end;
    int value; /* a keyword's, a number (below 0 if it was typed so), or a day as 20260316 */
    int doubt; /* above 0 for a name that nobody known has */
    DateOrder order;
} Piece;
