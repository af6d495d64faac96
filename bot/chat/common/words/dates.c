#include "bot/chat/common/words/dates.h"

#include "bot/book/calendar.h"

static const char *const MONTHS[] = {
    N_("January"), N_("February"), N_("March"),     N_("April"),   N_("May"),      N_("June"),
    N_("July"),    N_("August"),   N_("September"), N_("October"), N_("November"), N_("December"),
};

Phrase date_in_words(const Chat *chat, Instant instant, const Language *language)
{
    Day day = calendar_day(chat, instant);
    /* Translators: a date: the day, the month's name, the year. */
    return phrase(tr(language, "%d %s %d"), day.day, tr(language, MONTHS[day.month - 1]), day.year);
}

Phrase date_and_time_in_words(const Chat *chat, Instant instant, const Language *language)
{
    Day day = calendar_day(chat, instant);
    Phrase time = phrase("%02d:%02d%s", day.hour, day.minute, *chat->quiet.zone ? "" : " UTC");
    /* Translators: a date, then a time of day. */
    Phrase text = phrase(tr(language, "%s at %s"), date_in_words(chat, instant, language).text,
                         phrase_left_to_right(time.text).text);
    return phrase_time(text.text, instant / SECONDS(1));
}

Phrase month_in_words(int month, const Language *language)
{
    /* Translators: the month's name, then the year. */
    return phrase(tr(language, "%s %d"), month_name(month % 100, language), month / 100);
}

const char *month_name(int month, const Language *language)
{
    return tr(language, MONTHS[CLAMP(month, 1, 12) - 1]);
}

Phrase dates_in_words(const Chat *chat, Instant first, Instant last, const Language *language)
{
    Phrase from = date_in_words(chat, first, language);
    if (calendar_date(chat, first) == calendar_date(chat, last))
        return from;
    /* Translators: two dates. */
    return phrase(tr(language, "%s to %s"), from.text, date_in_words(chat, last, language).text);
}
