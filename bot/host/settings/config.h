/* The host's settings, as the rest of the program reads them. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "bot/host/runtime/log.h"

typedef struct {
    bool is_everyone;
    GArray *ids; /* of int64_t */
} AllowedChats;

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
    AllowedChats allowed_chats;
    int64_t host_user; /* 0 unless it is set: see access_host() */
    int max_open_tables;
    int group_messages_per_minute;
    int messages_per_second;
    int commands_per_minute;
    int max_reply_kb;
} Config;

enum { MAX_WEB_URL = 200 };

static inline bool config_has_list(const Config *config)
{
    return config->allowed_chats.ids->len;
}

/* Whether allowed_chats names this id. */
bool config_lists_chat(const Config *config, int64_t id);

void config_clear(Config *config);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Config, config_clear)
