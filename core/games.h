/* What each game is: one row of a table. */
#pragma once

#include <stdbool.h>

enum { MAX_SEATS = 4, MAX_SIDES = 4, HAND_SIZE = 7 };

/* Seats are numbered from 0 in turn order. A side is who scores: a team, or one player alone. */
typedef int Seat;
typedef int Side;
enum { NO_SEAT = -1, NO_SIDE = -1 };

typedef enum { GAME_PARTNERSHIP, GAME_DRAW, GAME_BLOCK, GAME_FIVES, GAME_COUNT } GameKind;

/* The rules that are a choice among a few named values. */
typedef enum {
    RULE_GAME,
    RULE_SCORING,
    RULE_BLOCK,
    RULE_COUNT,
    RULE_LEAD,
    RULE_REDEAL,
    RULE_STOCK,
    RULE_UNDO,
    RULE_SPINNER,
    RULE_HINTS,
    RULE_TOTAL
} Rule;

/* The rules of every game that are about the players, not the tiles: bit n for Rule n. */
enum { MANNERS = 1 << RULE_UNDO | 1 << RULE_HINTS };

typedef enum {
    OPENING_DOUBLE_SIX,     /* its holder must */
    OPENING_SEAT,           /* one seat leads any tile */
    OPENING_EITHER_PARTNER, /* one seat or its partner leads any tile */
    OPENING_STOCK,          /* a stock tile starts the line, and one seat plays first */
    OPENING_HIGHEST,        /* the highest double must, or failing one the heaviest tile */
} OpeningKind;

/* Matches are compared only within one book: see book.h. Stored by number. */
typedef enum {
    BOOK_PARTNERS,
    BOOK_LATIN,
    BOOK_ALL_PIPS,
    BOOK_SIX_LOVE,
    BOOK_DRAW,
    BOOK_DRAW_PLAYED_ON,
    BOOK_BLOCK,
    BOOK_FIVES,
    BOOK_FIVES_IN_PAIRS,
    BOOK_DOMINICAN,
    BOOK_COUNT
} Book;

/* How the CPU player imagines a game: see core/cpu/model.h. Every row must choose. */
typedef enum {
    MODEL_UNSET,
    MODEL_FAST,    /* stronger, but has its own copy of the partnership and draw games' rules */
    MODEL_GENERAL, /* plays any game, by core's own rules */
} ModelKind;

typedef struct {
    int fewest_seats;
    int most_seats;
    bool takes_robots;             /* beyond those that make up the fewest seats */
    bool four_are_partners;        /* facing seats are one side; otherwise each seat is its own */
    int hand_sizes[MAX_SEATS + 1]; /* by the number of seats */
    bool scores_fives; /* the ends score when they add up to fives, and pips are rounded to five */
    bool has_bonuses;  /* they may be chosen */
    bool has_stock;    /* whoever cannot play draws the tiles that were not dealt */
    OpeningKind opening;  /* of the first round */
    unsigned house_rules; /* bit n is set if Rule n may be chosen */
    ModelKind cpu_model;
} GameSpec;

extern const GameSpec GAMES[];

static inline bool game_has_rule(GameKind game, Rule rule)
{
    return (GAMES[game].house_rules & 1U << rule) != 0;
}

static inline bool game_is_for_partners_only(GameKind game)
{
    return GAMES[game].four_are_partners && GAMES[game].fewest_seats == MAX_SEATS;
}

static inline Seat seat_partner(Seat seat)
{
    return seat ^ 2;
}
