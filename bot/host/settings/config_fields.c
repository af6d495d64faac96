#include "bot/host/settings/config_fields.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/places.h"

typedef enum {
    KIND_PATH,
    KIND_URL,
    KIND_PUBLIC_URL,
    KIND_LISTEN,
    KIND_PROXY,
    KIND_SWITCH,
    KIND_NUMBER,
    KIND_LEVEL,
    KIND_CHATS,
    KIND_USER
} Kind;

typedef struct {
    const char *name;
    size_t offset;
    Kind kind;
    const char *initial; /* NULL if it depends on the machine */
    int min, max;
} Setting;

#define FIELD(name) #name, offsetof(Config, name)

static const Setting settings[] = {
    {FIELD(db), KIND_PATH, NULL, 0, 0},
    {FIELD(token_file), KIND_PATH, NULL, 0, 0},
    {FIELD(api_url), KIND_URL, "https://api.telegram.org", 0, 0},
    {FIELD(proxy), KIND_PROXY, "", 0, 0},
    {FIELD(ca_file), KIND_PATH, NULL, 0, 0},
    {FIELD(allowed_chats), KIND_CHATS, "", 0, 0},
    {FIELD(host_user), KIND_USER, "", 0, 0},
    {FIELD(web_listen), KIND_LISTEN, "", 0, 0},
    {FIELD(web_url), KIND_PUBLIC_URL, "", 0, 0},
    {FIELD(log_level), KIND_LEVEL, "info", 0, 0},
    {FIELD(cpu_movetime_ms), KIND_NUMBER, "200", 1, 60000},
    {FIELD(cpu_threads), KIND_NUMBER, NULL, 1, 64},
    {FIELD(pacing), KIND_SWITCH, "on", 0, 0},
    {FIELD(group_messages_per_minute), KIND_NUMBER, "20", 2, 100000},
    {FIELD(messages_per_second), KIND_NUMBER, "30", 1, 100000},
    {FIELD(commands_per_minute), KIND_NUMBER, "10", 1, 100000},
    {FIELD(max_open_tables), KIND_NUMBER, "50000", 1, 100000000},
    {FIELD(max_reply_kb), KIND_NUMBER, "4096", 16, 1048576},
};

/* Each reader stores the value and returns NULL, or returns what it wanted instead. */

static char *read_path(char **path, const char *value, const char *folder)
{
    if (!*value || strchr("\"'", *value))
        return g_strdup("the name of a file");
    if (g_str_has_prefix(value, "~/") && !places_home())
        return g_strdup("a path without ~, since this user has no home folder");
    g_free(*path);
    if (g_str_has_prefix(value, "~/"))
        *path = g_build_filename(places_home(), value + 2, NULL);
    else
        *path = folder ? g_canonicalize_filename(value, folder) : g_strdup(value);
    return NULL;
}

