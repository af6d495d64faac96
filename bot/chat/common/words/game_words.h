/* What is said of each game. All is English, for tr(). */
#pragma once

#include "core/games.h"

typedef struct {
    const char *deal;    /* who plays, with which tiles */
    const char *turn;    /* what one does in turn */
    const char *more[3]; /* the rules that no house rule words; the rest are NULL */
    const char *seating; /* in a group's lobby, unless it has partners */
    bool is_algerian;    /* it keeps tiaret, tebla3 la3b and ma7roga beside the plain words */
} GameWords;

extern const GameWords GAME_WORDS[];
