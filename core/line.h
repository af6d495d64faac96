/* The line of play: a row of tiles and, in All Fives, two more arms from its spinner. */
#pragma once

#include "core/tile.h"

enum { SCORING_MULTIPLE = 5 };

typedef enum {
    LINE_PLAIN,    /* two ends */
    LINE_COUNTED,  /* two ends, whose total can score */
    LINE_SPINNING, /* the same, and its first double is a spinner */
} LineKind;

typedef struct {
    uint8_t left;
    uint8_t right;
} LaidTile;

/* The tiles on the north or the south of the spinner, from it outwards: `left` is the inner half.
 */
typedef struct {
    LaidTile tiles[TILE_COUNT];
    int length;
} Branch;

/* All zeroes is the empty plain line. */
typedef struct {
    LaidTile tiles[TILE_COUNT]; /* the row, from left to right */
    int length;                 /* of the row */
    int oldest;                 /* where the round's first tile lies in it */
    int newest;                 /* where the last one played lies, in the row or in its branch */
    Arm newest_arm;             /* ANY_ARM for the first tile */
    TileSet played;
    LineKind kind;
    int spinner;        /* where it lies in the row, if there is one */
    TileSet spinning;   /* the spinner alone, or nothing */
    Branch branches[2]; /* see line_branch() */
    uint64_t order;     /* see line_arm_played() */
} Line;

typedef enum {
    END_CLOSED,  /* nothing can be played there yet */
    END_SINGLE,  /* one half of a tile */
    END_DOUBLE,  /* a double, which counts both halves */
    END_SPINNER, /* the same, and covering it opens the branches */
    END_BARE,    /* an open branch without a tile, which counts nothing */
} EndKind;

typedef struct {
    EndKind kind;
    int number; /* what a tile must match */
    int worth;  /* in the total */
} End;

typedef struct {
    Move moves[TILE_COUNT];
    int count;
} MoveList;

static inline Line line_empty(LineKind kind)
{
    return (Line){.kind = kind};
}

/* The ends of the row of a line that is not empty. */
static inline int line_left(const Line *line)
{
    return line->tiles[0].left;
}

static inline int line_right(const Line *line)
{
    return line->tiles[line->length - 1].right;
}

static inline bool arm_is_branch(Arm arm)
{
    return arm >= ARM_NORTH;
}

/* For ARM_NORTH or ARM_SOUTH. */
static inline const Branch *line_branch(const Line *line, Arm arm)
{
    return &line->branches[arm - ARM_NORTH];
}

/* The arm that a tile was put on, `ago` tiles before the newest. Not for the first tile. */
static inline Arm line_arm_played(const Line *line, int ago)
{
    return (Arm)(ARM_LEFT + (line->order >> 2 * ago & 3));
}

/* Whether there is a spinner, and both its sides are covered. */
static inline bool line_has_branches(const Line *line)
{
    return line->spinning && line->spinner > 0 && line->spinner < line->length - 1;
}

/* Of any arm but ANY_ARM. Each half of a lone tile is an END_SINGLE. */
End line_end(const Line *line, Arm arm);

/* Bit n is set if n is an open end. */
unsigned line_open_numbers(const Line *line);

/* What the ends add up to; and what they would, after a move that the line accepts. */
int line_total(const Line *line);
int line_total_after(const Line *line, Move move);

/* What a move that the line accepts would score at once: nothing, on a plain line. */
int line_points_for(const Line *line, Move move);

/* Those of `tiles` that could be put down. Any tile fits an empty line. */
TileSet line_fitting(const Line *line, TileSet tiles);

/* Each different way to put down one of `tiles`, end by end from the left. Ends that show the same
 * number are listed as one unless it matters which, and only then does a move name its arm. */
MoveList line_moves(const Line *line, TileSet tiles);

/* Where a move is in a list that has it. A lead may be either way round. */
int move_list_find(const MoveList *list, Move move);

/* A move may name any arm that it fits, or none. */
bool line_accepts(const Line *line, Move move);

/* A move that the line accepts, as line_moves() lists it; a lead stays either way round. */
Move line_listed(const Line *line, Move move);

/* Where such a move goes: the arm that it names, or else the first that it fits of the right, the
 * left, the north and the south. ANY_ARM for a lead. */
Arm line_arm_for(const Line *line, Move move);

/* Puts down a move that the line accepts. */
void line_extend(Line *line, Move move);
