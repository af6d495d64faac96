/* The host's settings: flags win over the environment, which wins over the file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "bot/log.h"

typedef struct {
    char *db;
    char *api_url; /* without a final slash */
    char *token_file;
    char *token; /* NULL if none was found */
    bool pacing;
    int cpu_movetime_ms;
    int cpu_threads;
    LogLevel log_level;
    GArray *allowed_chats; /* of int64_t; empty allows every chat */
    int max_open_tables;
    int group_messages_per_minute;
    int messages_per_second;
    int commands_per_minute;
    int max_reply_kb;
} Config;
