/* What has happened to a match. Whoever changes one gets its news, and passes them on to be shown.
 */
#pragma once

#include <glib.h>

enum {
    NO_NEWS = 0,
    NEWS_CHANGE = 1 << 0,    /* of seats, rules or a proposal, within the same turn */
    NEWS_DEALT = 1 << 1,     /* the lobby has become a match */
    NEWS_TURN = 1 << 2,      /* one begins, or begins again */
    NEWS_NOTICE = 1 << 3,    /* those who are awaited are to be told */
    NEWS_ROUND_END = 1 << 4, /* of the round before, or of this one if the match is over */
    NEWS_MATCH_END = 1 << 5, /* finished or stopped */
    NEWS_CLOSED = 1 << 6,    /* the lobby is gone */
    NEWS_STALL = 1 << 7,     /* the turn has lasted long */
    NEWS_OPENED = 1 << 8,    /* a new table */
    NEWS_WON_AT_ONCE =
        1 << 9, /* by this round's opening tile, so the round before has just ended too */
    NEWS_REMINDER = 1 << 10,         /* with NEWS_NOTICE: they have been told before */
    NEWS_TAKE_BACK_LAPSED = 1 << 11, /* nobody answered the game's last proposal in time */
    NEWS_CONCESSION_LAPSED = 1 << 12,
};

/* The seat has been given to someone who may not be there to see it. */
#define NEWS_SEATED(seat) (1U << (13 + (seat)))

/* Any of those. */
typedef unsigned News;

#define MUST_SHOW G_GNUC_WARN_UNUSED_RESULT
