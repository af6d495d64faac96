/* The one thing, if any, for which a match that has just ended will be remembered. */
#pragma once

#include "bot/book/records.h"

/* The rarer ones come first, and win. */
typedef enum {
    NO_MILESTONE,
    MILESTONE_BOOK,     /* the book's hundredth match, and so on */
    MILESTONE_COMEBACK, /* these three are new records */
    MILESTONE_ROUND,
    MILESTONE_STREAK,
    MILESTONE_WINS,
    MILESTONE_MATCHES,
} MilestoneKind;

typedef struct {
    MilestoneKind kind;
    int figure;
    PersonId people[2 * MAX_ENTRY_SIDES];
    int count;
} Milestone;

Milestone milestone_of(Db *db, const Entry *entry);
