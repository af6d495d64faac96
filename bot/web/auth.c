#include "bot/web/auth.h"

#include <string.h>

#include "bot/host/runtime/rate.h"
#include "bot/host/runtime/system.h"
#include "bot/host/settings/token.h"

/* A page makes about one request for each move that is played. */
static const Rate REQUESTS = {SECONDS(1) / 10, 60};
static const Rate REACTIONS = {SECONDS(3), 3};

/* When a person's allowances will be full again, in ticks. */
typedef struct {
    int64_t user_id;
    Instant requests_at;
    Instant reactions_at;
} Allowance;

struct Auth {
    AuthKeys keys;
    InitDataKey init_data_key;
    GHashTable *allowances; /* a set of Allowance, by its first field */
};

Auth *auth_new(const AuthKeys *keys)
{
    Auth *auth = g_new(Auth, 1);
    *auth = (Auth){*keys, keys->token ? init_data_key(keys->token) : (InitDataKey){{0}},
                   g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
    return auth;
}

void auth_free(Auth *auth)
{
    g_hash_table_unref(auth->allowances);
    g_free(auth);
}

static AuthVerdict identify(const Auth *auth, const char *authorization, Identity *who)
{
    const char *scheme = auth->keys.token ? "tma " : "Bearer ";
    if (g_ascii_strncasecmp(authorization, scheme, strlen(scheme)) != 0)
        return AUTH_BAD;
    const char *given = authorization + strlen(scheme);
    if (auth->keys.token)
        return init_data_check(&auth->init_data_key, given, system_now(), who);
    *who = auth->keys.owner;
    return token_secret_equals(given, auth->keys.secret) ? AUTH_GOOD : AUTH_BAD;
}

static bool spend(Rate rate, Instant *full_at)
{
    Instant now = system_ticks();
    if (rate_ready_at(rate, *full_at, 0, now) > now)
        return false;
    rate_spend(rate, full_at, now);
    return true;
}

static bool is_within_allowance(Auth *auth, const WebRequest *asked)
{
    Allowance *allowance = g_hash_table_lookup(auth->allowances, &asked->who.user_id);
    if (!allowance) {
        allowance = g_new(Allowance, 1);
        *allowance = (Allowance){.user_id = asked->who.user_id};
        g_hash_table_add(auth->allowances, allowance);
    }
    if (asked->query.kind == QUERY_REACTION)
        return spend(REACTIONS, &allowance->reactions_at);
    return !auth->keys.pacing || spend(REQUESTS, &allowance->requests_at);
}

bool auth_admits(Auth *auth, const Exchange *exchange, const HttpRequest *request,
                 WebRequest *asked, Served *refusal)
{
    *asked = (WebRequest){0};
    AuthVerdict verdict = identify(auth, http_header(exchange, "Authorization"), &asked->who);
    const Language *browsers = language_find(http_header(exchange, "Accept-Language"), &ENGLISH);
    const Language *language = language_find(asked->who.language, browsers);
    if (verdict != AUTH_GOOD) {
        *refusal = visit_refusal(
            HTTP_UNPROVEN, language,
            auth->keys.token
                ? N_("Please close this page, and open it again from the chat. The match is safe.")
                : N_("Please open the address that is shown in your terminal. The match is safe."));
        return false;
    }
    HttpStatus status = query_read(request, &asked->query);
    if (status != HTTP_OK)
        *refusal = visit_refusal(status, language,
                                 status == HTTP_NOT_FOUND
                                     ? N_("This table is no longer here. Please look in the chat.")
                                     : N_("Sorry, I did not understand that."));
    else if (!is_within_allowance(auth, asked))
        *refusal =
            visit_refusal(HTTP_TOO_MANY, language,
                          N_("That is a lot at once. Please wait a few seconds, then try again."));
    else
        return true;
    return false;
}

void auth_prune(Auth *auth)
{
    Instant now = system_ticks();
    GHashTableIter allowances;
    void *key;
    for (g_hash_table_iter_init(&allowances, auth->allowances);
         g_hash_table_iter_next(&allowances, &key, NULL);) {
        const Allowance *allowance = key;
        if (MAX(allowance->requests_at, allowance->reactions_at) <= now)
            g_hash_table_iter_remove(&allowances);
    }
}