static char *read_url(char **url, const char *value)
{
    g_autoptr(GUri) uri = g_uri_parse(value, G_URI_FLAGS_ENCODED, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "";
    bool web = g_str_equal(scheme, "https") || g_str_equal(scheme, "http");
    if (!web || !g_uri_get_host(uri) || !*g_uri_get_host(uri) || strpbrk(value, " ?#"))
        return g_strdup("an address that starts with https:// or http://");
    size_t length = strlen(value);
    while (value[length - 1] == '/')
        length--;
    g_free(*url);
    *url = g_strndup(value, length);
    return NULL;
}

/* Telegram refuses a whole message whose button has any other address. */
static char *read_public_url(char **url, const char *value)
{
    g_clear_pointer(url, g_free);
    bool is_fit = strlen(value) <= MAX_WEB_URL &&
                  g_regex_match_simple(
                      "^https://[a-z0-9-]+(\\.[a-z0-9-]+)+(:[1-9][0-9]*)?(/[a-z0-9._~%/-]*)?$",
                      value, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0);
    if (is_fit)
        g_free(read_url(url, value));
    if (*url)
        memcpy(*url, "https", sizeof "https" - 1); /* in small letters */
    if (*url || !*value)
        return NULL;
    return g_strdup("the page's public https address, such as https://dominoes.example.org");
}

static char *read_listen(char **address, const char *value)
{
    g_autofree char *uri = g_strconcat("//", value, NULL);
    g_autofree char *host = NULL;
    int port = -1;
    g_uri_split(uri, G_URI_FLAGS_NONE, NULL, NULL, &host, &port, NULL, NULL, NULL, NULL);
    if (*value && (!host || !*host || port <= 0 || strpbrk(value, " /?#@")))
        return g_strdup("a host and a port, such as 127.0.0.1:8080");
    g_free(*address);
    *address = *value ? g_strdup(value) : NULL;
    return NULL;
}

static char *read_proxy(char **proxy, const char *value)
{
    static const char *const schemes[] = {"http", "https", "socks5", "socks5h", NULL};
    g_autoptr(GUri) uri = g_uri_parse(value, G_URI_FLAGS_ENCODED, NULL);
    if (*value && (!uri || !g_strv_contains(schemes, g_uri_get_scheme(uri)) ||
                   !g_uri_get_host(uri) || !*g_uri_get_host(uri) || strpbrk(value, " ?#")))
        return g_strdup("an address such as socks5h://host:1080 or http://user:password@host:3128, "
                        "with %40 for an @ in the password, %23 for a # and so on");
    g_free(*proxy);
    *proxy = *value ? g_strdup(value) : NULL;
    return NULL;
}

static char *read_switch(bool *on, const char *value)
{
    static const char *const yes[] = {"on", "yes", "true", "1", NULL};
    static const char *const no[] = {"off", "no", "false", "0", NULL};
    g_autofree char *word = g_ascii_strdown(value, -1);
    if (!g_strv_contains(yes, word) && !g_strv_contains(no, word))
        return g_strdup("on or off");
    *on = g_strv_contains(yes, word);
    return NULL;
}

static char *read_number(int *number, const char *value, const Setting *setting)
{
    gint64 parsed;
    if (!g_ascii_string_to_signed(value, 10, setting->min, setting->max, &parsed, NULL))
        return g_strdup_printf("a whole number from %d to %d, in digits alone", setting->min,
                               setting->max);
    *number = (int)parsed;
    return NULL;
}

static char *read_level(LogLevel *level, const char *value)
{
    for (LogLevel known = LOG_LEVEL_ERROR; known <= LOG_LEVEL_DEBUG; known++) {
        if (g_ascii_strcasecmp(value, log_level_name(known)) == 0) {
            *level = known;
            return NULL;
        }
    }
    return g_strdup("error, warning, info or debug");
}

static char *read_chats(AllowedChats *chats, const char *value)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_auto(GStrv) words = g_strsplit_set(value, ", ;[]\"'", -1);
    bool is_everyone = g_ascii_strcasecmp(value, "everyone") == 0;
    for (char **word = words; *word && !is_everyone; word++) {
        gint64 id;
        if (!**word)
            continue;
        /* A leading zero is a number with separators in it, such as -1,001,234. */
        if (**word == '0' ||
            !g_ascii_string_to_signed(*word, 10, G_MININT64, G_MAXINT64, &id, NULL))
            return g_strdup(
                "chat ids with commas between them, such as -1001234567890, -4567; or everyone");
        g_array_append_val(ids, id);
    }
    g_clear_pointer(&chats->ids, g_array_unref);
    *chats = (AllowedChats){is_everyone, g_steal_pointer(&ids)};
    return NULL;
}

static char *read_user(int64_t *user, const char *value)
{
    gint64 id = 0;
    /* A leading + or 0 is a phone number. */
    if (*value &&
        (strchr("+0", *value) || !g_ascii_string_to_signed(value, 10, 1, G_MAXINT64, &id, NULL)))
        return g_strdup("one person's id in digits, such as 123456789 (`dominobot chats` "
                        "shows it beside their private chat)");
    *user = id;
    return NULL;
}

