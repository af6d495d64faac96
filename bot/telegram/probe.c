#include "bot/telegram/probe.h"

#include <string.h>
#include <sysexits.h>

#include "bot/telegram/api.h"
#include "bot/telegram/route.h"

static int unreachable(const Config *config, const Api *api, const Response *response,
                       char **problem)
{
    /* The host alone, since the address may hold a proxy's password. */
    g_autoptr(GUri) url = g_uri_parse(config->api_url, G_URI_FLAGS_ENCODED, NULL);
    *problem = g_strdup_printf(
        "cannot reach Telegram at %s (%s). Check %s, then try again.", g_uri_get_host(url),
        *response->description ? response->description : "no bot was named", api_suspect(api));
    return EX_UNAVAILABLE;
}

int probe_telegram(const Config *config, Probe *probe, char **problem)
{
    g_autofree char *bad_ca_file = route_ca_file_problem(config);
    if (bad_ca_file) {
        *problem =
            g_strdup_printf("%s. Mend the file or the setting, then try again.", bad_ca_file);
        return EX_CONFIG;
    }
    Loop *loop = loop_new();
    Api *api = api_new(config, loop);
    Response me = api_call(api, (Call){.method = "getMe"});
    Response webhook = {0};
    int status = EX_OK;
    *probe = (Probe){.can_join_groups = !cJSON_IsFalse(json_member(me.result, "can_join_groups")),
                     .has_main_app = json_flag(me.result, "has_main_web_app")};
    g_strlcpy(probe->username, json_string(me.result, "username"), sizeof probe->username);

    if (response_refuses_token(&me)) {
        *problem = g_strdup(TOKEN_REFUSED);
        status = EX_CONFIG;
    } else if (!*probe->username) {
        status = unreachable(config, api, &me, problem);
    } else {
        webhook = api_call(api, (Call){.method = "getWebhookInfo"});
        probe->has_webhook = *json_string(webhook.result, "url") != '\0';
        if (webhook.verdict != VERDICT_OK)
            status = unreachable(config, api, &webhook, problem);
    }
    response_clear(&me);
    response_clear(&webhook);
    api_free(api);
    loop_free(loop);
    return status;
}

static size_t keep_beginning(const char *bytes, size_t size, size_t count, void *context)
{
    ProbedPage *page = context;
    size_t kept = strlen(page->text);
    size_t taken = MIN(size * count, sizeof page->text - 1 - kept);
    memcpy(page->text + kept, bytes, taken);
    return taken;
}

ProbedPage probe_page(const Config *config, const char *url)
{
    ProbedPage page = {0};
    CURL *easy = curl_easy_init();
    curl_easy_setopt(easy, CURLOPT_URL, url);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT, 10L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, keep_beginning);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &page);
    if (config->ca_file) /* beside the system's folder of certificates */
        curl_easy_setopt(easy, CURLOPT_CAINFO, config->ca_file);
    CURLcode result = curl_easy_perform(easy);
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &page.status);
    if (!page.status)
        g_strlcpy(page.text, curl_easy_strerror(result), sizeof page.text);
    curl_easy_cleanup(easy);
    return page;
}
