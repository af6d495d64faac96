/* The robot's words about a move: which it is, and why it is the better one. */
#pragma once

#include "bot/chat/common/words/roster.h"
#include "core/coach/review.h"

/* It borrows all three. */
typedef struct {
    const Language *language;
    const Roster *roster;
    const SeatView *view; /* of the seat that chooses, just before the move */
} Lesson;

/* "[6|3] on the 6"; the tile alone where that says it all. */
Phrase lesson_move(const Lesson *lesson, Move move);

/* Two sentences about the better move, for just after its name. The first is what could be seen,
 * the second what follows from it. Either is empty if the reason has none. */
Phrase lesson_evidence(const Lesson *lesson, const Reason *reason, Move better);
Phrase lesson_reason(const Lesson *lesson, const Reason *reason, Move better);

typedef struct {
    Phrase lines[5];
    int count;
} RemarkWords;

RemarkWords lesson_remark(const Lesson *lesson, const Remark *remark, bool was_hinted);
