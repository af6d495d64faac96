#include "bot/book/calendar.h"

GTimeZone *calendar_zone(const Chat *chat)
{
    GTimeZone *zone = *chat->quiet.zone ? g_time_zone_new_identifier(chat->quiet.zone) : NULL;
    return zone ? zone : g_time_zone_new_utc();
}

Day calendar_day(const Chat *chat, Instant instant)
{
    g_autoptr(GTimeZone) zone = calendar_zone(chat);
    g_autoptr(GDateTime) universal = g_date_time_new_from_unix_utc(instant / SECONDS(1));
    g_autoptr(GDateTime) local = universal ? g_date_time_to_timezone(universal, zone) : NULL;
    Day day = {.year = 1970, .month = 1, .day = 1};
    if (local) {
        g_date_time_get_ymd(local, &day.year, &day.month, &day.day);
        day.hour = g_date_time_get_hour(local);
        day.minute = g_date_time_get_minute(local);
    }
    return day;
}

int calendar_date(const Chat *chat, Instant instant)
{
    Day day = calendar_day(chat, instant);
    return (day.year * 100 + day.month) * 100 + day.day;
}

int calendar_month(const Chat *chat, Instant instant)
{
    return calendar_date(chat, instant) / 100;
}

int calendar_day_number(int date)
{
    GDateDay day = (GDateDay)(date % 100);
    GDateMonth month = (GDateMonth)(date / 100 % 100);
    GDateYear year = (GDateYear)(date / 10000);
    if (date < 0 || date / 10000 > 9999 || !g_date_valid_dmy(day, month, year))
        return 0;
    g_autoptr(GDate) found = g_date_new_dmy(day, month, year);
    return (int)g_date_get_julian(found);
}

int calendar_add_days(int date, int days)
{
    g_autoptr(GDate) later = g_date_new_julian((guint32)(calendar_day_number(date) + days));
    return (g_date_get_year(later) * 100 + (int)g_date_get_month(later)) * 100 +
           g_date_get_day(later);
}

Instant calendar_time(const Chat *chat, int date, int minute)
{
    g_autoptr(GTimeZone) zone = calendar_zone(chat);
    g_autoptr(GDateTime) time = g_date_time_new(zone, date / 10000, date / 100 % 100, date % 100,
                                                minute / 60, minute % 60, 0);
    return time ? SECONDS(g_date_time_to_unix(time)) : 0;
}

Instant calendar_noon(const Chat *chat, int date)
{
    return calendar_time(chat, date, 12 * 60);
}

bool calendar_is_past(const Chat *chat, int date, Instant now)
{
    enum { FIRST_DATE = 19710101 };
    return date >= FIRST_DATE && date <= calendar_date(chat, now) && calendar_noon(chat, date);
}

void calendar_set_date(const Chat *chat, Entry *entry, int date, Instant now)
{
    bool is_today = date == calendar_date(chat, now);
    entry->day = is_today ? 0 : date;
    entry->ended_at = is_today ? now : calendar_noon(chat, date);
    entry->month = date / 100;
}
