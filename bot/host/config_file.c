#include "bot/host/config_file.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "bot/host/fail.h"
#include "bot/host/places.h"

enum { MAX_FILE_BYTES = 64 * 1024 };

/* Debian's inih lets a program lift the limit of 200 characters a line. Others lack this. */
#pragma weak ini_max_line
extern int ini_max_line; /* NOLINT(readability-redundant-declaration) */

static GString *read_bytes(const char *path, GError **error)
{
    g_autoptr(GString) bytes = g_string_set_size(g_string_new(NULL), MAX_FILE_BYTES);
    g_autofree char *readable = places_readable(path);
    FILE *file = fopen(readable, "rbe");
    if (file)
        g_string_truncate(bytes, fread(bytes->str, 1, MAX_FILE_BYTES, file));
    int problem = !file || ferror(file) ? errno : bytes->len == MAX_FILE_BYTES ? EFBIG : 0;
    if (file)
        fclose(file);
    if (problem == 0)
        return g_steal_pointer(&bytes);
    const char *advice =
        problem == EACCES ? "use sudo, or change its permissions" : "check its name";
    if (places_in_service() && (problem == EACCES || problem == ENOENT))
        advice = PLACES_SERVICE_READS;
    g_set_error(error, HOST_ERROR, 0, "cannot read %s (%s): %s", path, g_strerror(problem), advice);
    return NULL;
}

/* Stray bytes of a legacy encoding are harmless in a comment, so they are kept as U+FFFD. */
static char *decode(const GString *bytes)
{
    if (g_str_has_prefix(bytes->str, "\xff\xfe") || g_str_has_prefix(bytes->str, "\xfe\xff"))
        return g_convert(bytes->str, (gssize)bytes->len, "UTF-8", "UTF-16", NULL, NULL, NULL);
    return strlen(bytes->str) == bytes->len ? g_utf8_make_valid(bytes->str, -1) : NULL;
}

/* What editors and chat apps put in place of the plain character. */
static gunichar plain(gunichar character)
{
    if (character == '\r' || character == '\n')
        return '\n';
    if (character == u'“' || character == u'”' || character == u'«' || character == u'»')
        return '"';
    if (character == u'‘' || character == u'’')
        return '\'';
    if (character == u'−' || character == u'–')
        return '-';
    return g_unichar_isspace(character) ? ' ' : character;
}

char *config_file_text(const char *path, GError **error)
{
    g_autoptr(GString) bytes = read_bytes(path, error);
    if (!bytes)
        return NULL;
    g_autofree char *decoded = decode(bytes);
    if (!decoded) {
        g_set_error(error, HOST_ERROR, 0, "%s is not a text file: save it as UTF-8", path);
        return NULL;
    }
    GString *text = g_string_new(NULL);
    for (const char *at = decoded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool invisible = g_unichar_type(character) == G_UNICODE_FORMAT;
        if (!invisible && !g_str_has_prefix(at, "\r\n"))
            g_string_append_unichar(text, plain(character));
    }
    return g_string_free(text, FALSE);
}

char *config_file_unquote(const char *text)
{
    g_autofree char *copy = g_strdup(text);
    size_t length = strlen(g_strstrip(copy));
    bool quoted =
        length >= 2 && strchr("\"'", copy[0]) && strchr(copy + 1, copy[0]) == copy + length - 1;
    char *inside = quoted ? g_strndup(copy + 1, length - 2) : g_strdup(copy);
    return g_strstrip(inside);
}

/* A # starts a comment after a space, unless it is between quotes. */
static char *without_comment(const char *value)
{
    const char *closing = *value && strchr("\"'", *value) ? strchr(value + 1, *value) : NULL;
    const char *comment = *value == '#' ? value : strstr(closing ? closing : value, " #");
    return comment ? g_strndup(value, (size_t)(comment - value)) : g_strdup(value);
}

typedef struct {
    ConfigFileHandler *handler;
    void *context;
    GHashTable *lines; /* name → the line that set it */
    int line;
    GError **error;
} Reading;

static int take_setting(void *data, const char *section G_GNUC_UNUSED, const char *written,
                        const char *rest)
{
    Reading *reading = data;
    g_autofree char *unquoted = config_file_unquote(written);
    g_autofree char *name = g_ascii_strdown(g_strdelimit(unquoted, "- ", '_'), -1);
    g_autofree char *bare = without_comment(rest);
    g_autofree char *value = config_file_unquote(bare);

    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(reading->lines, name));
    if (earlier)
        return fail(reading->error, "%s is already set on line %d: keep one", name, earlier);
    g_hash_table_insert(reading->lines, g_strdup(name), GINT_TO_POINTER(reading->line));
    return reading->handler(reading->context, name, value, reading->error);
}

/* inih gets one line at a time, so that it joins no indented lines and each error has a place. */
static bool read_line(Reading *reading, char *line)
{
    int room = INI_MAX_LINE;
    if (&ini_max_line)
        room = ini_max_line = MAX_FILE_BYTES;
    if (strlen(g_strstrip(line)) + 3 > (size_t)room)
        return fail(reading->error, "too long: keep it under %d characters", room - 2);
    if (ini_parse_string(line, take_setting, reading) == 0)
        return true;
    if (*reading->error)
        return false;
    return fail(reading->error, "write it as name = value, or start it with # for a comment");
}

bool config_file_read(const char *path, ConfigFileHandler *handler, void *context, GError **error)
{
    g_autofree char *text = config_file_text(path, error);
    if (!text)
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {.handler = handler, .context = context, .lines = seen};
    bool sound = true;
    for (reading.line = 1; lines[reading.line - 1]; reading.line++) {
        g_autoptr(GError) problem = NULL;
        reading.error = &problem;
        if (!read_line(&reading, lines[reading.line - 1]) && sound)
            sound = fail(error, "%s, line %d: %s", path, reading.line, problem->message);
    }
    return sound;
}
