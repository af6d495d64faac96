/* What a button does, and its spelling as the button's data: "verb key arg… :word".
 *
 * Buttons stay in chats for years. A verb's spelling, and the meaning of its arguments, must
 * never change. Data that arrives is whatever the sender's app chose to send. */
#pragma once

#include <stdbool.h>

#include "storage/posts.h"

/* The comments give the arguments after the key. A PAGE_ is a verb that opens a menu. */
typedef enum {
    VERB_NONE,
    VERB_NEW,
    VERB_REMATCH,
    VERB_JOIN,
    VERB_SIT, /* seat */
    VERB_LEAVE,
    VERB_RULE,   /* :preset, or :name=value */
    VERB_TARGET, /* points */
    VERB_LEVEL,  /* CpuLevel */
    VERB_DEAL,
    VERB_PLAY,  /* position, touching, open */
    VERB_YIELD, /* position */
    VERB_TILES,
    VERB_HAND,
    VERB_BOARD,
    VERB_OFFER,  /* whether to */
    VERB_TO_CPU, /* seat */
    VERB_PAUSE,
    VERB_RESUME,
    VERB_STOP, /* whether only a lobby */
    VERB_START,
    VERB_NAME,
    VERB_TOGGLE,   /* Toggle, whether on */
    VERB_LANGUAGE, /* Scope :code */
    VERB_ZONE,     /* Scope :zone */
    VERB_HOUR,     /* Scope, QuietEdge, hour */
    VERB_NO_QUIET, /* Scope */
    VERB_PICTURES, /* whether on */
    VERB_REMINDER, /* minutes */
    VERB_PATIENCE, /* minutes */
    VERB_CLOSE,
    VERB_STEP,   /* round, the move to go to, whether that is onward */
    VERB_PICK,   /* member: see book/leaf.h */
    VERB_NAMES,  /* page */
    VERB_POINTS, /* side, points to add or 0 to clear */
    VERB_SAVE,
    VERB_TAKE_BACK, /* entry */
    VERB_FORGET_ME,
    VERB_ERASE_BOOK,

    PAGE_WELCOME,
    PAGE_HELP,
    PAGE_RULES,
    PAGE_HOUSE_RULES,
    PAGE_WHICH_END, /* position, one number, the other */
    PAGE_MORE,
    PAGE_SEATS,
    PAGE_STOP,
    PAGE_GAMES,
    PAGE_SETTINGS,
    PAGE_GROUP,
    PAGE_LANGUAGE, /* Scope */
    PAGE_QUIET,    /* Scope */
    PAGE_REGIONS,  /* Scope */
    PAGE_CITIES,   /* Scope, region */
    PAGE_HOURS,    /* Scope, QuietEdge */
    PAGE_REMINDERS,
    PAGE_PATIENCE,
    PAGE_SCORE,
    PAGE_TEAMS,   /* the arguments of a Leaf: see book/leaf.h */
    PAGE_RIVALS,  /* the same */
    PAGE_PEOPLE,  /* the same */
    PAGE_RECORDS, /* the same */
    PAGE_HISTORY, /* page */
    PAGE_MATCH,   /* page */
    PAGE_REPLAY,  /* round, moves made */
    PAGE_REVIEW,  /* round */
    PAGE_DRAFT,   /* the arguments of a Draft: see book/draft.h */
    PAGE_WHICH_BOOK,
    PAGE_ENTRY,     /* entry */
    PAGE_TAKE_BACK, /* entry */
    PAGE_PRIVACY,
    PAGE_FORGET_ME,
    PAGE_ERASE_BOOK,
    PAGE_COUNTING,

    VERB_COUNT
} Verb;

enum { ACTION_ARGS = 8, MAX_ACTION_ARG = 999999999 };

typedef struct {
    Verb verb;
    int64_t key;           /* of the game that it is about, or 0 */
    int args[ACTION_ARGS]; /* 0 to MAX_ACTION_ARG */
    char word[ZONE_SIZE];
} Action;

/* ACTION(PAGE_HELP), ACTION(VERB_SIT, game->key, {seat}) */
#define ACTION(...) ((Action){.verb = __VA_ARGS__})

typedef struct {
    char text[ACTION_SIZE];
} ActionText;

Action action_with_word(Action action, const char *word);

ActionText action_spell(Action action);

/* VERB_NONE if it cannot be read. */
Action action_read(const char *text);
