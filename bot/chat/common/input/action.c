#include "bot/chat/common/input/action.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *spelling;
    size_t arguments[MAX_ACTION_ARGS + 1]; /* offsets in an Action; 0 ends them */
    unsigned conditions;
} VerbRow;

/* clang-format off */
#define ARG(field) offsetof(Action, field)
#define NO_ARGS (0)
#define TALLY_ARGS (ARG(book), ARG(span), ARG(slice), ARG(first), ARG(second), ARG(month), ARG(season))
#define LIST(...) {__VA_ARGS__}
#define VERB(name, spelling, args, conditions, ...) [VERB_##name] = {spelling, LIST args, conditions},
#define PAGE(name, spelling, args, conditions, ...) [PAGE_##name] = {spelling, LIST args, conditions},

static const VerbRow VERBS[VERB_COUNT] = {
    [VERB_NONE] = {.spelling = ""},
#include "bot/chat/common/input/verbs.def"
};
/* clang-format on */

bool verb_has(Verb verb, Condition condition)
{
    return (VERBS[verb].conditions & condition) == condition;
}

/* NULL past the verb's last one. */
static int *argument(Action *action, int index)
{
    size_t offset = VERBS[action->verb].arguments[index];
    return offset ? (int *)((char *)action + offset) : NULL;
}

Action action_with_word(Action action, const char *word)
{
    g_strlcpy(action.word, word, sizeof action.word);
    return action;
}

ActionText action_spell(Action action)
{
    /* Zeroes at the end are left out. */
    int count = 0;
    for (int i = 0; argument(&action, i); i++)
        count = *argument(&action, i) ? i + 1 : count;
    g_autoptr(GString) text = g_string_new(VERBS[action.verb].spelling);
    if (action.key || count)
        g_string_append_printf(text, " %" PRId64, action.key);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, " %d", *argument(&action, i));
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
        if (i > MAX_ACTION_ARGS ||
            !g_ascii_string_to_unsigned(words[i], 10, 0, i ? MAX_ACTION_ARG : INT64_MAX, &number,
                                        NULL))
            return false;
        if (i == 0)
            action->key = (int64_t)number;
        else if (argument(action, i - 1))
            *argument(action, i - 1) = (int)number;
    }
    return true;
}

Action action_read(const char *text)
{
    if (!*text || strlen(text) >= ACTION_SIZE)
        return ACTION(VERB_NONE);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (Verb verb = VERB_NONE + 1; verb < VERB_COUNT; verb++) {
        if (strcmp(words[0], VERBS[verb].spelling) == 0) {
            Action action = ACTION(verb);
            return read_arguments(words + 1, &action) ? action : ACTION(VERB_NONE);
        }
    }
    return ACTION(VERB_NONE);
}
