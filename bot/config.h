/* The host's settings: flags win over the environment, which wins over the file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "bot/log.h"

typedef struct {
    char *file; /* the config file that was read, or NULL */
    char *db;
    char *api_url;    /* without a final slash */
    char *token_file; /* as set; after token_load, where the token was read, or NULL */
    char *token;      /* NULL if none was found */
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

/* What the command line says. A flag that was not given is NULL. */
typedef struct {
    char *file;
    char *db;
    char *api_url;
    bool terminal; /* the terminal game keeps away from the daemon's database */
} ConfigFlags;

/* Every setting at its default, with no database and no token. Release it with config_clear. */
Config config_defaults(void);

/* Reads every setting, but not the token. The file is the one named by the flag, or by
 * DOMINOBOT_CONFIG (/dev/null for none), or else the first that exists in the usual places.
 * Release `config` with config_clear whatever the result. */
bool config_load(Config *config, const ConfigFlags *flags, GError **error);

void config_clear(Config *config);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Config, config_clear)
