/* Asks Telegram about the bot, and waits for the answers. It takes no updates, so it does not
 * disturb a bot that is running. */
#pragma once

#include "bot/host/settings/config.h"

typedef struct {
    char username[64];
    bool can_join_groups;
    bool has_webhook;
    bool has_main_app;
} Probe;

/* Returns EX_OK; or EX_CONFIG for a refused token or an unusable ca_file, or EX_UNAVAILABLE
 * for any other failure, with `*problem` a sentence for the host, which the caller frees. */
int probe_telegram(const Config *config, Probe *probe, char **problem);

typedef struct {
    long status;    /* of the reply, or 0 if none came */
    char text[256]; /* how the reply begins, or why none came */
} ProbedPage;

/* Fetches an https address as a player's phone would, and so not through the proxy setting. */
ProbedPage probe_page(const Config *config, const char *url);
