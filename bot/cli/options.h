/* A subcommand's command line. */
#pragma once

#include "bot/host/settings/config.h"

typedef enum {
    OPTIONS_FOR_DATABASE, /* --config and --db */
    OPTIONS_FOR_TERMINAL, /* the same, with the terminal game's own database */
    OPTIONS_FOR_TELEGRAM, /* --api-url as well */
    OPTIONS_ALONE,        /* for a subcommand that reads no settings */
} OptionsUse;

typedef struct {
    const char *summary;
    const char *details; /* the end of --help, or NULL */
    OptionsUse use;
    bool forgiving;            /* it goes on past a bad setting, which is then in config->mistake */
    const char *operand;       /* the name of the one argument that is required, or NULL */
    const GOptionEntry *extra; /* further flags, or NULL */
    char **common_flags;       /* if set, gets those given, to follow another command; free it */
} Options;

/* Reads only the command line, for OPTIONS_ALONE. Answers --help and exits. */
bool options_parse(const Options *options, int argc, char **argv, GError **error);

/* Logs a mistake on the subcommand's command line, and returns EX_USAGE. */
int options_misused(const char *command, const char *mistake);

/* Reads the command line, whose argv[0] is the subcommand, then the settings, and sets the log's
 * level. The operand is left in argv[1]. Answers --help and exits. Returns EX_OK, or logs the
 * problem and returns EX_USAGE or EX_CONFIG. Release `config` whatever the result. */
int options_load(const Options *options, int argc, char **argv, Config *config);

/* The same, then the token, for a subcommand that cannot do without it. */
int options_load_with_token(const Options *options, int argc, char **argv, Config *config);

/* Logs a problem that only the host can mend, and returns EX_CONFIG. */
int options_refuse(const char *problem);

/* The same for a database that cannot be read. Suggests sudo to someone who may mean the service.
 */
int options_refuse_database(const Config *config, const char *problem);

/* That suggestion, or "" where sudo would make no difference. It lasts for good. */
const char *options_sudo_hint(void);
