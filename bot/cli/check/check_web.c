#include "bot/cli/check/check_web.h"

#include <errno.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/check/check_report.h"
#include "bot/host/upkeep/status_file.h"
#include "bot/telegram/probe.h"
#include "bot/web/init_data.h"
#include "bot/web/listener.h"
#include "storage/db/open.h"

int check_web_address(const Config *config)
{
    g_autofree char *url = g_strconcat(config->web_url, FINGERPRINT_PATH, NULL);
    ProbedPage page = probe_page(config, url);
    if (!page.status)
        return finding(
            EX_UNAVAILABLE, "web_url",
            "cannot reach %s (%s). Check the name, and that the proxy or tunnel runs. Some routers hide a home's own address from inside it: then try it on a phone without Wi-Fi.",
            config->web_url, page.text);
    if (!g_str_equal(page.text, token_fingerprint(config->token).text))
        return finding(
            EX_CONFIG, "web_url",
            "%s answers (status %ld), but not from this bot. Point its proxy or tunnel at %s.",
            config->web_url, page.status, config->web_listen);
    return finding(EX_OK, "web_url", "%s reaches this bot", config->web_url);
}

int check_web(const Config *config)
{
    const char *address = config->web_listen;
    if (!address)
        return finding(EX_OK, "web", "the touch table is off");
    g_autoptr(GError) error = NULL;
    int listener = listener_open(address, &error);
    if (listener >= 0) {
        close(listener);
        if (db_is_in_use(config->db))
            return finding(EX_CONFIG, "web", "the running bot does not listen on %s. Restart it.",
                           address);
        return finding(EX_OK, "web", "%s is free. Once the bot runs, this also tries web_url.",
                       address);
    }
    if (error->code != EADDRINUSE ||
        status_file_read(config->db).web_port != listener_port_in(address))
        return finding(EX_CONFIG, "web", "%s", error->message);
    finding(EX_OK, "web", "the bot listens on %s", address);
    return config->token ? check_web_address(config) : EX_OK;
}

void check_web_link(const Config *config, bool has_main_app)
{
    if (!config->web_url)
        return;
    if (has_main_app)
        finding(EX_OK, "Mini App",
                "a group's button opens the address that @BotFather has, which must be %s/",
                config->web_url);
    else
        finding(
            EX_OK, "Mini App",
            "a group's button goes by way of the private chat. To open the page in one tap, send /mybots to @BotFather, choose Bot Settings, then Configure Mini App, give it %s/ and restart the bot.",
            config->web_url);
}
