#include "bot/daemon/daemon.h"

#include <sysexits.h>

#include "bot/daemon/access_report.h"
#include "bot/daemon/alarm.h"
#include "bot/host/access.h"
#include "bot/host/claim.h"
#include "bot/host/runtime/crash_guard.h"
#include "bot/host/runtime/service.h"
#include "bot/host/runtime/system.h"
#include "bot/host/runtime/tzdata.h"
#include "bot/host/settings/token.h"
#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/status_file.h"
#include "bot/scheduler/scheduler.h"
#include "bot/telegram/telegram.h"
#include "bot/text/phrase.h"
#include "bot/web/web.h"
#include "storage/clock_change.h"
#include "storage/daemon_state.h"
#include "storage/db/copy.h"
#include "storage/db/open.h"
#include "storage/erasure_log.h"
#include "storage/match/games.h"

enum { THINKER_NICENESS = 5, REVIEWER_NICENESS = 19 };

#define RETRY_DISK_AFTER SECONDS(1)
#define EXPIRE_COPIES_EVERY HOURS(1)
#define SCRUB_EVERY SECONDS(2)
#define LOG_LINK_EVERY DAYS(1)
#define FAREWELL SECONDS(1)
#define SET_BACK_WORTH_FOLLOWING SECONDS(1)
/* A shorter deafness is not worth moving every clock for. */
#define DOWNTIME_WORTH_COUNTING MINUTES(2)
/* After a crash, the time since the last note is taken for downtime. */
#define NOTE_ALIVE_EVERY MINUTES(5)
#define NOTE_ALIVE_WHEN_IDLE HOURS(1)

typedef struct {
    Service service;
    Bot bot;
    Telegram *telegram;
    Web *web;         /* NULL while the touch table is off */
    bool was_reached; /* Telegram, since the start */
    LiveStatus live, shown_status;
    Alarm alarm;
    Instant reported_poll; /* the poller's heard_at, when the host was last kept informed */

    bool must_resume; /* after a start or a fault, before any deadline is acted on */
    Instant down_since;
    Instant set_back;     /* the clock's, that the stored waits have yet to follow */
    Instant clock_offset; /* of the clock from the ticks, which are never set */
    Instant noted_alive_at;
    Instant expired_copies_at;
    Instant scrubbed_at;
    Instant logged_link_at;
    Instant disk_retry_at; /* 0 while the database works */
} Daemon;

static void note_alive(Daemon *daemon)
{
    DaemonState state = daemon_state_load(daemon->bot.db);
    state.owner = token_bot_id(daemon->bot.config);
    state.alive_at = daemon->noted_alive_at = daemon->bot.now;
    daemon_state_save(daemon->bot.db, &state);
}

/* Deadlines wait while the bot is deaf: a move may be on its way. */
static bool act_on_deadlines(Daemon *daemon, Instant *next)
{
    Bot *bot = &daemon->bot;
    if (!daemon->telegram->poller.listening)
        return true;
    db_begin(bot->db, DB_RELAXED);
    /* On a full disk this is tried every second, and must not start the same jobs each time. */
    workers_begin_batch(bot->thinkers);
    workers_begin_batch(bot->reviewers);
    if (daemon->must_resume)
        scheduler_resume(bot, daemon->down_since);
    scheduler_wake(bot);
    *next = scheduler_next_deadline(bot);
    Instant note_every = *next != NEVER ? NOTE_ALIVE_EVERY : NOTE_ALIVE_WHEN_IDLE;
    if (daemon->must_resume || bot->now - daemon->noted_alive_at > note_every)
        note_alive(daemon);
    bool committed = db_commit(bot->db);
    workers_end_batch(bot->thinkers, committed);
    workers_end_batch(bot->reviewers, committed);
    if (committed)
        daemon->must_resume = false;
    return committed;
}

static bool collect_results(Bot *bot)
{
    if (scheduler_next_result(bot) > bot->now)
        return true;
    db_begin(bot->db, DB_DURABLE);
    scheduler_collect(bot);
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
    if (!courier_record(daemon->telegram->courier) || !collect_results(bot) ||
        !act_on_deadlines(daemon, &next) || !courier_send(daemon->telegram->courier)) {
        note_disk_fault(daemon);
        return daemon->disk_retry_at;
    }
    if (daemon->disk_retry_at && !daemon->must_resume) {
        log_info("the database can be written again");
        daemon->disk_retry_at = 0;
    }
    Instant result = scheduler_next_result(bot);
    Instant delivery = courier_next_due(daemon->telegram->courier);
    return MIN(next, MIN(result, delivery));
}

/* Until Telegram is first reached, those on the touch table can still play with robots. */
static Instant tend_robots(Daemon *daemon)
{
    Bot *bot = &daemon->bot;
    if (!daemon->web)
        return NEVER;
    if (bot->now >= daemon->disk_retry_at && !collect_results(bot))
        note_disk_fault(daemon);
    return bot->now < daemon->disk_retry_at ? daemon->disk_retry_at : scheduler_next_result(bot);
}

