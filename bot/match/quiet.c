#include "bot/match/quiet.h"

/* Every zone's hours, and every change of clocks, begin on a quarter of an hour. */
#define STEP MINUTES(15)

const QuietHours *quiet_hours_of(const Person *person, const Chat *chat)
{
    return *person->quiet.zone ? &person->quiet : &chat->quiet;
}

static GDateTime *time_in(GTimeZone *zone, Instant at)
{
    g_autoptr(GDateTime) universal = g_date_time_new_from_unix_utc(at / SECONDS(1));
    return zone && universal ? g_date_time_to_timezone(universal, zone) : NULL;
}

GDateTime *quiet_local_time(const char *zone, Instant at)
{
    g_autoptr(GTimeZone) found = g_time_zone_new_identifier(zone);
    return time_in(found, at);
}

static bool is_night(const QuietHours *quiet, GTimeZone *zone, Instant at)
{
    g_autoptr(GDateTime) local = time_in(zone, at);
    if (!local)
        return false;
    int hour = g_date_time_get_hour(local);
    return quiet->from < quiet->until ? hour >= quiet->from && hour < quiet->until
                                      : hour >= quiet->from || hour < quiet->until;
}

Instant quiet_end(const QuietHours *quiet, Instant at)
{
    if (!*quiet->zone || quiet->from == quiet->until)
        return at;
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(quiet->zone);
    /* Stepping needs no special case for an hour that daylight saving skips or repeats. */
    for (Instant limit = at + DAYS(2); at < limit && is_night(quiet, zone, at);)
        at += STEP - at % STEP;
    return at;
}
