#include "bot/cli/play_web.h"

#include <inttypes.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/chat/dispatch.h"
#include "bot/host/runtime/service.h"
#include "bot/host/runtime/system.h"
#include "bot/local/local.h"
#include "bot/scheduler/scheduler.h"
#include "bot/text/names.h"
#include "bot/web/web.h"
#include "storage/db/open.h"
#include "storage/match/games.h"

/* The key of the table that is open, or else of a new lobby; 0 if the disk fails. */
static int64_t find_table(Bot *bot)
{
    bot->now = system_now();
    db_begin(bot->db, DB_DURABLE);
    local_resume(bot);
    if (!local_open_game(bot)) {
        Event event = local_event(EVENT_TEXT, "/new");
        dispatch_event(bot, &event);
    }
    Game game;
    games_load(bot->db, local_open_game(bot), &game);
    return db_commit(bot->db) ? game.key : 0;
}

static char *new_secret(void)
{
    RandomSource random = system_random();
    uint64_t first = random.next(random.state);
    return g_strdup_printf("%016" PRIx64 "%016" PRIx64, first, random.next(random.state));
}

/* The secret is not given to a browser as an argument, which any user of the machine can read. */
static void print_address(const Web *web, const char *secret, int64_t key)
{
    printf("Open this address in your browser:\n\n"
           "http://127.0.0.1:%d/#secret=%s&tgWebAppStartParam=%" PRId64 "\n\n"
           "The game is saved after every move. Press Ctrl-C to leave.\n",
           web_port(web), secret, key);
    fflush(stdout);
}

/* Returns when there will next be something to do, or 0 if the disk fails. */
static Instant tend_table(Bot *bot)
{
    db_begin(bot->db, DB_DURABLE);
    scheduler_collect(bot);
    local_show_posts(bot, NULL, NULL);
    scheduler_wake(bot);
    Instant result = scheduler_next_result(bot);
    Instant deadline = scheduler_next_deadline(bot);
    return db_commit(bot->db) ? MIN(result, deadline) : 0;
}

static bool go_round(Bot *bot, Web *web, Service *service)
{
    while (!service->stopping) {
        bot->now = system_now();
        web_serve(web);
        Instant next = tend_table(bot);
        if (!next)
            return false;
        Instant for_web = web_rest(web);
        service_wait(service, MIN(next - bot->now, for_web));
    }
    return true;
}

static int serve(Bot *bot, Service *service)
{
    g_autofree char *secret = new_secret();
    Event owner = local_event(EVENT_ACTIVITY, "");
    AuthKeys keys = {.secret = secret, .owner.user_id = owner.user_id};
    phrase_copy(keys.owner.name, name_clean(owner.name).text, sizeof keys.owner.name);
    g_strlcpy(keys.owner.language, owner.language, sizeof keys.owner.language);

    g_autoptr(GError) error = NULL;
    Web *web = web_open(bot, service->loop, "127.0.0.1:0", &keys, &error);
    if (!web) {
        log_error("%s", error->message);
        return EX_UNAVAILABLE;
    }
    int64_t key = find_table(bot);
    if (key)
        print_address(web, secret, key);
    bool saved = key && go_round(bot, web, service);
    if (!saved)
        log_error(LOCAL_CANNOT_WRITE, bot->config->db, db_error(bot->db));
    web_close(web);
    return saved ? EX_OK : EX_IOERR;
}

int play_web(const Config *config)
{
    g_autofree char *problem = NULL;
    Db *db = db_open(config->db, DB_TERMINAL_OWNER, &problem);
    if (!db) {
        log_error("%s", problem);
        return EX_CONFIG;
    }
    Loop *loop = loop_new();
    Service service = service_open(loop);
    Config own = local_config(config);
    WorkersOptions one_thread = {1, 0, loop_wake, loop};
    Bot bot = {.db = db,
               .config = &own,
               .random = system_random(),
               .thinkers = workers_new(one_thread),
               .reviewers = workers_new(one_thread)};
    int status = serve(&bot, &service);
    workers_free(bot.thinkers);
    workers_free(bot.reviewers);
    db_close(db);
    service_close(&service);
    loop_free(loop);
    return status;
}
