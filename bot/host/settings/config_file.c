#include "bot/host/settings/config_file.h"

#include <ini.h>
#include <string.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/places.h"

/* inih would read the rest of a longer line as another line. */
enum { LONGEST_LINE = INI_MAX_LINE - 3 };

static void refuse_file(const char *path, const GError *cause, GError **error)
{
    bool is_withheld = cause->code == G_FILE_ERROR_ACCES;
    const char *advice = is_withheld ? "use sudo, or change its permissions" : "check its name";
    if (places_in_service() && (is_withheld || cause->code == G_FILE_ERROR_NOENT))
        advice = PLACES_SERVICE_READS;
    /* GLib's message ends with the system's own words. */
    const char *words = strrchr(cause->message, ':');
    g_set_error(error, HOST_ERROR, 0, "cannot read %s (%s): %s", path,
                words ? words + 2 : cause->message, advice);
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
    g_autofree char *readable = places_readable(path);
    g_autofree char *bytes = NULL;
    gsize length;
    g_autoptr(GError) cause = NULL;
    if (!g_file_get_contents(readable, &bytes, &length, &cause)) {
        refuse_file(path, cause, error);
        return NULL;
    }
    if (strlen(bytes) != length) {
        g_set_error(error, HOST_ERROR, 0, "%s is not a text file: save it as UTF-8", path);
        return NULL;
    }
    /* Stray bytes of another encoding are harmless in a comment. */
    g_autofree char *decoded = g_utf8_make_valid(bytes, -1);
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
    GHashTable *names; /* that are set so far */
    GError *refusal;   /* the first */
} Reading;

static int take_setting(void *data, const char *section G_GNUC_UNUSED, const char *written,
                        const char *rest)
{
    Reading *reading = data;
    g_autofree char *unquoted = config_file_unquote(written);
    g_autofree char *name = g_ascii_strdown(g_strdelimit(unquoted, "- ", '_'), -1);
    g_autofree char *bare = without_comment(rest);
    g_autofree char *value = config_file_unquote(bare);

    GError **error = reading->refusal ? NULL : &reading->refusal;
    if (!g_hash_table_add(reading->names, g_strdup(name)))
        return fail(error, "%s is already set above: keep one", name);
    return reading->handler(reading->context, name, value, error);
}

bool config_file_read(const char *path, ConfigFileHandler *handler, void *context, GError **error)
{
    g_autofree char *text = config_file_text(path, error);
    if (!text)
        return false;
    /* inih would join an indented line to the one above. A long line keeps only its first
     * character, so that a comment is still a comment, and a setting is refused. */
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (strlen(g_strstrip(*line)) > LONGEST_LINE)
            (*line)[1] = '\0';
    g_autofree char *tidy = g_strjoinv("\n", lines);

    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {handler, context, names, NULL};
    int bad = ini_parse_string(tidy, take_setting, &reading);
    g_autoptr(GError) refusal = reading.refusal;
    if (bad < 0)
        g_error("out of memory");
    if (!bad)
        return true;
    if (refusal && strpbrk(lines[bad - 1], "=:"))
        return fail(error, "%s, line %d: %s", path, bad, refusal->message);
    return fail(error,
                "%s, line %d: write it as name = value in at most %d bytes, or start it with # "
                "for a comment",
                path, bad, LONGEST_LINE);
}
