#include "bot/web/init_data.h"

#include <string.h>

#include "bot/host/runtime/json.h"
#include "bot/host/settings/token.h"
#include "bot/text/names.h"

/* Telegram's clock and the host's may differ. */
#define EARLY_BY_AT_MOST HOURS(1)

/* Telegram sends about ten. Thousands would make a stranger's request slow to refuse. */
enum { MOST_FIELDS = 32 };

InitDataKey init_data_key(const char *token)
{
    static const guchar LABEL[] = "WebAppData";
    InitDataKey key;
    gsize size = sizeof key.bytes;
    GHmac *hmac = g_hmac_new(G_CHECKSUM_SHA256, LABEL, sizeof LABEL - 1);
    g_hmac_update(hmac, (const guchar *)token, -1);
    g_hmac_get_digest(hmac, key.bytes, &size);
    g_hmac_unref(hmac);
    return key;
}

Fingerprint token_fingerprint(const char *token)
{
    g_autofree char *digest = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)token,
                                                        strlen(token), "mark", -1);
    Fingerprint mark;
    g_strlcpy(mark.text, digest, sizeof mark.text);
    return mark;
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The decoded name=value of each field, sorted. NULL if one cannot be decoded, or holds a newline,
 * with which it could pass for two. */
static GPtrArray *read_fields(const char *proof)
{
    g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) pieces = g_strsplit(proof, "&", MOST_FIELDS + 1);
    if (g_strv_length(pieces) > MOST_FIELDS)
        return NULL;
    for (char **piece = pieces; *piece; piece++) {
        char *field = g_uri_unescape_string(g_strdelimit(*piece, "+", ' '), NULL);
        g_ptr_array_add(fields, field);
        if (!field || strchr(field, '\n'))
            return NULL;
    }
    g_ptr_array_sort(fields, compare_lines);
    return g_steal_pointer(&fields);
}

/* `start` is the name with its "=". */
static const char *value_of(const GPtrArray *fields, const char *start)
{
    for (guint i = 0; i < fields->len; i++) {
        if (g_str_has_prefix(fields->pdata[i], start))
            return (const char *)fields->pdata[i] + strlen(start);
    }
    return "";
}

static bool is_signed(const InitDataKey *key, const GPtrArray *fields)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < fields->len; i++) {
        if (!g_str_has_prefix(fields->pdata[i], "hash="))
            g_string_append(g_string_append(text, text->len ? "\n" : ""), fields->pdata[i]);
    }
    g_autofree char *hash =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, key->bytes, sizeof key->bytes, text->str, -1);
    return token_secret_equals(value_of(fields, "hash="), hash);
}

static Identity read_user(const char *text)
{
    g_autoptr(cJSON) user = json_parse(text, strlen(text));
    Identity who = {.user_id = json_integer(user, "id")};
    phrase_copy(who.name, name_tidy(json_string(user, "first_name")).text, sizeof who.name);
    phrase_copy(who.surname, name_tidy(json_string(user, "last_name")).text, sizeof who.surname);
    if (g_str_is_ascii(json_string(user, "language_code")))
        g_strlcpy(who.language, json_string(user, "language_code"), sizeof who.language);
    return who;
}

AuthVerdict init_data_check(const InitDataKey *key, const char *proof, Instant now, Identity *who)
{
    g_autoptr(GPtrArray) fields = read_fields(proof);
    gint64 seconds;
    if (!fields || !is_signed(key, fields) ||
        !g_ascii_string_to_signed(value_of(fields, "auth_date="), 10, 0, G_MAXINT64 / SECONDS(1),
                                  &seconds, NULL))
        return AUTH_BAD;
    *who = read_user(value_of(fields, "user="));
    if (who->user_id <= 0)
        return AUTH_BAD;
    Instant age = now - SECONDS(seconds);
    return age > PROOF_LASTS || age < -EARLY_BY_AT_MOST ? AUTH_EXPIRED : AUTH_GOOD;
}
