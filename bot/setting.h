/* The table of settings: the name, kind, range and default of each. A new setting is one row in
 * setting.c and one field in Config. */
#pragma once

#include "bot/config.h"

/* The name of the nth setting, or NULL past the last. */
const char *setting_name(size_t index);

/* Sets every setting that has a fixed default. */
void setting_set_defaults(Config *config);

/* Reads `value` into the named setting. A relative path is taken from `folder`, or left as it is
 * if that is NULL. On an error `config` is unchanged. */
bool setting_set(Config *config, const char *name, const char *value, const char *folder,
                 GError **error);

/* The nth setting as it would be written in the file. The caller frees it. */
char *setting_show(const Config *config, size_t index);
