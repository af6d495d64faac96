/* The general network's inputs for a turn and for each move, as numbers of the order of 1. */
#pragma once

#include "core/cpu/situation.h"

/* The others are counted in turn order from the seat on turn. */
typedef enum {
    FEATURE_ALWAYS,
    FEATURE_OWN_SIZE,
    FEATURE_SIZES,                                      /* one for each of the others */
    FEATURE_NEARLY_OUT = FEATURE_SIZES + MAX_SEATS - 1, /* the same */
    FEATURE_STOCK = FEATURE_NEARLY_OUT + MAX_SEATS - 1,
    FEATURE_STOCK_EMPTY,
    FEATURE_OWN_DOUBLES,
    FEATURE_LIGHTNESS, /* of the hand, beside what the shortest other one is likely to weigh */
    GENERAL_TURN_FEATURES
} TurnFeature;

/* Each is of the hand and the line as the move would leave them. */
typedef enum {
    FEATURE_PIPS,
    FEATURE_DOUBLE,
    FEATURE_STUCK, /* for each of the others, the chance that nothing of theirs fits */
    FEATURE_OWN_FITTING = FEATURE_STUCK + MAX_SEATS - 1,
    FEATURE_OWN_STUCK,
    FEATURE_OWN_ENDS,  /* the share of the open numbers that the hand can play on */
    FEATURE_KEPT_ENDS, /* those that nobody else can */
    FEATURE_OWN_SUITS,
    FEATURE_OWN_PAIRS, /* suits held twice or more */
    FEATURE_OWN_OPENED,
    FEATURE_OWN_COVERED,
    FEATURE_OWN_OPENED_DOUBLE,
    FEATURE_OWN_COVERED_DOUBLE,
    FEATURE_UNSEEN_OPENED,
    FEATURE_UNSEEN_COVERED,
    FEATURE_UNSEEN_FITTING,
    FEATURE_OPEN_NUMBERS,
    FEATURE_CLOSING,     /* the lightness, if nothing unseen fits */
    PLAIN_MOVE_FEATURES, /* the rest are 0 where the ends do not score */
    FEATURE_POINTS = PLAIN_MOVE_FEATURES,
    FEATURE_TOTAL,
    FEATURE_THREAT, /* the points that the next seat can expect to score at once */
    FEATURE_OWN_THREAT,
    GENERAL_MOVE_FEATURES
} MoveFeature;

typedef struct {
    float of_turn[GENERAL_TURN_FEATURES];
    float of_move[TILE_COUNT][GENERAL_MOVE_FEATURES];
} GeneralFeatures;

void general_features_find(GeneralFeatures *features, const Situation *situation, TileSet hand,
                           const MoveList *list);
