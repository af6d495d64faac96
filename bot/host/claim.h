/* Whether the bot has a family and a host yet, as seen without taking its database over. */
#pragma once

#include "bot/host/settings/config.h"
#include "storage/types.h"

typedef struct {
    bool is_unclaimed;
    int64_t host;
    char username[USERNAME_SIZE]; /* empty until the bot has reached Telegram */
} Claim;

/* A database that is missing or cannot be read counts as empty. */
Claim claim_read(const Config *config);
