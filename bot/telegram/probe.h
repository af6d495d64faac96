/* Asks Telegram about the bot, and waits for the answers. It takes no updates, so it does not
 * disturb a bot that is running. */
#pragma once

#include "bot/host/config.h"

typedef struct {
    char username[64];
    bool can_join_groups;
    bool has_webhook;
} Probe;

/* Returns EX_OK; or EX_CONFIG for a refused token or an unusable ca_file, or EX_UNAVAILABLE
 * for any other failure, with `*problem` a sentence for the host, which the caller frees. */
int probe_telegram(const Config *config, Probe *probe, char **problem);
