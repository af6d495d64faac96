/* The commands that people type. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "core/tile.h"

typedef struct {
    const char *name;
    const char *description; /* English, for tr(); NULL keeps it off the apps' menu */
    Verb verb;
    enum { ANYWHERE, IN_GROUPS, IN_PRIVATE } listed;
} Command;

/* Ends with a NULL name. */
extern const Command COMMANDS[];

static inline bool command_is_listed(const Command *command, bool in_private)
{
    return command->description && command->listed != (in_private ? IN_GROUPS : IN_PRIVATE);
}

typedef struct {
    enum {
        TYPED_WORDS,     /* no command at all */
        TYPED_COMMAND,   /* one of ours */
        TYPED_UNKNOWN,   /* addressed to us by name, but not one of ours */
        TYPED_UNCLAIMED, /* not ours, and addressed to nobody */
        TYPED_FOR_ANOTHER_BOT,
    } kind;
    Verb verb;
    const char *words; /* within the text: what follows the command */
} Typed;

/* Letter case is ignored. `username` may be NULL. */
Typed command_read(const char *text, const char *username);

typedef struct {
    Move tile; /* in the order typed, which means nothing; with the arm of any arrow */
    int end;   /* the number to play it on, or -1 */
} TypedMove;

/* Reads "6-3", "6 3", "63", "[6|3] on 6", "6-3↑" and the like, in the digits of any script. */
bool command_read_move(const char *words, TypedMove *move);

/* It is about the sender's tiles, so a group is not to see it. */
static inline bool command_is_ephemeral(const Command *command)
{
    return command->verb == VERB_HAND || command->verb == VERB_HINT || command->verb == VERB_PLAY;
}
