/* The host's settings, as the rest of the program reads them. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "bot/host/log.h"

typedef struct {
    char *file;    /* the config file that was read, or NULL */
    char *mistake; /* the first that was passed over, if the reader was to forgive; or NULL */
    char *db;
    char *api_url;    /* without a final slash */
    char *proxy;      /* its address, which may hold a password; or NULL */
    char *ca_file;    /* the certificates to trust in place of the system's, or NULL */
    char *token_file; /* as set; after token_load, where the token was read, or NULL */
    char *token;      /* NULL if none was found */
    char *web_listen; /* HOST:PORT for the touch table, or NULL while that is off */
    char *web_url;    /* its public address, without a final slash; set if web_listen is */
    bool pacing;
    int cpu_movetime_ms;
    int cpu_threads;
    LogLevel log_level;
    GArray *allowed_chats; /* of int64_t; empty allows every chat */
    int64_t host_user;     /* who is told when a backup or the disk fails, or 0 */
    int max_open_tables;
    int group_messages_per_minute;
    int messages_per_second;
    int commands_per_minute;
    int max_reply_kb;
} Config;

enum { MAX_WEB_URL = 200 };

static inline bool config_limits_chats(const Config *config)
{
    return config->allowed_chats && config->allowed_chats->len;
}

/* Whether allowed_chats names a chat by either of its ids, or is empty. */
bool config_allows_chat(const Config *config, int64_t id, int64_t former_id);

void config_clear(Config *config);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Config, config_clear)
