/* Who each name of a typed line is: by the directory, or else by what its sender has answered. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/chat/pad/meanings.h"

/* As a person: a guest who is yet to be added. */
#define NEW_GUEST ((PersonId)0)

typedef struct {
    int count;
    PersonId people[MAX_LINE_NAMES];
    bool is_settled[MAX_LINE_NAMES];
    int open; /* the first name that is not, or -1 */
} LinePlayers;

/* `question` is the page that holds the answers so far. */
LinePlayers line_players_of(const ScoreLine *line, const Meanings *meanings, const Meaning *meaning,
                            const Action *question);

/* The place of a name that stands for the same person as an earlier one, or -1. */
int line_players_find_twice(const ScoreLine *line, const Meaning *meaning,
                            const LinePlayers *players);

/* Who the open name may be, the likeliest first, in an array of PersonId that the caller frees.
 * `*likely` is how many of them have a name like it. */
GArray *line_players_candidates(const ScoreLine *line, const Meanings *meanings,
                                const Meaning *meaning, const LinePlayers *players, guint *likely);
