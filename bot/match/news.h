/* What has happened to a match. Whoever changes one gets its news, and passes them on to be shown.
 */
#pragma once

#include <glib.h>

enum {
    NO_NEWS = 0,
    NEWS_CHANGE = 1 << 0,    /* of seats or rules, within the same turn */
    NEWS_DEALT = 1 << 1,     /* the lobby has become a match */
    NEWS_TURN = 1 << 2,      /* one begins, or begins again */
    NEWS_NOTICE = 1 << 3,    /* those who are awaited are to be told */
    NEWS_ROUND_END = 1 << 4, /* of the round before, or of this one if the match is over */
    NEWS_MATCH_END = 1 << 5, /* finished or stopped */
    NEWS_CLOSED = 1 << 6,    /* the lobby is gone */
};

/* Any of those. */
typedef unsigned News;

#define MUST_SHOW G_GNUC_WARN_UNUSED_RESULT
