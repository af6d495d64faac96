/* Reads the host's text files as people save them: in UTF-8, with a BOM, with any line ending,
 * with quotes and stray spaces. It knows nothing of what the settings mean. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The file as UTF-8 with plain line ends and spaces, or NULL. The caller frees it. */
char *config_file_text(const char *path, GError **error);

/* The text without the spaces and quotes around it. The caller frees it. */
char *config_file_unquote(const char *text);

/* Takes one `name = value`. The name is in lower case, with underscores between its words. */
typedef bool ConfigFileHandler(void *context, const char *name, const char *value, GError **error);

/* Hands over each setting in turn. A malformed line, a repeated name or the handler's refusal is
 * an error, and the first is given with its file and line. The other lines are still read. */
bool config_file_read(const char *path, ConfigFileHandler *handler, void *context, GError **error);
