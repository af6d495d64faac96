/* Changes a settings file, and leaves the rest of it as the host wrote it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name;
    const char *value;
} Setting;

/* Each takes the place of the line that sets it, or else of its commented example, or else goes at
 * the end. The list ends with a NULL name. The file is made if need be, and otherwise keeps its
 * owner and permissions. It changes whole or not at all. */
bool config_write(const char *path, const Setting settings[], GError **error);
