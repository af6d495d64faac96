/* The things that a reason may be about, and how each is read from a round that has ended. */
#pragma once

#include "core/coach/reason.h"
#include "core/view.h"

/* Two legal moves of the view's seat. */
typedef struct {
    const SeatView *view;
    Move better;
    Move other;
} Comparison;

typedef struct {
    ReasonKind kind;
    Seat seat;      /* whom it is about */
    bool is_wanted; /* by the view's side */
    bool is_points; /* otherwise it happens or does not */
    int remoteness; /* a nearer fact is a plainer reason */
} Fact;

enum { MAX_FACTS = REASON_KIND_COUNT * MAX_SEATS };

/* Those that could tell these two moves apart. Returns how many. */
int facts_at_stake(const Comparison *comparison, Fact facts[MAX_FACTS]);

/* 1 or 0, or the points, in a round whose history begins with one of the view's moves, and not with
 * `unplayed`. */
int fact_in(const Fact *fact, const SeatView *view, Move unplayed, const Round *end);