static char *read_value(Config *config, const Setting *setting, const char *value,
                        const char *folder)
{
    void *field = (char *)config + setting->offset;
    switch (setting->kind) {
    case KIND_PATH:
        return read_path(field, value, folder);
    case KIND_URL:
        return read_url(field, value);
    case KIND_PUBLIC_URL:
        return read_public_url(field, value);
    case KIND_LISTEN:
        return read_listen(field, value);
    case KIND_PROXY:
        return read_proxy(field, value);
    case KIND_SWITCH:
        return read_switch(field, value);
    case KIND_NUMBER:
        return read_number(field, value, setting);
    case KIND_LEVEL:
        return read_level(field, value);
    case KIND_CHATS:
        return read_chats(field, value);
    case KIND_USER:
        return read_user(field, value);
    }
    g_assert_not_reached();
}

static bool refuse_name(const char *name, GError **error)
{
    if (g_str_equal(name, "token"))
        return fail(error, "the token does not belong here: remove it and run `dominobot setup`");
    g_autoptr(GString) known = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        g_string_append_printf(known, "%s%s", i ? ", " : "", settings[i].name);
    return fail(error, "\"%s\" is not a setting: use one of %s", name, known->str);
}

const char *config_field_name(size_t index)
{
    return index < G_N_ELEMENTS(settings) ? settings[index].name : NULL;
}

void config_fields_set_defaults(Config *config)
{
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        if (settings[i].initial)
            config_field_set(config, settings[i].name, settings[i].initial, NULL, NULL);
}

bool config_field_set(Config *config, const char *name, const char *value, const char *folder,
                      GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (g_str_equal(name, settings[i].name)) {
            g_autofree char *wanted = read_value(config, &settings[i], value, folder);
            if (wanted && settings[i].kind == KIND_PROXY) /* the value may hold a password */
                return fail(error, "%s must be %s", name, wanted);
            return !wanted || fail(error, "%s must be %s, not \"%s\"", name, wanted, value);
        }
    }
    return refuse_name(name, error);
}

static char *show_chats(const AllowedChats *allowed)
{
    const GArray *chats = allowed->ids;
    GString *text = g_string_new(allowed->is_everyone ? "everyone" : "");
    for (guint i = 0; i < chats->len; i++)
        g_string_append_printf(text, "%s%" PRId64, i ? ", " : "", g_array_index(chats, int64_t, i));
    return g_string_free(text, FALSE);
}

static char *show_proxy(const char *proxy)
{
    g_autoptr(GUri) uri =
        proxy ? g_uri_parse(proxy, G_URI_FLAGS_ENCODED | G_URI_FLAGS_HAS_PASSWORD, NULL) : NULL;
    return uri ? g_uri_to_string_partial(uri, G_URI_HIDE_PASSWORD) : g_strdup("");
}

char *config_field_show(const Config *config, size_t index)
{
    const void *field = (const char *)config + settings[index].offset;
    switch (settings[index].kind) {
    case KIND_PATH:
    case KIND_URL:
    case KIND_PUBLIC_URL:
    case KIND_LISTEN:
        return g_strdup(*(char *const *)field ? *(char *const *)field : "");
    case KIND_PROXY:
        return show_proxy(*(char *const *)field);
    case KIND_SWITCH:
        return g_strdup(*(const bool *)field ? "on" : "off");
    case KIND_NUMBER:
        return g_strdup_printf("%d", *(const int *)field);
    case KIND_LEVEL:
        return g_strdup(log_level_name(*(const LogLevel *)field));
    case KIND_CHATS:
        return show_chats(field);
    case KIND_USER:
        return *(const int64_t *)field ? g_strdup_printf("%" PRId64, *(const int64_t *)field)
                                       : g_strdup("");
    }
    g_assert_not_reached();
}
