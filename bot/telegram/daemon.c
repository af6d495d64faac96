/* One thread owns the database and the network, and goes round one loop. */
#include "bot/telegram/daemon.h"

#include <errno.h>
#include <fcntl.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/system.h"
#include "bot/telegram/courier.h"
#include "bot/telegram/crash_guard.h"
#include "bot/telegram/encode.h"
#include "bot/telegram/poller.h"
#include "bot/telegram/service.h"
#include "bot/telegram/ticks.h"
#include "bot/token.h"
#include "storage/daemon_state.h"

enum { THINKER_NICENESS = 5, REVIEWER_NICENESS = 19 };

#define RETRY_DISK_AFTER SECONDS(1)
#define FAREWELL SECONDS(1)
/* A shorter deafness is not worth moving every clock for. */
#define DOWNTIME_WORTH_COUNTING MINUTES(2)
/* After a crash, the time since the last note is taken for downtime. */
#define NOTE_ALIVE_EVERY MINUTES(5)
#define NOTE_ALIVE_WHEN_IDLE HOURS(1)

typedef struct {
    Service service;
    Api *api;
    Errands *errands;
    Courier *courier;
    Intake intake;
    Poller poller;
    Bot bot;
    char username[64];

    bool must_resume; /* after a start or a fault, before any deadline is acted on */
    Instant down_since;
    Instant noted_alive_at;
    Instant disk_retry_at; /* 0 while the database works */
} Daemon;

static int refuse_token(void)
{
    log_error(TOKEN_REFUSED);
    return EX_CONFIG;
}

/* Asks Telegram for the bot's name, for as long as that takes. False if the token is wrong. */
static bool learn_username(Daemon *daemon)
{
    Service *service = &daemon->service;
    for (int failures = 1; !service->stopping; failures++) {
        PendingCall greeting;
        api_start_pending(daemon->api, (Call){.method = "getMe"}, &greeting);
        while (!greeting.done && !service->stopping)
            service_wait(service, daemon->api, NEVER);
        const Response *response = &greeting.response;
        bool wrong = response_refuses_token(response);
        g_strlcpy(daemon->username, json_string(response->result, "username"),
                  sizeof daemon->username);
        bool again = greeting.done && !wrong && !*daemon->username;
        if (again && log_is_due(failures))
            log_warning("cannot reach Telegram: %s. Still trying.", response->description);
        Instant retry_at = ticks_now() + response_backoff(response, failures);
        response_clear(&greeting.response);
        if (!again)
            return !wrong;
        service_ready("Waiting for Telegram");
        while (ticks_now() < retry_at && !service->stopping)
            service_wait(service, daemon->api, retry_at - ticks_now());
    }
    return true;
}

static void note_alive(Daemon *daemon)
{
    DaemonState state = daemon_state_load(daemon->bot.db);
    state.owner = daemon->intake.bot_id;
    state.alive_at = daemon->noted_alive_at = daemon->bot.now;
    daemon_state_save(daemon->bot.db, &state);
}

/* Deadlines wait while the bot is deaf: a move may be on its way. */
static bool act_on_deadlines(Daemon *daemon, Instant *next)
{
    Bot *bot = &daemon->bot;
    if (!daemon->poller.listening)
        return true;
    db_begin(bot->db, DB_RELAXED);
    if (daemon->must_resume)
        bot_resume(bot, daemon->down_since);
    bot_wake(bot);
    *next = bot_next_deadline(bot);
    Instant note_every = *next != NEVER ? NOTE_ALIVE_EVERY : NOTE_ALIVE_WHEN_IDLE;
    if (daemon->must_resume || bot->now - daemon->noted_alive_at > note_every)
        note_alive(daemon);
    if (!db_commit(bot->db))
        return false;
    daemon->must_resume = false;
    return true;
}

static bool collect_results(Bot *bot)
{
    if (bot_next_result(bot) > bot->now)
        return true;
    db_begin(bot->db, DB_DURABLE);
    bot_collect(bot);
    return db_commit(bot->db);
}

static void note_downtime(Daemon *daemon, Instant since)
{
    if (!daemon->must_resume)
        daemon->down_since = since;
    daemon->must_resume = true;
}

static void note_disk_fault(Daemon *daemon)
{
    if (!daemon->disk_retry_at)
        log_error(
            "cannot write the database: %s. Nothing confirmed is lost, and play resumes by itself once the disk has room and works. If it does not, run `dominobot check`.",
            db_error(daemon->bot.db));
    daemon->disk_retry_at = daemon->bot.now + RETRY_DISK_AFTER;
    note_downtime(daemon, daemon->bot.now);
}

/* All but the poll. Returns when there will next be something to do. */
static Instant tend_tables(Daemon *daemon)
{
    Bot *bot = &daemon->bot;
    Instant next = NEVER;
    if (bot->now < daemon->disk_retry_at)
        return daemon->disk_retry_at;
    if (!courier_record(daemon->courier) || !collect_results(bot) ||
        !act_on_deadlines(daemon, &next) || !courier_send(daemon->courier)) {
        note_disk_fault(daemon);
        return daemon->disk_retry_at;
    }
    if (daemon->disk_retry_at && !daemon->must_resume) {
        log_info("the database can be written again");
        daemon->disk_retry_at = 0;
    }
    Instant result = bot_next_result(bot);
    Instant delivery = courier_next_due(daemon->courier);
    return MIN(next, MIN(result, delivery));
}

