#include "bot/host/runtime/log.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#define HIDDEN "<token>"

static const struct {
    int priority;
    const char *label;
} levels[] = {
    [LOG_LEVEL_ERROR] = {LOG_ERR, "error"},
    [LOG_LEVEL_WARNING] = {LOG_WARNING, "warning"},
    [LOG_LEVEL_INFO] = {LOG_INFO, "info"},
    [LOG_LEVEL_DEBUG] = {LOG_DEBUG, "debug"},
};

static LogLevel threshold = LOG_LEVEL_INFO;
static char *hidden;

void log_set_level(LogLevel level)
{
    threshold = level;
}

const char *log_level_name(LogLevel level)
{
    return levels[level].label;
}

void log_hide(const char *secret)
{
    g_free(hidden);
    hidden = secret && *secret ? g_strdup(secret) : NULL;
}

/* The variable alone is not enough: a desktop's terminals inherit it. */
static bool journal_is_reading(void)
{
    const char *stream = g_getenv("JOURNAL_STREAM");
    struct stat output;
    if (!stream || fstat(STDERR_FILENO, &output) != 0)
        return false;
    g_autofree char *identity =
        g_strdup_printf("%ju:%ju", (uintmax_t)output.st_dev, (uintmax_t)output.st_ino);
    return strcmp(stream, identity) == 0;
}

/* Also blanks whatever looks like a token, or like the password in a proxy's address, since people
 * paste theirs in the wrong place. */
static char *without_secrets(const char *text)
{
    g_autoptr(GString) plain = g_string_new(text);
    if (hidden)
        g_string_replace(plain, hidden, HIDDEN, 0);
    g_autofree char *valid = g_utf8_make_valid(plain->str, -1);
    g_autoptr(GRegex) token = g_regex_new("[0-9]{5,}(:|%3A)[A-Za-z0-9_-]{20,}", 0, 0, NULL);
    g_autofree char *tokenless = g_regex_replace_literal(token, valid, -1, 0, HIDDEN, 0, NULL);
    g_autoptr(GRegex) password = g_regex_new("(://[^\\s:/]*):\\S*@", 0, 0, NULL);
    return g_regex_replace(password, tokenless, -1, 0, "\\1:<password>@", 0, NULL);
}

char *log_safe_text(const char *text)
{
    g_autofree char *blanked = without_secrets(text);
    GString *line = g_string_new(NULL);
    for (const char *at = blanked; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == ' ' || (g_unichar_isgraph(character) && !g_unichar_isspace(character)))
            g_string_append_unichar(line, character);
        else
            g_string_append_printf(line, "\\u%04x", character);
    }
    return g_string_free(line, FALSE);
}

void log_line(LogLevel level, const char *format, ...)
{
    if (level > threshold)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *safe = log_safe_text(message);
    if (journal_is_reading())
        fprintf(stderr, "<%d>%s\n", levels[level].priority, safe);
    else
        fprintf(stderr, "%s: %s\n", levels[level].label, safe);
}
