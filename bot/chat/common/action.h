/* What a button does, and its spelling as the button's data: "verb key arg… :word".
 * Data that arrives is whatever the sender's app chose to send. */
#pragma once

#include <stdbool.h>

#include "storage/posts.h"

/* clang-format off */
typedef enum {
    VERB_NONE,
#define VERB(name, ...) VERB_##name,
#define PAGE(name, ...) PAGE_##name,
#include "bot/chat/common/verbs.def"
#undef VERB
#undef PAGE
    VERB_COUNT
} Verb;
/* clang-format on */

/* What must hold before a verb is obeyed, and how its page is shown. */
typedef enum {
    NEEDS_PERSON = 1 << 0, /* someone who is not writing anonymously */
    NEEDS_GROUP = 1 << 1,
    NEEDS_TABLE = 1 << 2, /* a lobby, or a match being played */
    NEEDS_LOBBY = 1 << 3 | NEEDS_TABLE,
    NEEDS_MATCH = 1 << 4 | NEEDS_TABLE,
    NEEDS_SEAT = 1 << 5 | NEEDS_TABLE | NEEDS_PERSON,
    FROM_AFAR = 1 << 6, /* a player may also do it from their private chat */
    PERSONAL = 1 << 7,  /* a page in its reader's language, and in their panel if they have one */
} Condition;

bool verb_has(Verb verb, Condition condition);

enum { MAX_ACTION_ARGS = 8, MAX_ACTION_ARG = 999999999 };

/* A verb has the arguments that its row names, each from 0 to MAX_ACTION_ARG. The rest are 0. */
typedef struct {
    Verb verb;
    int64_t key;          /* of the game that it is about, or 0 */
    char word[ZONE_SIZE]; /* a preset or a rule's name=value; a language's code; a time zone */

    int seat, position, touching, open;
    int level;      /* a CpuLevel */
    int points;     /* a target; or what to add to a side's score, where 0 clears it */
    int only_lobby; /* it was a lobby that they agreed to stop */

    int on, toggle, scope, edge, hour, region, minutes; /* see settings/changes.h */

    int page;                /* of a list, from 0 */
    int round, move, onward; /* in a replay */
    int book, span, entry, side;
    int member, first, second, third, fourth; /* see member_to_argument() */
    int winning_score, losing_score;
} Action;

/* ACTION(PAGE_HELP), ACTION(VERB_SIT, .key = game->key, .seat = seat) */
#define ACTION(...) ((Action){.verb = __VA_ARGS__})

typedef struct {
    char text[ACTION_SIZE];
} ActionText;

Action action_with_word(Action action, const char *word);

ActionText action_spell(Action action);

/* VERB_NONE if it cannot be read. */
Action action_read(const char *text);
