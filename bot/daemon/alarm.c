#include "bot/daemon/alarm.h"

#include <inttypes.h>

#include "bot/host/runtime/system.h"
#include "bot/host/upkeep/backups.h"
#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/stamps.h"

/* Short of a day, so that each night's backup, which comes at no fixed minute, gets its word. */
#define QUIET_FOR HOURS(20)
#define LOOK_EVERY MINUTES(10)
/* A machine that was off or asleep at night makes up its backup within half an hour. */
#define TIME_TO_CATCH_UP HOURS(1)
/* A try whose reply was lost may have been delivered, so the tries thin out quickly. */
#define FIRST_PAUSE SECONDS(2)
#define LONGEST_PAUSE HOURS(6)
enum { PAUSE_GROWTH = 4 };

#define DISK_TEXT                                                                                  \
    "The disk that holds the games is full or failing. No game is lost, and play goes on by itself once it has room."
#define ADVICE "To learn more, run this on that machine: sudo dominobot status"

static const Stamp TOLD[TROUBLES] = {
    [TROUBLE_DISK] = STAMP_TOLD_OF_DISK,
    [TROUBLE_BACKUP] = STAMP_TOLD_OF_BACKUP,
};

static Call message(int64_t to, const char *news)
{
    g_autofree char *host = g_utf8_make_valid(g_get_host_name(), -1);
    g_autofree char *text = g_strdup_printf("From dominobot on %s:\n\n%s", host, news);
    cJSON *parameters = cJSON_CreateObject();
    json_add_integer(parameters, "chat_id", to);
    cJSON_AddStringToObject(parameters, "text", text);
    return (Call){.method = "sendMessage", .parameters = parameters};
}

static Call message_about(const Alarm *alarm, Trouble trouble)
{
    if (trouble == TROUBLE_DISK)
        return message(alarm->host, DISK_TEXT "\n\n" ADVICE);
    g_auto(Backups) backups = backups_look(alarm->config->db, system_now());
    g_autofree char *news = g_strdup_printf("A backup of the games has failed: %s\n\n" ADVICE,
                                            backups.failed_at ? backups.failure : BACKUPS_OVERDUE);
    return message(alarm->host, news);
}

static char *explain(int64_t host, const Response *response)
{
    return g_strdup_printf(
        "cannot write to the host, %" PRId64 ": %s.%s", host, response->description,
        response->verdict == VERDICT_SHUT_OUT ? " Open the bot's private chat and press Start."
                                              : "");
}

static Instant last_told(Alarm *alarm, Trouble trouble)
{
    if (!alarm->told_at[trouble])
        alarm->told_at[trouble] = stamps_time(alarm->config->db, TOLD[trouble]);
    return alarm->told_at[trouble];
}

static bool may_tell(Alarm *alarm, Trouble trouble)
{
    return alarm->host && ABS(system_now() - last_told(alarm, trouble)) > QUIET_FOR;
}

void alarm_note_disk_fault(Alarm *alarm)
{
    alarm->is_waiting[TROUBLE_DISK] |= may_tell(alarm, TROUBLE_DISK);
}

static void look_closely(Alarm *alarm, Instant now)
{
    g_auto(Backups) backups = backups_look(alarm->config->db, now);
    alarm->looked_at = now;
    if (!backups.are_overdue)
        alarm->overdue_since = 0;
    else if (!alarm->overdue_since)
        alarm->overdue_since = now;
    if (disk_is_full(alarm->config->db))
        alarm_note_disk_fault(alarm);
}

void alarm_look_around(Alarm *alarm)
{
    Instant now = system_now();
    if (!alarm->host)
        return;
    if (ABS(now - alarm->looked_at) > LOOK_EVERY)
        look_closely(alarm, now);
    bool is_overdue =
        alarm->overdue_since && alarm->looked_at - alarm->overdue_since > TIME_TO_CATCH_UP;
    bool has_failed =
        stamps_time(alarm->config->db, STAMP_BACKUP_FAILED) > last_told(alarm, TROUBLE_BACKUP);
    alarm->is_waiting[TROUBLE_BACKUP] =
        (is_overdue || has_failed) && may_tell(alarm, TROUBLE_BACKUP);
}

static void take_reply(void *context, Response response)
{
    Alarm *alarm = context;
    alarm->is_sending = false;
    if (response.verdict != VERDICT_OK) {
        g_autofree char *problem = explain(alarm->host, &response);
        log_warning("%s", problem);
    }
    if (response.verdict == VERDICT_TRY_AGAIN || response.verdict == VERDICT_FLOOD) {
        alarm->pause = CLAMP(alarm->pause * PAUSE_GROWTH, FIRST_PAUSE, LONGEST_PAUSE);
        alarm->retry_at = system_ticks() + MAX(alarm->pause, response.retry_after);
    } else {
        alarm->pause = 0;
        alarm->is_waiting[alarm->sending] = false;
        alarm->told_at[alarm->sending] = system_now();
        stamps_set(alarm->config->db, TOLD[alarm->sending], alarm->told_at[alarm->sending], NULL);
    }
    response_clear(&response);
}

void alarm_send(Alarm *alarm, Api *api)
{
    Trouble trouble = alarm->is_waiting[TROUBLE_DISK] ? TROUBLE_DISK : TROUBLE_BACKUP;
    if (!alarm->is_waiting[trouble] || alarm->is_sending || system_ticks() < alarm->retry_at)
        return;
    alarm->is_sending = true;
    alarm->sending = trouble;
    api_start(api, message_about(alarm, trouble), take_reply, alarm);
}

static Response send_and_wait(const Config *config, Call call)
{
    Loop *loop = loop_new();
    Api *api = api_new(config, loop);
    Response response = api_call(api, call);
    api_free(api);
    loop_free(loop);
    return response;
}

/* systemd starts the daemon again every few seconds, so nothing is sent unless the stamp is kept.
 */
void alarm_tell_of_failed_start(const Config *config, int64_t host)
{
    Alarm alarm = {.config = config, .host = host};
    Instant now = system_now();
    if (!may_tell(&alarm, TROUBLE_DISK) || !stamps_set(config->db, STAMP_TOLD_OF_DISK, now, NULL))
        return;
    Response response = send_and_wait(config, message_about(&alarm, TROUBLE_DISK));
    /* Just after a boot the network may not be up. Then a start in an hour tries again. */
    if (response.verdict == VERDICT_TRY_AGAIN || response.verdict == VERDICT_FLOOD)
        stamps_set(config->db, STAMP_TOLD_OF_DISK, now - QUIET_FOR + HOURS(1), NULL);
    response_clear(&response);
}

char *alarm_try(const Config *config, int64_t host)
{
    Response response = send_and_wait(
        config, message(host, "This is a trial. I will write here if a backup or the disk fails."));
    char *problem = response.verdict == VERDICT_OK ? NULL : explain(host, &response);
    response_clear(&response);
    return problem;
}
