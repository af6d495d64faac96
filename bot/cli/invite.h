/* `dominobot invite`, and the link that other commands print while nobody is let in. */
#pragma once

#include "bot/host/invitation.h"
#include "bot/host/settings/config.h"

int invite_main(int argc, char **argv);

InvitationLink invite_link(const Config *config, const char *username, InvitationKind kind);

/* The link, then the same with an admin's rights. Each line is indented. */
void invite_print(const Config *config, const char *username, InvitationKind kind, int indent);
