#include "bot/telegram/bot_profile.h"

#include "bot/chat/common/input/commands.h"
#include "bot/host/runtime/system.h"
#include "bot/text/catalogue.h"
#include "bot/text/digest.h"
#include "bot/text/phrase.h"
#include "storage/daemon_state.h"

/* The English also serves languages that have no catalogue. */
static cJSON *parameters_in(const Language *language)
{
    cJSON *parameters = cJSON_CreateObject();
    if (language != &ENGLISH)
        cJSON_AddStringToObject(parameters, "language_code", language->code);
    return parameters;
}

static Call commands_call(const Language *language, bool for_private_chats)
{
    cJSON *parameters = parameters_in(language);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(parameters, "scope"), "type",
                            for_private_chats ? "all_private_chats" : "all_group_chats");
    cJSON *list = cJSON_AddArrayToObject(parameters, "commands");
    for (const Command *command = COMMANDS; command->name; command++) {
        if (!command_is_listed(command, for_private_chats))
            continue;
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(list, entry);
        cJSON_AddStringToObject(entry, "command", command->name);
        cJSON_AddStringToObject(entry, "description", tr(language, command->description));
        if (command_is_ephemeral(command) && !for_private_chats)
            cJSON_AddTrueToObject(entry, "is_ephemeral");
    }
    return (Call){.method = "setMyCommands", .parameters = parameters};
}

static Call text_call(const char *method, const char *field, const Language *language,
                      const char *text)
{
    Call call = {.method = method, .parameters = parameters_in(language)};
    cJSON_AddStringToObject(call.parameters, field, text);
    return call;
}

static void add_calls(GArray *calls, const Language *language)
{
    const Call more[] = {
        commands_call(language, false),
        commands_call(language, true),
        /* Translators: what the bot's empty chat shows. Up to 512 characters. */
        text_call(
            "setMyDescription", "description", language,
            tr(language,
               "Play dominoes with your family, in an evening or over weeks. Add me to your group, or play here with robots. I deal, and keep the score for years.")),
        /* Translators: on the bot's profile. Up to 120 characters. */
        text_call("setMyShortDescription", "short_description", language,
                  tr(language, "Dominoes for the family, in your group chat.")),
    };
    g_array_append_vals(calls, more, G_N_ELEMENTS(more));
}

/* The button beside the keyboard in each private chat. Telegram takes one label for all languages.
 */
static Call menu_button_call(const char *web_url)
{
    Call call = {.method = "setChatMenuButton", .parameters = cJSON_CreateObject()};
    cJSON *button = cJSON_AddObjectToObject(call.parameters, "menu_button");
    cJSON_AddStringToObject(button, "type", web_url ? "web_app" : "default");
    if (web_url) {
        cJSON_AddStringToObject(button, "text", "▶ Play");
        cJSON_AddStringToObject(cJSON_AddObjectToObject(button, "web_app"), "url",
                                phrase("%s/", web_url).text);
    }
    return call;
}

static void call_clear(void *call)
{
    cJSON_Delete(((Call *)call)->parameters);
}

void bot_profile_begin(BotProfile *profile, Db *db, const char *web_url)
{
    GArray *calls = profile->calls = g_array_new(false, false, sizeof(Call));
    g_array_set_clear_func(calls, call_clear);
    for (const Language *const *language = LANGUAGES; *language; language++)
        add_calls(calls, *language);

    g_array_append_vals(calls, (Call[]){menu_button_call(web_url)}, 1);
    Digest digest = DIGEST_START;
    for (guint i = 0; i < calls->len; i++) {
        g_autofree char *text = cJSON_PrintUnformatted(g_array_index(calls, Call, i).parameters);
        digest = digest_text(digest, text);
    }
    profile->digest = digest_finish(digest);
    if (profile->digest == daemon_state_load(db).profile_digest)
        bot_profile_clear(profile);
}

/* If this fails, the next start only tells Telegram again. */
static void note_done(const BotProfile *profile, Db *db)
{
    db_begin(db, DB_RELAXED);
    DaemonState state = daemon_state_load(db);
    state.profile_digest = profile->digest;
    daemon_state_save(db, &state);
    db_commit(db);
}

static void finish_call(BotProfile *profile, Db *db)
{
    Response *response = &profile->pending.response;
    if (response->verdict != VERDICT_OK)
        log_debug("%s: %s", g_array_index(profile->calls, Call, 0).method, response->description);
    if (response->verdict == VERDICT_TRY_AGAIN || response->verdict == VERDICT_FLOOD) {
        profile->retry_at = system_ticks() + response_backoff(response, ++profile->failures);
    } else {
        if (response->verdict != VERDICT_OK)
            profile->digest = 0;
        g_array_remove_index(profile->calls, 0);
    }
    response_clear(response);
    profile->under_way = false;
    if (profile->calls->len == 0) {
        note_done(profile, db);
        bot_profile_clear(profile);
    }
}

void bot_profile_step(BotProfile *profile, Api *api, Db *db)
{
    if (profile->under_way && profile->pending.done)
        finish_call(profile, db);
    if (bot_profile_rest(profile) > 0)
        return;
    Call call = g_array_index(profile->calls, Call, 0);
    call.parameters = cJSON_Duplicate(call.parameters, true);
    profile->under_way = true;
    api_start_pending(api, call, &profile->pending);
}

Instant bot_profile_rest(const BotProfile *profile)
{
    return profile->calls && !profile->under_way ? profile->retry_at - system_ticks() : NEVER;
}

void bot_profile_clear(BotProfile *profile)
{
    g_clear_pointer(&profile->calls, g_array_unref);
    response_clear(&profile->pending.response);
}
