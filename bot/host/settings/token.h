/* Finds the bot's token. No message from here quotes it. */
#pragma once

#include "bot/host/settings/config.h"

/* Whether a token is on offer, well-formed or not. */
bool token_is_given(const Config *config);

/* Fills in config->token from the first of: DOMINOBOT_TOKEN, the token_file setting, the systemd
 * credential, the file that `dominobot setup` wrote. Hides it from the log. */
bool token_load(Config *config, GError **error);

/* Takes `text` as config->token, without spaces or quotes, if it has the shape of one. `source`
 * names its origin in the error. */
bool token_accept(Config *config, const char *text, const char *source, GError **error);

/* A token starts with its bot's id. 0 if no token has been loaded. */
int64_t token_bot_id(const Config *config);

/* For what the token has signed, and other secrets: in a time that does not tell where they differ.
 */
bool token_secret_equals(const char *given, const char *secret);
