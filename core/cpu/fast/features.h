/* A move as its player sees it, in the terms that the network learns from. Each feature picks one
 * row of the network from a block of its own. */
#pragma once

#include "core/cpu/fast/board.h"

/* Counts are capped just below these. */
enum {
    SIZE_STEPS = 8,
    STOCK_STEPS = 14,
    WEIGHT_STEPS = 13,
    HELD_STEPS = 4,
    UNSEEN_STEPS = 7,
    REPLY_STEPS = 6,
    PIP_STEPS = 20,
    PLACES = 3, /* where a tile can be: played, in the player's hand, or unseen */
};

/* The three suits of a move: the one it opens, the one it covers, and the other end's. */
enum {
    SUIT_ROLES = 3,
    ROLE_HOLDING = 0,
    ROLE_RIVALS = ROLE_HOLDING + HELD_STEPS * UNSEEN_STEPS * PLACES,
    ROLE_FRIENDS = ROLE_RIVALS + SIGN_COUNT * SIGN_COUNT,
    ROLE_ROWS = ROLE_FRIENDS + SIGN_COUNT * (SIGN_COUNT + 1),
};

/* Where each block starts. */
enum {
    ROWS_VARIANT = 0,
    ROWS_STOCK = ROWS_VARIANT + VARIANT_COUNT,
    ROWS_NEAR_SIZES = ROWS_STOCK + 2 * STOCK_STEPS,
    ROWS_FAR_SIZES = ROWS_NEAR_SIZES + SIZE_STEPS * SIZE_STEPS,
    ROWS_UNSEEN_WEIGHT = ROWS_FAR_SIZES + SIZE_STEPS * SIZE_STEPS,
    ROWS_TILE = ROWS_UNSEEN_WEIGHT + WEIGHT_STEPS,
    ROWS_KEPT_END = ROWS_TILE + SUIT_COUNT * SUIT_COUNT,
    ROWS_PIPS_LEFT = ROWS_KEPT_END + SUIT_COUNT * 4,
    ROWS_SHAPE = ROWS_PIPS_LEFT + PIP_STEPS,
    ROWS_FITS = ROWS_SHAPE + (SUIT_COUNT + 1) * HELD_STEPS,
    ROWS_REPLIES = ROWS_FITS + PLACES * HELD_STEPS * UNSEEN_STEPS,
    ROWS_ROLES = ROWS_REPLIES + REPLY_STEPS * REPLY_STEPS,
    FEATURE_ROWS = ROWS_ROLES + SUIT_ROLES * ROLE_ROWS,
};

enum { TURN_FEATURES = 5, MOVE_FEATURES = 6 + 3 * SUIT_ROLES };

typedef struct {
    uint16_t of_turn[TURN_FEATURES]; /* the same for every move */
    uint16_t of_move[MAX_CHOICES][MOVE_FEATURES];
} FastFeatures;

/* `hand` is that of the seat on turn: nothing else that is private goes in. */
void fast_features_find(FastFeatures *features, const Board *board, const Hand *hand,
                        const MoveList *choices);
