/* The table of settings: the name, kind, range and default of each. A new setting is one row in
 * config_fields.c and one field in Config. */
#pragma once

#include "bot/host/settings/config.h"

/* The name of the nth setting, or NULL past the last. */
const char *config_field_name(size_t index);

/* Sets every setting that has a fixed default. */
void config_fields_set_defaults(Config *config);

/* Reads `value` into the named setting. A relative path is taken from `folder`, or left as it is
 * if that is NULL. On an error `config` is unchanged. */
bool config_field_set(Config *config, const char *name, const char *value, const char *folder,
                      GError **error);

/* The nth setting as it would be written in the file. The caller frees it. */
char *config_field_show(const Config *config, size_t index);
