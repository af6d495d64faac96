/* Any proof: as it is, then signed, so that what comes after the hash is reached too. */
#include <string.h>

#include "bot/text/names.h"
#include "bot/web/init_data.h"
#include "tests/fuzz/fuzz.h"

/* The seeds' own. */
#define TOKEN "7000000001:only-the-stand-in-knows-this-token"
#define NOW SECONDS(1798200000)

static AuthVerdict check(const InitDataKey *key, const char *proof)
{
    Identity who;
    AuthVerdict verdict = init_data_check(key, proof, NOW, &who);
    if (verdict != AUTH_BAD) {
        g_assert(who.user_id > 0 && g_str_is_ascii(who.language));
        g_assert(g_utf8_validate(who.name, -1, NULL) && g_utf8_validate(who.surname, -1, NULL));
        g_assert(g_utf8_strlen(who.name, -1) <= MAX_STORED_NAME_LENGTH && !strchr(who.name, '\n'));
    }
    return verdict;
}

/* It does not sort, so fields that are out of order are refused. */
static char *sign(const InitDataKey *key, const char *proof)
{
    g_autofree char *lines = g_strdelimit(g_strdelimit(g_strdup(proof), "&", '\n'), "+", ' ');
    g_autofree char *text = g_uri_unescape_string(lines, NULL);
    g_autofree char *hash = g_compute_hmac_for_string(G_CHECKSUM_SHA256, key->bytes,
                                                      sizeof key->bytes, text ? text : "", -1);
    return g_strconcat(proof, "&hash=", hash, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    InitDataKey key = init_data_key(TOKEN);
    InitDataKey another = init_data_key(TOKEN "2");
    g_autofree char *proof = g_strndup((const char *)data, size);
    g_autofree char *signed_proof = sign(&key, proof);
    check(&key, proof);
    check(&key, signed_proof);
    g_assert(check(&another, signed_proof) == AUTH_BAD);
    return 0;
}
