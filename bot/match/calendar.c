#include "bot/match/calendar.h"

#include "bot/match/quiet.h"

Day calendar_day(const Chat *chat, Instant instant)
{
    g_autoptr(GDateTime) local =
        *chat->quiet.zone ? quiet_local_time(chat->quiet.zone, instant) : NULL;
    if (!local)
        local = g_date_time_new_from_unix_utc(instant / SECONDS(1));
    Day day = {.year = 1970, .month = 1, .day = 1};
    if (local) {
        g_date_time_get_ymd(local, &day.year, &day.month, &day.day);
        day.hour = g_date_time_get_hour(local);
        day.minute = g_date_time_get_minute(local);
    }
    return day;
}

int calendar_month(const Chat *chat, Instant instant)
{
    Day day = calendar_day(chat, instant);
    return day.year * 100 + day.month;
}

Instant calendar_noon(const Chat *chat, int month, int day)
{
    g_autoptr(GTimeZone) zone =
        *chat->quiet.zone ? g_time_zone_new_identifier(chat->quiet.zone) : NULL;
    if (!zone)
        zone = g_time_zone_new_utc();
    g_autoptr(GDateTime) noon = g_date_time_new(zone, month / 100, month % 100, day, 12, 0, 0);
    return noon ? SECONDS(g_date_time_to_unix(noon)) : 0;
}
