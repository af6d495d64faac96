#include "bot/grammar/typed_rules.h"

#include <string.h>

#include "bot/grammar/vocabulary.h"
#include "bot/text/catalogue.h"
#include "bot/text/name_key.h"
#include "core/book.h"

enum { LONGEST_PHRASE = 4, MOST_WORDS = 40 };

static bool means_one_round(const char *key)
{
    bool found = false;
    for (const Language *const *language = LANGUAGES; *language; language++) {
        /* Translators: what people may type after /new for a match of a single round. */
        g_auto(GStrv) spellings =
            g_strsplit(tr(*language, "one round|1 round|a round|single round"), "|", -1);
        for (char **spelling = spellings; *spelling; spelling++)
            found |= g_str_equal(name_key(*spelling).text, key);
    }
    return found;
}

/* What rules_parse() calls it: "" for a word that adds nothing, or NULL for one that is unknown. */
static const char *spelling_of(const char *words)
{
    Phrase key = name_key(words);
    if (means_one_round(key.text))
        return "1";
    const GArray *meanings = vocabulary_find(key.text);
    for (guint i = 0; meanings && i < meanings->len; i++) {
        Keyword keyword = g_array_index(meanings, Keyword, i);
        if (keyword.kind == PIECE_GAME)
            return keyword.value == BOOK_DRAW_PLAYED_ON ? "draw stock=play-on"
                                                        : PRESETS[BOOKS[keyword.value].preset].name;
        if (keyword.kind == PIECE_TARGET_WORD || keyword.kind == PIECE_POINTS_WORD)
            return "";
    }
    return NULL;
}

/* Adds the longest phrase that starts here, and returns how many words it has. */
static guint respell(GString *out, char **words)
{
    for (guint count = MIN(g_strv_length(words), LONGEST_PHRASE); count > 0; count--) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; i < count; i++)
            g_string_append_printf(text, "%s ", words[i]);
        const char *spelling = strchr(text->str, '=') ? NULL : spelling_of(text->str);
        if (spelling) {
            g_string_append_printf(out, "%s ", spelling);
            return count;
        }
    }
    g_string_append_printf(out, "%s ", words[0]);
    return 1;
}

RulesError typed_rules_read(Rules *rules, const char *line)
{
    g_autoptr(GString) text = g_string_new(line);
    while (text->len && strchr(" .!", text->str[text->len - 1]))
        g_string_truncate(text, text->len - 1);
    g_strdelimit(text->str, ",", ' ');
    while (g_string_replace(text, "  ", " ", 0))
        continue;
    g_auto(GStrv) words = g_strsplit(text->str, " ", MOST_WORDS);
    g_autoptr(GString) respelt = g_string_new(NULL);
    for (char **word = words; *word;)
        word += respell(respelt, word);
    return rules_parse(rules, respelt->str);
}
