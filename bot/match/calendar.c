#include "bot/match/calendar.h"

#include "bot/match/quiet.h"

Day calendar_day(const Chat *chat, Instant instant)
{
    g_autoptr(GDateTime) local =
        *chat->quiet.zone ? quiet_local_time(chat->quiet.zone, instant) : NULL;
    if (!local)
        local = g_date_time_new_from_unix_utc(instant / SECONDS(1));
    Day day = {1970, 1, 1};
    if (local)
        g_date_time_get_ymd(local, &day.year, &day.month, &day.day);
    return day;
}

int calendar_month(const Chat *chat, Instant instant)
{
    Day day = calendar_day(chat, instant);
    return day.year * 100 + day.month;
}
