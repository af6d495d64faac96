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
#include "bot/chat/common/input/verbs.def"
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
    VIA_PRIVATE = 1 << 6,             /* a player may also do it from their private chat */
    PERSONAL = 1 << 7,                /* a page that nobody but its reader may turn */
    ON_WEB = 1 << 8,                  /* the touch table has its button too */
    FOR_HOST = 1 << 9 | NEEDS_PERSON, /* in their private chat */
    SHOWS_RIGHTS =
        1 << 10 | NEEDS_PERSON, /* its buttons depend on whether its reader is an admin */
    IN_BOOK = 1 << 11, /* in private, it can be about the book of one of its reader's groups */
    UNSEEN = 1 << 12 | PERSONAL | NEEDS_PERSON, /* a page that nobody but its reader may see */
    BEFORE_THE_DEAL = PERSONAL | NEEDS_LOBBY | NEEDS_SEAT | ON_WEB,
    FOR_PLAYERS = NEEDS_MATCH | NEEDS_SEAT | VIA_PRIVATE,
} Condition;

bool verb_has(Verb verb, Condition condition);

/* Whose setting it is. Buttons carry it by number. */
typedef enum { SCOPE_ME, SCOPE_GROUP } Scope;

enum { MAX_ACTION_ARGS = 15, MAX_ACTION_ARG = 999999999 };

/* A verb has the arguments that its row names, each from 0 to MAX_ACTION_ARG. The rest are 0. */
typedef struct {
    Verb verb;
    int64_t key;          /* of the game that it is about, or 0 */
    char word[ZONE_SIZE]; /* a preset or rules; a language's code; a time zone; a verb */

    int seat, position, touching, open, arm;
    int robots;     /* how many are added to a lobby */
    int proposal;   /* its number */
    int level;      /* a CpuLevel */
    int points;     /* a target, a digit, or what to add to a score */
    int only_lobby; /* it was a lobby that they agreed to stop */

    int on, toggle, scope, edge, hour, region, minutes; /* see settings/changes.h */

    int slice;               /* of a long list, from 0 */
    int round, move, onward; /* in a replay */
    int book, span, entry, side;
    int month, day; /* as 202603, or in a book's pages a year; and from 1 */
    int season, import;
    int date, game; /* of a puzzle: its day, as 20260316; or else the GameId that its round is of */
    int pad, tournament;
    int fixture;
    int member, first, second, third, fourth; /* see member_to_argument() */
    int winning_score, losing_score, third_score, fourth_score;
    int step, typed; /* of a form: where it is, and which sides have their points */
    int revision;    /* of a pad, or of an import */
    int removal, join;
    int chat;       /* a ChatId */
    int place;      /* of a player in a match, from 1 */
    int meaning;    /* of a typed line: see meanings.h */
    int answers[8]; /* who each of its names is */
} Action;

/* ACTION(PAGE_HELP), ACTION(VERB_SIT, .key = game->key, .seat = seat) */
#define ACTION(...) ((Action){.verb = __VA_ARGS__})

/* A button's must fit Telegram's 64 bytes. A page that only a menu holds may be longer. */
typedef struct {
    char text[ACTION_SIZE];
} ActionText;

Action action_with_word(Action action, const char *word);

ActionText action_spell(Action action);

/* VERB_NONE if it cannot be read. */
Action action_read(const char *text);
