#include "bot/grammar/vocabulary.h"

#include "bot/text/catalogue.h"
#include "bot/text/name_key.h"
#include "core/games.h"

static const struct {
    const char *spellings;
    Keyword keyword;
} WORDS[] = {
    /* Translators: each text with | in it lists what people may type after /pad for one meaning.
     * Give as many as your language has. Letter case and accents do not matter. */
    {N_("vs|v|versus|against|🆚"), {PIECE_AGAINST, 0}},
    {N_("and|with"), {PIECE_AND, 0}},
    {N_("beat|beats|defeated|won against|win against|wins against"), {PIECE_BEAT, 0}},
    {N_("lost to|lost against|lose to|loses to"), {PIECE_LOST_TO, 0}},
    {N_("lost|loses"), {PIECE_LOST, 0}},
    {N_("won|win|wins|scored|scores|score|got|gets"), {PIECE_WON, 0}},
    /* Translators: as in "23 for Lina". */
    {N_("for|to"), {PIECE_FOR, 0}},
    /* Translators: as in "to 150". */
    {N_("to|up to|first to|playing to|target"), {PIECE_TARGET_WORD, 0}},
    {N_("points|point|pts|pt"), {PIECE_POINTS_WORD, 0}},
    {N_("me|I|myself"), {PIECE_SENDER, 0}},
    {N_("guest|a guest"), {PIECE_ANY_GUEST, 0}},
    {N_("round|hand"), {PIECE_ROUND_WORD, 0}},
    {N_("void|void round|is void"), {PIECE_VOID, 0}},
    {N_("undo|undo round"), {PIECE_UNDO, 0}},
    /* Translators: after /season. */
    {N_("end|stop|finish|close|over"), {PIECE_END, 0}},

    {N_("red|reds|🔴"), {PIECE_COLOUR, 0}},
    {N_("blue|blues|🔵"), {PIECE_COLOUR, 1}},
    {N_("green|greens|🟢"), {PIECE_COLOUR, 2}},
    {N_("yellow|yellows|🟡"), {PIECE_COLOUR, 3}},

    /* Translators: the games. Each list must hold the name that the bot shows. */
    {N_("partners|partnership"), {PIECE_GAME, BOOK_PARTNERS}},
    {N_("latin|latin game"), {PIECE_GAME, BOOK_LATIN}},
    {N_("all pips|allpips"), {PIECE_GAME, BOOK_ALL_PIPS}},
    {N_("six love|sixlove|six in a row"), {PIECE_GAME, BOOK_SIX_LOVE}},
    {N_("draw|draw game"), {PIECE_GAME, BOOK_DRAW}},
    {N_("draw for points|draw to points"), {PIECE_GAME, BOOK_DRAW_PLAYED_ON}},
    {N_("block|block game"), {PIECE_GAME, BOOK_BLOCK}},
    {N_("fives|all fives|muggins"), {PIECE_GAME, BOOK_FIVES}},
    {N_("fives in pairs|all fives in pairs"), {PIECE_GAME, BOOK_FIVES_IN_PAIRS}},
    {N_("dominican|dominican game"), {PIECE_GAME, BOOK_DOMINICAN}},

    /* Translators: before a date, as in "on 2 April". */
    {N_("on|on the|played on"), {PIECE_DATE_WORD, 0}},
    /* Translators: between a day and its month or year, as in "2nd of April". */
    {N_("of|st|nd|rd|th"), {PIECE_OF, 0}},
    {N_("today|tonight"), {PIECE_DAYS_AGO, 0}},
    {N_("yesterday|last night"), {PIECE_DAYS_AGO, 1}},
    {N_("january|jan"), {PIECE_MONTH, 1}},
    {N_("february|feb"), {PIECE_MONTH, 2}},
    {N_("march|mar"), {PIECE_MONTH, 3}},
    {N_("april|apr"), {PIECE_MONTH, 4}},
    {N_("may|"), {PIECE_MONTH, 5}},
    {N_("june|jun"), {PIECE_MONTH, 6}},
    {N_("july|jul"), {PIECE_MONTH, 7}},
    {N_("august|aug"), {PIECE_MONTH, 8}},
    {N_("september|sep|sept"), {PIECE_MONTH, 9}},
    {N_("october|oct"), {PIECE_MONTH, 10}},
    {N_("november|nov"), {PIECE_MONTH, 11}},
    {N_("december|dec"), {PIECE_MONTH, 12}},
};

static void learn(GHashTable *vocabulary, const char *spelling, Keyword keyword)
{
    Phrase key = name_key(spelling);
    GArray *meanings = g_hash_table_lookup(vocabulary, key.text);
    if (!meanings) {
        meanings = g_array_new(false, false, sizeof(Keyword));
        g_hash_table_insert(vocabulary, g_strdup(key.text), meanings);
    }
    for (guint i = 0; i < meanings->len; i++) {
        Keyword known = g_array_index(meanings, Keyword, i);
        if (known.kind == keyword.kind && known.value == keyword.value)
            return;
    }
    g_array_append_val(meanings, keyword);
}

static void *build(void *unused G_GNUC_UNUSED)
{
    GHashTable *vocabulary = g_hash_table_new(g_str_hash, g_str_equal);
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
            g_auto(GStrv) spellings = g_strsplit(tr(*language, WORDS[i].spellings), "|", -1);
            for (char **spelling = spellings; *spelling; spelling++)
                learn(vocabulary, *spelling, WORDS[i].keyword);
        }
    }
    return vocabulary;
}

const GArray *vocabulary_find(const char *key)
{
    static GOnce once = G_ONCE_INIT;
    return *key ? g_hash_table_lookup(g_once(&once, build, NULL), key) : NULL;
}

int vocabulary_value(const char *key, PieceKind kind)
{
    const GArray *meanings = vocabulary_find(key);
    for (guint i = 0; meanings && i < meanings->len; i++) {
        if (g_array_index(meanings, Keyword, i).kind == kind)
            return g_array_index(meanings, Keyword, i).value;
    }
    return -1;
}
