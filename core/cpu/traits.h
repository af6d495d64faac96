/* What the instinct notices about a turn and about each move, as numbers of the order of 1. */
#pragma once

#include "core/cpu/situation.h"

/* The others are counted in turn order from the seat on turn. */
typedef enum {
    TRAIT_ALWAYS,
    TRAIT_OWN_SIZE,
    TRAIT_SIZES,                                    /* one for each of the others */
    TRAIT_NEARLY_OUT = TRAIT_SIZES + MAX_SEATS - 1, /* the same */
    TRAIT_STOCK = TRAIT_NEARLY_OUT + MAX_SEATS - 1,
    TRAIT_STOCK_EMPTY,
    TRAIT_OWN_DOUBLES,
    TRAIT_LIGHTNESS, /* of the hand, beside what the shortest other one is likely to weigh */
    TURN_TRAITS
} TurnTrait;

/* Each is of the hand and the line as the move would leave them. */
typedef enum {
    TRAIT_PIPS,
    TRAIT_DOUBLE,
    TRAIT_STUCK, /* for each of the others, the chance that nothing of theirs fits */
    TRAIT_OWN_FITTING = TRAIT_STUCK + MAX_SEATS - 1,
    TRAIT_OWN_STUCK,
    TRAIT_OWN_ENDS,  /* the share of the open numbers that the hand can play on */
    TRAIT_KEPT_ENDS, /* those that nobody else can */
    TRAIT_OWN_SUITS,
    TRAIT_OWN_PAIRS, /* suits held twice or more */
    TRAIT_OWN_OPENED,
    TRAIT_OWN_COVERED,
    TRAIT_OWN_OPENED_DOUBLE,
    TRAIT_OWN_COVERED_DOUBLE,
    TRAIT_UNSEEN_OPENED,
    TRAIT_UNSEEN_COVERED,
    TRAIT_UNSEEN_FITTING,
    TRAIT_OPEN_NUMBERS,
    TRAIT_CLOSING,     /* the lightness, if nothing unseen fits */
    PLAIN_MOVE_TRAITS, /* the rest are 0 where the ends do not score */
    TRAIT_POINTS = PLAIN_MOVE_TRAITS,
    TRAIT_TOTAL,
    TRAIT_THREAT, /* the points that the next seat can expect to score at once */
    TRAIT_OWN_THREAT,
    MOVE_TRAITS
} MoveTrait;

typedef struct {
    float of_turn[TURN_TRAITS];
    float of_move[TILE_COUNT][MOVE_TRAITS];
} Traits;

void traits_find(Traits *traits, const Situation *situation, TileSet hand, const MoveList *list);
