#include "bot/chat/action.h"

#include <inttypes.h>
#include <string.h>

static const char *const SPELLINGS[VERB_COUNT] = {
    [VERB_NONE] = "",
    [VERB_NEW] = "new",
    [VERB_REMATCH] = "rematch",
    [VERB_JOIN] = "join",
    [VERB_SIT] = "sit",
    [VERB_LEAVE] = "leave",
    [VERB_RULE] = "rule",
    [VERB_TARGET] = "target",
    [VERB_LEVEL] = "level",
    [VERB_DEAL] = "deal",
    [VERB_PLAY] = "play",
    [VERB_YIELD] = "yield",
    [VERB_TILES] = "tiles",
    [VERB_HAND] = "hand",
    [VERB_BOARD] = "board",
    [VERB_OFFER] = "offer",
    [VERB_TO_CPU] = "to-cpu",
    [VERB_PAUSE] = "pause",
    [VERB_RESUME] = "resume",
    [VERB_STOP] = "stop",
    [VERB_START] = "start",
    [VERB_NAME] = "name",
    [VERB_TOGGLE] = "toggle",
    [VERB_LANGUAGE] = "language",
    [VERB_ZONE] = "zone",
    [VERB_HOUR] = "hour",
    [VERB_NO_QUIET] = "no-quiet",
    [VERB_PICTURES] = "pictures",
    [VERB_REMINDER] = "reminder",
    [VERB_PATIENCE] = "patience",
    [VERB_CLOSE] = "close",
    [VERB_STEP] = "step",
    [VERB_PICK] = "pick",
    [VERB_NAMES] = "names",
    [VERB_POINTS] = "points",
    [VERB_SAVE] = "save",
    [VERB_TAKE_BACK] = "take-back",
    [VERB_FORGET_ME] = "forget-me",
    [VERB_ERASE_BOOK] = "erase-book",
    [PAGE_WELCOME] = "?welcome",
    [PAGE_HELP] = "?help",
    [PAGE_RULES] = "?rules",
    [PAGE_HOUSE_RULES] = "?house",
    [PAGE_WHICH_END] = "?end",
    [PAGE_MORE] = "?more",
    [PAGE_SEATS] = "?seats",
    [PAGE_STOP] = "?stop",
    [PAGE_GAMES] = "?games",
    [PAGE_SETTINGS] = "?me",
    [PAGE_GROUP] = "?group",
    [PAGE_LANGUAGE] = "?language",
    [PAGE_QUIET] = "?quiet",
    [PAGE_REGIONS] = "?regions",
    [PAGE_CITIES] = "?cities",
    [PAGE_HOURS] = "?hours",
    [PAGE_REMINDERS] = "?reminders",
    [PAGE_PATIENCE] = "?patience",
    [PAGE_SCORE] = "?score",
    [PAGE_TEAMS] = "?teams",
    [PAGE_RIVALS] = "?rivals",
    [PAGE_PEOPLE] = "?people",
    [PAGE_RECORDS] = "?records",
    [PAGE_HISTORY] = "?history",
    [PAGE_MATCH] = "?match",
    [PAGE_REPLAY] = "?replay",
    [PAGE_REVIEW] = "?review",
    [PAGE_DRAFT] = "?draft",
    [PAGE_WHICH_BOOK] = "?book",
    [PAGE_ENTRY] = "?entry",
    [PAGE_TAKE_BACK] = "?take-back",
    [PAGE_PRIVACY] = "?privacy",
    [PAGE_FORGET_ME] = "?forget-me",
    [PAGE_ERASE_BOOK] = "?erase-book",
    [PAGE_COUNTING] = "?counting",
};

Action action_with_word(Action action, const char *word)
{
    g_strlcpy(action.word, word, sizeof action.word);
    return action;
}

ActionText action_spell(Action action)
{
    int count = ACTION_ARGS;
    while (count > 0 && action.args[count - 1] == 0)
        count--;
    g_autoptr(GString) text = g_string_new(SPELLINGS[action.verb]);
    if (action.key || count)
        g_string_append_printf(text, " %" PRId64, action.key);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, " %d", action.args[i]);
    if (*action.word)
        g_string_append_printf(text, " :%s", action.word);

    /* Cut short, it could mean something else. */
    ActionText out = {""};
    if (text->len < sizeof out.text)
        memcpy(out.text, text->str, text->len);
    return out;
}

static bool read_arguments(char **words, Action *action)
{
    for (int i = 0; words[i]; i++) {
        guint64 number = 0;
        if (words[i][0] == ':' && !words[i + 1])
            return g_str_is_ascii(words[i]) &&
                   g_strlcpy(action->word, words[i] + 1, sizeof action->word) < sizeof action->word;
        if (i > ACTION_ARGS || !g_ascii_string_to_unsigned(
                                   words[i], 10, 0, i ? MAX_ACTION_ARG : INT64_MAX, &number, NULL))
            return false;
        if (i == 0)
            action->key = (int64_t)number;
        else
            action->args[i - 1] = (int)number;
    }
    return true;
}

Action action_read(const char *text)
{
    if (!*text || strlen(text) >= ACTION_SIZE)
        return ACTION(VERB_NONE);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (Verb verb = VERB_NONE + 1; verb < VERB_COUNT; verb++) {
        if (strcmp(words[0], SPELLINGS[verb]) == 0) {
            Action action = ACTION(verb);
            return read_arguments(words + 1, &action) ? action : ACTION(VERB_NONE);
        }
    }
    return ACTION(VERB_NONE);
}
