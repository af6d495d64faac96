/* Reads a request of the engine protocol (docs/cpu.md), and proves that its position can arise. */
#pragma once

#include "core/view.h"

typedef enum {
    ASKS_MOVE,  /* `view` is of the seat on turn, which may have nothing that fits */
    ASKS_VALUE, /* `round` has the open hands, and may be over */
} Question;

typedef struct {
    Question question;
    SeatView view;
    Round round;
} Position;

/* Returns NULL, or the reason for refusing: a constant that quotes nothing of the line. */
const char *position_read(const char *line, Position *position);
