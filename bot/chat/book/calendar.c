#include "bot/chat/book/calendar.h"

#include "bot/chat/quiet.h"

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
    Day day = day_of(chat, instant);
    return day.year * 100 + day.month;
}

Phrase calendar_date(const Chat *chat, Instant instant, const Language *language)
{
    Day day = day_of(chat, instant);
    /* Translators: a date: the day, the month's name, the year. */
    return phrase(tr(language, "%d %s %d"), day.day, tr(language, MONTHS[day.month - 1]), day.year);
}
