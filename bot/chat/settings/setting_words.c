#include "bot/chat/settings/setting_words.h"

#include "bot/chat/common/words/language.h"
#include "bot/chat/settings/zones.h"

Phrase delay_in_words(int minutes, const Language *language)
{
    int hours = minutes / 60;
    int days = hours / 24;
    if (days)
        return phrase(trn(language, "after %d day", "after %d days", days), days);
    if (hours)
        return phrase(trn(language, "after %d hour", "after %d hours", hours), hours);
    if (minutes)
        return phrase(trn(language, "after %d minute", "after %d minutes", minutes), minutes);
    return phrase("%s", tr(language, "never"));
}

Phrase quiet_hours_in_words(const QuietHours *quiet, const Language *language)
{
    const City *city = zones_find(quiet->zone);
    if (!city || quiet->from == quiet->until)
        return phrase("%s", tr(language, "none"));
    /* Translators: two hours of the day, and a city. */
    return phrase(tr(language, "%02d:00 to %02d:00, %s time"), quiet->from, quiet->until,
                  tr(language, city->city));
}

Phrase setting_in_words(const Chat *chat, GroupSetting setting, const Language *language)
{
    switch (setting) {
    case GROUP_LANGUAGE:
        return phrase(tr(language, "Language: %s"),
                      phrase_isolated(language_of_chat(chat)->name).text);
    case GROUP_QUIET:
        return phrase(tr(language, "Quiet hours: %s"),
                      quiet_hours_in_words(&chat->quiet, language).text);
    case GROUP_REMINDER:
        return phrase(tr(language, "First reminder: %s"),
                      delay_in_words(chat->reminder_minutes, language).text);
    case GROUP_PATIENCE:
        return phrase(tr(language, "A robot moves for you: %s"),
                      delay_in_words(chat->patience_minutes, language).text);
    default:
        return phrase("%s", chat->pictures ? tr(language, "The table is now a picture.")
                                           : tr(language, "The table is now text."));
    }
}
