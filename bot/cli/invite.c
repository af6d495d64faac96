#include "bot/cli/invite.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/cli/options.h"
#include "bot/host/claim.h"
#include "bot/host/runtime/system.h"
#include "bot/telegram/probe.h"

InvitationLink invite_link(const Config *config, const char *username, InvitationKind kind)
{
    Bot bot = {
        .config = config, .now = system_now(), .random = system_random(), .username = username};
    return invitation_link(&bot, kind);
}

void invite_print(const Config *config, const char *username, InvitationKind kind, int indent)
{
    InvitationLink link = invite_link(config, username, kind);
    printf("%*s  %s\n", indent, "", link.text);
    printf("%*sOr this one, which lets the bot pin the table and see who leaves. It makes the\n"
           "%*sbot an admin, so Telegram sends it all the group's talk. It keeps none of that.\n",
           indent, "", indent, "");
    printf("%*s  %s" INVITATION_AS_ADMIN "\n", indent, "", link.text);
}

int invite_main(int argc, char **argv)
{
    const Options options = {
        .summary = "Prints a link that lets one group in, with its members' private chats.\n"
                   "It works while the bot runs.",
        .use = OPTIONS_FOR_TELEGRAM,
    };
    g_auto(Config) config = {0};
    int status = options_load_with_token(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    Probe probe;
    g_autofree char *problem = NULL;
    status = probe_telegram(&config, &probe, &problem);
    if (status != EX_OK) {
        log_error("%s", problem);
        return status;
    }
    printf("Open this link on a phone, and choose the group. It works once, within %d days:\n",
           INVITATION_DAYS);
    invite_print(&config, probe.username, INVITATION_ASKED_FOR, 0);
    if (!claim_read(&config).host)
        puts("\nWhoever opens it becomes the bot's host, so open this one yourself.");
    return EX_OK;
}
