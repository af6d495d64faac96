/* Settings in people's words. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "storage/chats.h"

/* Those that bear on a match. */
typedef enum {
    GROUP_LANGUAGE,
    GROUP_QUIET,
    GROUP_REMINDER,
    GROUP_PATIENCE,
    GROUP_PICTURES,
    GROUP_SETTING_COUNT
} GroupSetting;

/* "First reminder: after 6 hours" */
Phrase setting_in_words(const Chat *chat, GroupSetting setting, const Language *language);

Phrase delay_in_words(int minutes, const Language *language);

/* "22:00 to 08:00, Algiers time", or that there are none. */
Phrase quiet_hours_in_words(const QuietHours *quiet, const Language *language);
