/* A move that someone wants to make. */
#pragma once

#include "core/games.h"
#include "core/tile.h"

typedef enum {
    BY_PLAYER,
    BY_CPU, /* in a seat that it plays, or for someone who has it play their only move */
    BY_THE_CLOCK,
} MoveAuthor;

typedef struct {
    int position;
    Seat seat;
    Move move;
    MoveAuthor author;
} Attempt;
