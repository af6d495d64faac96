#include "bot/cli/setup_web.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/check/check_report.h"
#include "bot/cli/check/check_web.h"
#include "bot/cli/options.h"
#include "bot/host/settings/config_write.h"
#include "bot/host/settings/places.h"
#include "bot/host/upkeep/status_file.h"
#include "bot/web/http.h"
#include "bot/web/init_data.h"
#include "bot/web/listener.h"

enum { USUAL_PORT = 8080, PORTS_TRIED = 20 };

/* A tunnel to a port that another program has would make that program public. */
static char *choose_listen(const Config *config)
{
    for (int port = USUAL_PORT; port < USUAL_PORT + PORTS_TRIED; port++) {
        g_autofree char *address = g_strdup_printf("127.0.0.1:%d", port);
        int listener = listener_open(address, NULL);
        if (listener >= 0)
            close(listener);
        if (listener >= 0 || status_file_read(config->db).web_port == port)
            return g_steal_pointer(&address);
    }
    return NULL;
}

typedef struct {
    const Config *config;
    Loop *loop;
    int status;
    atomic_bool is_over;
} Trial;

static void serve_mark(void *context, Exchange *exchange, const HttpRequest *request)
{
    Fingerprint mark = token_fingerprint(((const Trial *)context)->config->token);
    if (g_str_equal(request->target, FINGERPRINT_PATH))
        http_reply(exchange,
                   (HttpReply){HTTP_OK, "text/plain", mark.text, .length = strlen(mark.text)});
    else
        http_reply(exchange, (HttpReply){.status = HTTP_NOT_FOUND});
}

static void *fetch_mark(void *context)
{
    Trial *trial = context;
    trial->status = check_web_address(trial->config);
    trial->is_over = true;
    loop_wake(trial->loop);
    return NULL;
}

/* Unless the bot listens there already, this answers in its place. */
static int try_address(const Config *config)
{
    if (status_file_read(config->db).web_port == listener_port_in(config->web_listen))
        return check_web_address(config);
    Trial trial = {.config = config, .loop = loop_new()};
    g_autoptr(GError) error = NULL;
    Http *http = http_open(trial.loop, config->web_listen, serve_mark, &trial, &error);
    if (http) {
        GThread *phone = g_thread_new("trial", fetch_mark, &trial);
        for (; !trial.is_over; http_receive(http))
            loop_wait(trial.loop, http_rest(http));
        g_thread_join(phone);
        http_close(http);
    } else {
        trial.status = finding(EX_CONFIG, "web", "%s", error->message);
    }
    loop_free(trial.loop);
    return trial.status;
}

static bool is_funnel(const Config *config)
{
    return g_regex_match_simple("^https://[^/]*\\.ts\\.net([:/]|$)", config->web_url,
                                G_REGEX_CASELESS, 0);
}

static void print_way_in(const Config *config)
{
    if (is_funnel(config))
        printf("- Open the tunnel, whose name can take ten minutes to appear:\n"
               "     sudo tailscale funnel --bg %d\n",
               listener_port_in(config->web_listen));
    else
        printf("- Have a proxy or a tunnel pass that address on to http://%s. With Caddy:\n"
               "     reverse_proxy %s\n",
               config->web_listen, config->web_listen);
}

static void print_what_is_left(const Config *config, const char *flags, bool is_reached)
{
    bool is_systems = g_str_has_prefix(config->file, PLACES_SYSTEM_CONFIG "/");
    const char *sudo = is_systems ? "sudo " : "";
    puts("\nWhat is left:");
    if (!is_reached)
        print_way_in(config);
    if (is_funnel(config))
        puts(
            "- In Tailscale's admin console, disable this machine's key expiry. Otherwise the page\n"
            "  stops after 180 days.");
    puts("- Start the bot, or restart it if it is running:");
    if (is_systems && !*flags && places_have_service())
        puts("     sudo systemctl restart dominobot");
    else
        printf("     %sdominobot run%s\n", sudo, flags);
    if (!is_reached)
        printf("- Try the address again:\n     %sdominobot check%s\n", sudo, flags);
    printf(
        "- Open %s/ on a phone without Wi-Fi, since this machine may reach\n"
        "  what the world cannot. It should ask to be opened from the chat.\n"
        "- If you like, have a group's button open the page in one tap: send /mybots to @BotFather,\n"
        "  choose Bot Settings, then Configure Mini App, give it that address and restart the bot.\n",
        config->web_url);
    if (g_getenv("DOMINOBOT_WEB_URL"))
        puts("\nA variable would win over the stored address: `unset DOMINOBOT_WEB_URL` first.");
}

int setup_web(Config *config, const char *flags)
{
    if (!config->web_listen)
        config->web_listen = choose_listen(config);
    if (!config->web_listen)
        return options_refuse("the usual ports are taken: set web_listen to a free one, such as "
                              "127.0.0.1:9090, and try again");
    if (!config->file)
        config->file = places_new("dominobot.conf");
    const Setting settings[] = {
        {"web_listen", config->web_listen}, {"web_url", config->web_url}, {0}};
    g_autoptr(GError) error = NULL;
    if (!config_write(config->file, settings, &error)) {
        log_error("cannot write the settings: %s. Use sudo, or name another file with --config.",
                  error->message);
        return EX_CONFIG;
    }
    finding(EX_OK, "settings", "%s now has web_listen = %s and web_url = %s", config->file,
            config->web_listen, config->web_url);
    int status = try_address(config);
    print_what_is_left(config, flags, status == EX_OK);
    return status;
}
