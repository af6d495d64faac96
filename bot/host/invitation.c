#include "bot/host/invitation.h"

#include <inttypes.h>
#include <string.h>

#include "bot/host/settings/token.h"

/* A code is these four fields, in hexadecimal. */
enum { KIND_DIGITS = 1, HOUR_DIGITS = 6, SERIAL_DIGITS = 10, SIGNATURE_DIGITS = 20 };
enum { SIGNED_DIGITS = KIND_DIGITS + HOUR_DIGITS + SERIAL_DIGITS };

static char *sign(const Config *config, const char *code)
{
    g_autofree char *text = g_strdup_printf("invitation %.*s", SIGNED_DIGITS, code);
    char *signature = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)config->token,
                                                strlen(config->token), text, -1);
    signature[SIGNATURE_DIGITS] = '\0';
    return signature;
}

InvitationLink invitation_link(const Bot *bot, InvitationKind kind)
{
    uint64_t serial = bot->random.next(bot->random.state) >> (64 - 4 * SERIAL_DIGITS);
    uint64_t last_hour = (uint64_t)((bot->now + DAYS(INVITATION_DAYS)) / HOURS(1));
    g_autofree char *fields = g_strdup_printf("%x%0*" PRIx64 "%0*" PRIx64, (unsigned)kind,
                                              HOUR_DIGITS, last_hour, SERIAL_DIGITS, serial);
    g_autofree char *signature = sign(bot->config, fields);
    g_autofree char *name = log_safe_text(bot->username);
    InvitationLink link;
    g_snprintf(link.text, sizeof link.text, "https://t.me/%s?startgroup=%s%s", name, fields,
               signature);
    return link;
}

static int64_t read_field(const char *code, size_t start, size_t digits)
{
    g_autofree char *field = g_strndup(code + start, digits);
    return g_ascii_strtoll(field, NULL, 16);
}

Invitation invitation_read(const Config *config, const char *code, Instant now)
{
    if (!config->token || strlen(code) != SIGNED_DIGITS + SIGNATURE_DIGITS)
        return (Invitation){0};
    g_autofree char *signature = sign(config, code);
    if (!token_secret_equals(code + SIGNED_DIGITS, signature) ||
        read_field(code, KIND_DIGITS, HOUR_DIGITS) < now / HOURS(1))
        return (Invitation){0};
    return (Invitation){(InvitationKind)read_field(code, 0, KIND_DIGITS),
                        read_field(code, KIND_DIGITS + HOUR_DIGITS, SERIAL_DIGITS)};
}
