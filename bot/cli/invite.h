/* `dominobot invite`, and the link that other commands print while nobody is let in. */
#pragma once

#include "bot/host/config.h"
#include "bot/host/invitation.h"

int invite_main(int argc, char **argv);

/* What the database says of the door. One that is missing or cannot be read says nothing. */
typedef struct {
    bool is_unclaimed;
    int64_t host;
    char username[USERNAME_SIZE]; /* empty until the bot has reached Telegram */
} Claim;

Claim invite_read_claim(const Config *config);

InvitationLink invite_link(const Config *config, const char *username, InvitationKind kind);

/* The link, then the same with an admin's rights. Each line is indented. */
void invite_print(const Config *config, const char *username, InvitationKind kind, int indent);
