/* The code in a link that lets a group in. It is signed with the token, so any command can make one
 * without writing to the database. Whoever has it can use it. */
#pragma once

#include "bot/host/bot.h"

enum { INVITATION_DAYS = 7 };

typedef enum {
    INVITATION_NONE,
    INVITATION_FIRST, /* printed unasked, as in the log: void once any group is let in */
    INVITATION_ASKED_FOR,
} InvitationKind;

typedef struct {
    InvitationKind kind;
    int64_t serial; /* random, to know it again */
} Invitation;

typedef struct {
    char text[160];
} InvitationLink;

/* What a link ends with to ask for the rights to pin and delete. */
#define INVITATION_AS_ADMIN "&admin=pin_messages+delete_messages"

/* It needs no database. */
InvitationLink invitation_link(const Bot *bot, InvitationKind kind);

/* INVITATION_NONE unless `code` is one of this bot's, and is not too old. */
Invitation invitation_read(const Config *config, const char *code, Instant now);
