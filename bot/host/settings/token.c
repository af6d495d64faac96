#include "bot/host/settings/token.h"

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/config_file.h"
#include "bot/host/settings/places.h"

static const char *from_environment(void)
{
    const char *token = g_getenv("DOMINOBOT_TOKEN");
    return token && *token ? token : NULL;
}

/* What dominobot.service hands over when there is no token file, since it must hand something. */
static bool stands_for_none(const char *file)
{
    g_autofree char *text = config_file_text(file, NULL);
    return g_strcmp0(text, "missing") == 0;
}

static char *find_file(const Config *config)
{
    char *file = config->token_file ? g_strdup(config->token_file) : places_credential("token");
    if (!file)
        file = places_find("token");
    if (file && g_getenv("CREDENTIALS_DIRECTORY") && stands_for_none(file))
        g_clear_pointer(&file, g_free);
    return file;
}

bool token_is_given(const Config *config)
{
    g_autofree char *file = find_file(config);
    return from_environment() || file;
}

bool token_accept(Config *config, const char *text, const char *source, GError **error)
{
    g_autofree char *token = config_file_unquote(text);
    if (!g_regex_match_simple("^[0-9]{1,18}:[A-Za-z0-9_-]{1,128}$", token, G_REGEX_RAW, 0))
        return fail(error,
                    "%s is not a bot token (digits, a colon, then letters): copy it whole from "
                    "@BotFather and run `dominobot setup`",
                    source);
    log_hide(token);
    g_free(config->token);
    config->token = g_steal_pointer(&token);
    return true;
}

bool token_load(Config *config, GError **error)
{
    if (from_environment()) {
        g_clear_pointer(&config->token_file, g_free);
        return token_accept(config, from_environment(), "DOMINOBOT_TOKEN", error);
    }
    char *file = find_file(config);
    if (!file)
        return fail(error, "no token: send /newbot to @BotFather on Telegram, then run %s",
                    places_in_service() ? "`sudo dominobot setup`"
                                        : "`dominobot setup` or set DOMINOBOT_TOKEN");
    g_free(config->token_file);
    config->token_file = file;
    g_autofree char *text = config_file_text(file, error);
    g_autofree char *source = g_strconcat("the text of ", file, NULL);
    return text && token_accept(config, text, source, error);
}

int64_t token_bot_id(const Config *config)
{
    return config->token ? g_ascii_strtoll(config->token, NULL, 10) : 0;
}

bool token_secret_equals(const char *given, const char *secret)
{
    size_t length = strlen(secret);
    if (strlen(given) != length)
        return false;
    volatile int difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= given[i] ^ secret[i];
    return difference == 0;
}