static void note_set_back(Daemon *daemon, Instant set_back)
{
    Poller *poller = &daemon->telegram->poller;
    poller->next_at -= set_back;
    poller->heard_at -= set_back;
    daemon->down_since -= set_back;
    daemon->noted_alive_at -= set_back;
    if (daemon->disk_retry_at)
        daemon->disk_retry_at -= set_back;
    daemon->set_back += set_back;
}

static void move_stored_waits(Daemon *daemon)
{
    db_begin(daemon->bot.db, DB_RELAXED);
    clock_change_apply(daemon->bot.db, daemon->set_back);
    if (db_commit(daemon->bot.db))
        daemon->set_back = 0;
}

static Instant read_clock(Daemon *daemon)
{
    Poller *poller = &daemon->telegram->poller;
    Instant now = system_now();
    Instant offset = now - system_ticks();
    if (daemon->clock_offset - offset > SET_BACK_WORTH_FOLLOWING)
        note_set_back(daemon, daemon->clock_offset - offset);
    daemon->clock_offset = offset;
    if (daemon->set_back)
        move_stored_waits(daemon);

    /* No poll lasts this long: the network was down, or the machine was asleep. */
    if (now - poller->heard_at > DOWNTIME_WORTH_COUNTING) {
        note_downtime(daemon, poller->heard_at);
        poller->heard_at = now;
    }
    return daemon->bot.now = now;
}

static void expire_copies(Daemon *daemon)
{
    const Bot *bot = &daemon->bot;
    if (ABS(bot->now - daemon->expired_copies_at) < EXPIRE_COPIES_EVERY)
        return;
    daemon->expired_copies_at = bot->now;
    if (!copies_expire(bot->config->db, bot->now))
        log_warning("cannot delete the old copies %s.before-*", bot->config->db);
}

/* Returns when to come back. */
static Instant scrub(Daemon *daemon)
{
    const Bot *bot = &daemon->bot;
    if (!erasure_log_needs_scrubbing(bot->db))
        return NEVER;
    if (ABS(bot->now - daemon->scrubbed_at) >= SCRUB_EVERY) {
        daemon->scrubbed_at = bot->now;
        if (!erasure_log_scrub(bot->db, bot->config->db))
            log_debug("what was erased is not yet out of every file");
    }
    return daemon->scrubbed_at + SCRUB_EVERY;
}

static void inform_host(Daemon *daemon)
{
    const Bot *bot = &daemon->bot;
    const Poller *poller = &daemon->telegram->poller;
    if (daemon->was_reached && ABS(bot->now - daemon->logged_link_at) >= LOG_LINK_EVERY) {
        daemon->logged_link_at = bot->now;
        access_report_link(bot);
    }
    if (poller->listening && poller->heard_at != daemon->reported_poll) {
        daemon->reported_poll = poller->heard_at;
        daemon->live.polled_at = system_now();
        if (!daemon->disk_retry_at)
            daemon->alarm.host = access_host(bot);
        alarm_look_around(&daemon->alarm);
    }
    daemon->live.disk_fault = daemon->disk_retry_at != 0;
    daemon->live.web_pages = daemon->web ? web_pages(daemon->web) : 0;
    status_file_write(bot->config->db, daemon->live, &daemon->shown_status);
    if (daemon->disk_retry_at)
        alarm_note_disk_fault(&daemon->alarm);
    alarm_send(&daemon->alarm, daemon->telegram->api);
}

static void wait_for_work(Daemon *daemon, Instant longest)
{
    inform_host(daemon);
    Instant for_telegram = telegram_before_wait(daemon->telegram);
    Instant for_web = daemon->web ? web_rest(daemon->web) : NEVER;
    service_wait(&daemon->service, MIN(longest, MIN(for_telegram, for_web)));
    telegram_after_wait(daemon->telegram);
}

static void report_readiness(Daemon *daemon)
{
    daemon->was_reached = telegram_is_reached(daemon->telegram);
    if (daemon->was_reached) {
        log_info("running as @%s", daemon->bot.username);
        access_report_at_start(&daemon->bot);
        service_ready(phrase("Running as @%s", daemon->bot.username).text);
    } else if (daemon->telegram->greeting.failures) {
        service_ready("Waiting for Telegram");
    }
}

/* False if Telegram does not accept the token. */
static bool go_round(Daemon *daemon)
{
    Instant now = read_clock(daemon);
    expire_copies(daemon);
    if (!telegram_receive(daemon->telegram))
        return false;
    if (!daemon->was_reached)
        report_readiness(daemon);
    if (daemon->telegram->poller.could_not_save)
        note_disk_fault(daemon);
    if (daemon->web && !web_serve(daemon->web))
        note_disk_fault(daemon);
    Instant next = daemon->was_reached ? tend_tables(daemon) : tend_robots(daemon);
    Instant next_scrub = scrub(daemon);
    wait_for_work(daemon, MIN(next, next_scrub) - now);
    return true;
}

