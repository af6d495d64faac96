#include "bot/book/periods.h"

#include "bot/book/calendar.h"
#include "storage/book/seasons.h"

enum { FIRST_YEAR = 1971, LAST_YEAR = 9998, EVENING_ENDS_AT = 6 };

bool period_is_valid(Db *db, const Chat *chat, int period)
{
    Season season;
    if (period <= ALL_TIME)
        return period == ALL_TIME || seasons_load(db, chat->id, period_season(period), &season);
    int year = period_is_month(period) ? period / 100 : period;
    int month = period_is_month(period) ? period % 100 : 1;
    return year >= FIRST_YEAR && year <= LAST_YEAR && month >= 1 && month <= 12;
}

static TimeSpan span_between(GDateTime *from, GDateTime *until)
{
    return (TimeSpan){SECONDS(g_date_time_to_unix(from)), SECONDS(g_date_time_to_unix(until))};
}

TimeSpan period_span(Db *db, const Chat *chat, int period)
{
    Season season;
    if (period == ALL_TIME)
        return FOR_EVER;
    if (period_season(period)) {
        seasons_load(db, chat->id, period_season(period), &season);
        return (TimeSpan){season.began_at, season.ended_at ? season.ended_at + 1 : NEVER};
    }
    bool is_month = period_is_month(period);
    g_autoptr(GTimeZone) zone = calendar_zone(chat);
    g_autoptr(GDateTime) from = g_date_time_new(zone, is_month ? period / 100 : period,
                                                is_month ? period % 100 : 1, 1, 0, 0, 0);
    g_autoptr(GDateTime) until = g_date_time_add_months(from, is_month ? 1 : 12);
    return span_between(from, until);
}

TimeSpan period_evening_of(const Chat *chat, Instant instant)
{
    Day day = calendar_day(chat, instant);
    g_autoptr(GTimeZone) zone = calendar_zone(chat);
    g_autoptr(GDateTime) morning =
        g_date_time_new(zone, day.year, day.month, day.day, EVENING_ENDS_AT, 0, 0);
    bool is_past_midnight = day.hour < EVENING_ENDS_AT;
    g_autoptr(GDateTime) other = g_date_time_add_days(morning, is_past_midnight ? -1 : 1);
    return is_past_midnight ? span_between(other, morning) : span_between(morning, other);
}