static Instant read_clock(Daemon *daemon)
{
    Poller *poller = &daemon->poller;
    Instant now = system_now();
    Instant set_back = MAX(daemon->bot.now - now, 0);
    poller->next_at -= set_back;
    if (daemon->disk_retry_at)
        daemon->disk_retry_at -= set_back;
    /* No poll lasts this long: the network was down, or the machine was asleep. */
    if (now - poller->heard_at > DOWNTIME_WORTH_COUNTING) {
        note_downtime(daemon, poller->heard_at);
        poller->heard_at = now;
    }
    return daemon->bot.now = now;
}

/* False if the token has been revoked. */
static bool go_round(Daemon *daemon)
{
    Poller *poller = &daemon->poller;
    Instant now = read_clock(daemon);
    if (!poller_step(poller, now))
        return false;
    if (poller->could_not_save)
        note_disk_fault(daemon);

    Instant tables = tend_tables(daemon);
    Instant until_errand = errands_retry(daemon->errands);
    Instant poll = poller_next_due(poller);
    service_wait(&daemon->service, daemon->api, MIN(until_errand, MIN(tables, poll) - now));
    return true;
}

/* Gives the calls under way a moment to end, so that the next start does not repeat them. */
static void take_leave(Daemon *daemon)
{
    Instant deadline = ticks_now() + FAREWELL;
    while ((courier_under_way(daemon->courier) || errands_under_way(daemon->errands)) &&
           ticks_now() < deadline)
        service_wait(&daemon->service, daemon->api, deadline - ticks_now());
    daemon->bot.now = system_now();
    courier_record(daemon->courier);
    if (daemon->poller.listening && !daemon->must_resume) {
        db_begin(daemon->bot.db, DB_RELAXED);
        note_alive(daemon);
        db_commit(daemon->bot.db);
    }
    log_info("stopped");
}

static int serve(Daemon *daemon)
{
    if (!learn_username(daemon))
        return refuse_token();
    if (daemon->service.stopping)
        return EX_OK;
    for (const Language *const *language = LANGUAGES; *language; language++) {
        errands_run(daemon->errands, encode_commands(*language, false), HOURS(1));
        errands_run(daemon->errands, encode_commands(*language, true), HOURS(1));
    }
    log_info("running as @%s", daemon->username);
    service_ready(phrase("Running as @%s", daemon->username).text);
    while (!daemon->service.stopping) {
        if (!go_round(daemon))
            return refuse_token();
    }
    take_leave(daemon);
    return EX_OK;
}

static void assemble(Daemon *daemon, const Config *config, Db *db, int64_t bot_id)
{
    Api *api = daemon->api = api_new(config);
    daemon->bot = (Bot){
        .db = db,
        .config = config,
        .random = system_random(),
        .username = daemon->username,
        .thinkers =
            workers_new((WorkersOptions){config->cpu_threads, THINKER_NICENESS, api_wake, api}),
        .reviewers = workers_new((WorkersOptions){1, REVIEWER_NICENESS, api_wake, api}),
    };
    daemon->errands = errands_new(api);
    daemon->courier = courier_new(&daemon->bot, api, daemon->errands);
    daemon->intake = intake_new(&daemon->bot, api, daemon->errands, bot_id);
    Instant alive_at = daemon_state_load(db).alive_at;
    daemon->poller = poller_new(&daemon->intake, alive_at);
    note_downtime(daemon, alive_at);
}

static void dismantle(Daemon *daemon)
{
    workers_free(daemon->bot.thinkers);
    workers_free(daemon->bot.reviewers);
    courier_free(daemon->courier);
    api_free(daemon->api);
    errands_free(daemon->errands);
    poller_clear(&daemon->poller);
    intake_clear(&daemon->intake);
}

/* An errno if the disk of this path is full or failing, which can pass by itself; or 0. */
static int disk_fault(const char *path)
{
    enum { ROOM_TO_START = 256 * 1024 };
    g_autofree char *folder = g_path_get_dirname(path);
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    int error = file < 0 ? errno : posix_fallocate(file, 0, ROOM_TO_START);
    if (!error && fsync(file) != 0)
        error = errno;
    if (file >= 0)
        close(file);
    return error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO ? error : 0;
}

/* On a full disk a sound database can look damaged, and restoring a backup would lose moves. */
static int refuse_database(const char *path, const char *problem)
{
    int fault = disk_fault(path);
    if (!fault) {
        log_error("%s", problem);
        return EX_CONFIG;
    }
    log_error("cannot write on the disk of %s: %s. Make room there, and start again.", path,
              g_strerror(fault));
    return EX_TEMPFAIL;
}

int daemon_run(const Config *config)
{
    Daemon daemon = {.service = service_open()};
    int64_t bot_id = token_bot_id(config);
    g_autofree char *problem = NULL;
    Db *db = db_open(config->db, bot_id, &problem);
    int status;
    if (db) {
        g_autofree char *crash_notes = g_strconcat(config->db, "-crashes", NULL);
        crash_guard_install(crash_notes);
        assemble(&daemon, config, db, bot_id);
        status = serve(&daemon);
        dismantle(&daemon);
        db_close(db);
    } else {
        status = refuse_database(config->db, problem);
    }
    service_close(&daemon.service);
    return status;
}