/* Gives the calls under way a moment to end, so that the next start does not repeat them. */
static void take_leave(Daemon *daemon)
{
    Instant deadline = system_ticks() + FAREWELL;
    for (telegram_after_wait(daemon->telegram);
         telegram_is_sending(daemon->telegram) && system_ticks() < deadline;
         telegram_after_wait(daemon->telegram))
        service_wait(&daemon->service, deadline - system_ticks());
    daemon->bot.now = system_now();
    courier_record(daemon->telegram->courier);
    if (daemon->telegram->poller.listening && !daemon->must_resume) {
        db_begin(daemon->bot.db, DB_RELAXED);
        note_alive(daemon);
        db_commit(daemon->bot.db);
    }
    log_info("stopped");
}

static int serve(Daemon *daemon)
{
    while (!daemon->service.stopping) {
        if (!go_round(daemon)) {
            log_error(TOKEN_REFUSED);
            return EX_CONFIG;
        }
    }
    g_clear_pointer(&daemon->web, web_close);
    if (daemon->was_reached)
        take_leave(daemon);
    return EX_OK;
}

/* The chat never depends on it. */
static void open_web(Daemon *daemon)
{
    const Config *config = daemon->bot.config;
    if (!config->web_listen)
        return;
    g_autoptr(GError) error = NULL;
    AuthKeys keys = {.token = config->token, .pacing = config->pacing};
    daemon->web = web_open(&daemon->bot, daemon->service.loop, config->web_listen, &keys, &error);
    if (daemon->web) {
        daemon->live.web_port = web_port(daemon->web);
        log_info("the touch table listens on %s, for %s", config->web_listen, config->web_url);
    } else {
        daemon->live.web_fault = error->code;
        log_error("%s The touch table stays off until the next start.", error->message);
    }
}

static void assemble(Daemon *daemon, const Config *config, Db *db)
{
    Loop *loop = daemon->service.loop;
    daemon->bot = (Bot){
        .db = db,
        .config = config,
        .random = system_random(),
        .thinkers =
            workers_new((WorkersOptions){config->cpu_threads, THINKER_NICENESS, loop_wake, loop}),
        .reviewers = workers_new((WorkersOptions){1, REVIEWER_NICENESS, loop_wake, loop}),
        .readers = workers_new((WorkersOptions){1, THINKER_NICENESS, loop_wake, loop}),
    };
    Instant alive_at = daemon_state_load(db).alive_at;
    daemon->telegram = telegram_new(&daemon->bot, loop, token_bot_id(config), alive_at);
    note_downtime(daemon, alive_at);
    /* The clock may have been set back while the bot was stopped. */
    daemon->clock_offset = alive_at - system_ticks();
    status_file_remove(config->db); /* left by a daemon that was killed */
    daemon->alarm = (Alarm){.config = config, .host = access_host(&daemon->bot)};
    open_web(daemon);
    status_file_write(config->db, daemon->live, &daemon->shown_status);
    if (daemon->web) { /* or a robot that was thinking at the stop would wait for Telegram */
        db_begin(db, DB_RELAXED);
        games_forget_thinking(db, system_now());
        db_commit(db);
    }
}

static void dismantle(Daemon *daemon)
{
    web_close(daemon->web);
    workers_free(daemon->bot.thinkers);
    workers_free(daemon->bot.reviewers);
    workers_free(daemon->bot.readers);
    telegram_free(daemon->telegram);
    status_file_remove(daemon->bot.config->db);
}

/* On a full disk a sound database can look damaged, and restoring a backup would lose moves. */
static int refuse_database(const Config *config, const DbRefusal *refusal)
{
    int fault = disk_fault(config->db);
    if (fault)
        log_error("cannot write on the disk of %s: %s. Make room there, and start again.",
                  config->db, g_strerror(fault));
    else
        log_error("%s", refusal->problem);
    if (!fault && !refusal->may_pass)
        return EX_CONFIG;
    alarm_tell_of_failed_start(config, claim_read(config).host);
    return EX_TEMPFAIL;
}

int daemon_run(const Config *config)
{
    Loop *loop = loop_new();
    Daemon daemon = {.service = service_open(loop)};
    DbRefusal refusal;
    Db *db = db_try_open(config->db, token_bot_id(config), &refusal);
    int status;
    if (db) {
        if (!tzdata_is_installed())
            log_warning(TZDATA_MISSING);
        g_autofree char *crash_notes = g_strconcat(config->db, "-crashes", NULL);
        crash_guard_install(crash_notes);
        assemble(&daemon, config, db);
        status = serve(&daemon);
        dismantle(&daemon);
        db_close(db);
    } else {
        status = refuse_database(config, &refusal);
        g_free(refusal.problem);
    }
    service_close(&daemon.service);
    loop_free(loop);
    return status;
}
