#include "bot/chat/book/calendar.h"

static const char *const MONTHS[] = {
    N_("January"), N_("February"), N_("March"),     N_("April"),   N_("May"),      N_("June"),
    N_("July"),    N_("August"),   N_("September"), N_("October"), N_("November"), N_("December"),
};

typedef struct {
    int year;
    int month;
    int day;
} Day;

static Day day_of(const Chat *chat, Instant instant)
{
    g_autoptr(GTimeZone) zone =
        *chat->quiet.zone ? g_time_zone_new_identifier(chat->quiet.zone) : NULL;
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(instant / SECONDS(1));
    g_autoptr(GDateTime) local = utc && zone ? g_date_time_to_timezone(utc, zone) : NULL;
    Day day = {1970, 1, 1};
    if (utc)
        g_date_time_get_ymd(local ? local : utc, &day.year, &day.month, &day.day);
    return day;
}

int calendar_month(const Chat *chat, Instant instant)
{
    Day day = day_of(chat, instant);
    return day.year * 100 + day.month;
}

Phrase calendar_date(const Chat *chat, Instant instant, const Language *language)
{
    Day day = day_of(chat, instant);
    /* Translators: a date: the day, the month's name, the year. */
    return phrase(tr(language, "%d %s %d"), day.day, tr(language, MONTHS[day.month - 1]), day.year);
}
