/* The log, on standard error. Never give it the token, a hand, or an update as it arrived. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { LOG_LEVEL_ERROR, LOG_LEVEL_WARNING, LOG_LEVEL_INFO, LOG_LEVEL_DEBUG } LogLevel;

void log_set_level(LogLevel level);

/* "error", "warning", "info" or "debug". */
const char *log_level_name(LogLevel level);

/* From now on `secret` is blanked out of every line, in case a library or a server quotes it. */
void log_hide(const char *secret);

/* The text as the log would show it, for other output to the host. The caller frees it. */
char *log_safe_text(const char *text);

/* One line, with control characters escaped; with a priority prefix when journald is reading. */
void log_line(LogLevel level, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define log_error(...) log_line(LOG_LEVEL_ERROR, __VA_ARGS__)
#define log_warning(...) log_line(LOG_LEVEL_WARNING, __VA_ARGS__)
#define log_info(...) log_line(LOG_LEVEL_INFO, __VA_ARGS__)
#define log_debug(...) log_line(LOG_LEVEL_DEBUG, __VA_ARGS__)

/* The 1st, 2nd, 4th, 8th… failure is logged, so that a long outage does not fill the log. */
static inline bool log_is_due(int failures)
{
    return (failures & (failures - 1)) == 0;
}
