/* How a move and a reason are laid in a row, for storage/ alone. */
#pragma once

#include "core/coach/reason.h"
#include "core/tile.h"
#include "storage/db/sql.h"

/* For a struct with a member `reason`. */
#define REASON_FIELDS(Type)                                                                        \
    FIELD_AS(Type, reason.kind, "reason"), FIELD_AS(Type, reason.evidence, "sight"),               \
        FIELD_AS(Type, reason.seat, "about"), FIELD_AS(Type, reason.number, "number"),             \
        FIELD_AS(Type, reason.with, "figure"), FIELD_AS(Type, reason.without, "other_figure")

/* Stored as it is read: [6|3] is 63, with any arm in the hundreds. */
static inline int advice_number(Move move)
{
    return move.arm * 100 + move.touching * 10 + move.open;
}

static inline Move advice_move(int number)
{
    return move_on(move_from(number / 10 % 10, number % 10),
                   (Arm)((unsigned)number / 100 % (ARM_SOUTH + 1)));
}

/* A damaged row must not index past an array. */
static inline void advice_check(Reason *reason)
{
    if (reason->kind >= REASON_KIND_COUNT || reason->evidence >= EVIDENCE_COUNT ||
        reason->seat < 0 || reason->seat >= MAX_SEATS)
        *reason = (Reason){0};
}
