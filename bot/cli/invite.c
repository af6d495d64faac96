#include "bot/cli/invite.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/cli/options.h"
#include "bot/host/access.h"
#include "bot/host/system.h"
#include "bot/telegram/probe.h"
#include "storage/daemon_state.h"
#include "storage/reader.h"

Claim invite_read_claim(const Config *config)
{
    g_autofree char *problem = NULL;
    Db *db = reader_upgrade(reader_open(config->db, 0, &problem), config->db, &SCHEMA, &problem);
    Bot bot = {.db = db, .config = config};
    Claim claim = {.is_unclaimed = access_is_unclaimed(&bot),
                   .host = db ? access_host(&bot) : config->host_user};
    if (db)
        g_strlcpy(claim.username, daemon_state_load(db).username, sizeof claim.username);
    db_close(db);
    return claim;
}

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
    if (!invite_read_claim(&config).host)
        puts("\nWhoever opens it becomes the bot's host, so open this one yourself.");
    return EX_OK;
}
