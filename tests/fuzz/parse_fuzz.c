/* What people type and what buttons carry, as far as the parsers. It runs far faster than the
 * whole conversation does. */
#include <string.h>

#include "bot/chat/common/input/commands.h"
#include "bot/text/names.h"
#include "bot/text/plain_text.h"
#include "core/rules.h"
#include "tests/fuzz/fuzz.h"

static void read_as_button(const char *text)
{
    Action action = action_read(text);
    if (action.verb == VERB_NONE)
        return;
    Action again = action_read(action_spell(action).text);
    g_assert(again.verb == action.verb && again.key == action.key);
    g_assert(strcmp(action_spell(again).text, action_spell(action).text) == 0);
    g_assert(strcmp(again.word, action.word) == 0);
}

static void read_as_command(const char *text)
{
    const char *words = command_read(text, "bot").words;
    TypedMove move;
    if (command_read_move(words, &move))
        g_assert(move.tile.touching <= MAX_PIPS && move.tile.open <= MAX_PIPS &&
                 move.end <= MAX_PIPS);

    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    g_autofree char *options = plain_text(words);
    rules_parse(&rules, options);
    g_assert(rules_check(&rules) == RULES_OK);

    Phrase name = name_clean(words);
    g_assert(g_utf8_validate(name.text, -1, NULL));
    g_assert(!strpbrk(name.text, "\n" MARK_BOLD MARK_MENTION MARK_END));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    read_as_button(text);
    read_as_command(text);
    return 0;
}
