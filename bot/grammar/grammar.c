#include "bot/grammar/grammar.h"

#include <string.h>

/* The grammar, over the letters of PieceKind. */
#define NAME "[nmx]"
#define SIDE "c?" NAME "(&?" NAME "){0,2}"
#define AGAINST ",?v:?"
#define SCORE ":?Sp?"
#define SCORES "[,:]?Sp?(D?Sp?){1,3}"
#define SUM "P?S(PS)*p?"
#define WINNERS "(c|c?" NAME "(&?" NAME ")?)"
#define ROUND "(rR[,:]?)?"

/* A game, and a target or a date, may stand before the rest or after it. */
#define AROUND(rest, extra)                                                                        \
    "^(g[,:]?)?(" extra "[,:]?)?(" rest ")([,:]?g)?([,:]?" extra ")?([,:]?g)?$"

static const struct {
    ReadingKind kind;
    const char *pattern;
} FORMS[] = {
    {READ_SIDES, AROUND(SIDE "((" AGAINST SIDE ")+|(V" SIDE ")+|((?=c)" SIDE ")+)", "t?Tp?")},
    {READ_RESULT, AROUND(SIDE SCORE "((" AGAINST "|V)?" SIDE SCORE ")+", "o?d")},
    {READ_RESULT, AROUND(SIDE SCORE "(D|v)Sp?" SIDE, "o?d")},
    {READ_RESULT, AROUND(SIDE "(" AGAINST SIDE ")+(" SCORES "|,?o?d)", "o?d")},
    {READ_RESULT, AROUND(SIDE "[bl]" SIDE "(" SCORES ")?", "o?d")},
    {READ_ROUND, "^" ROUND WINNERS "w?([,:]?" SUM ")?$"},
    {READ_ROUND, "^" ROUND SUM "([f:]?" WINNERS ")?$"},
    {READ_VOID, "^" ROUND "z$"},
    {READ_UNDO, "^u$"},
};

enum { FORM_COUNT = G_N_ELEMENTS(FORMS), EVERY_FORM = (1 << FORM_COUNT) - 1 };

/* A real line needs a few hundred steps. */
enum { MAX_TOKENS = 64, MAX_STEPS = 4000 };

typedef struct {
    const GArray *tokens;
    const GArray *pieces;
    GRegex *const *forms;
    Piece path[MAX_TOKENS];
    char letters[MAX_TOKENS + 1];
    int steps;
    guint furthest; /* token that a path has reached */
    int least_doubt;
    Readings *found;
} Search;

static void *compile(void *unused G_GNUC_UNUSED)
{
    static GRegex *forms[FORM_COUNT];
    for (int i = 0; i < FORM_COUNT; i++)
        forms[i] = g_regex_new(FORMS[i].pattern, G_REGEX_RAW | G_REGEX_NO_AUTO_CAPTURE, 0, NULL);
    return (void *)forms;
}

/* Of these forms, the ones that the path fits, or could if it went on. Bit n is form n. */
static unsigned forms_that_fit(const Search *search, unsigned forms, bool is_whole)
{
    unsigned fitting = 0;
    for (int i = 0; i < FORM_COUNT; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (forms & 1U << i && (g_regex_match(search->forms[i], search->letters,
                                              is_whole ? 0 : G_REGEX_MATCH_PARTIAL_SOFT, &match) ||
                                g_match_info_is_partial_match(match)))
            fitting |= 1U << i;
    }
    return fitting;
}

static void keep(Search *search, ReadingKind kind, int length, int doubt)
{
    GArray *readings = search->found->readings;
    Reading reading;
    Fault fault =
        reading_make(kind, search->path, length, (const Token *)search->tokens->data, &reading);
    if (fault == FAULT_WORD)
        return;
    if (doubt < search->least_doubt) {
        search->least_doubt = doubt;
        search->found->fault = fault;
        g_array_set_size(readings, 0);
    }
    if (fault)
        return;
    search->found->fault = NO_FAULT;
    for (guint i = 0; i < readings->len; i++) {
        if (reading_digest(&g_array_index(readings, Reading, i)) == reading_digest(&reading))
            return;
    }
    g_array_append_val(readings, reading);
}

/* Tries each way to go on from a path of `length` pieces that ends before token `at`. */
static void extend(Search *search, guint at, int length, int doubt, unsigned forms)
{
    search->furthest = MAX(search->furthest, at);
    search->letters[length] = '\0';
    if (at == search->tokens->len) {
        unsigned fitting = forms_that_fit(search, forms, true);
        for (int i = 0; i < FORM_COUNT; i++) {
            if (fitting & 1U << i)
                keep(search, FORMS[i].kind, length, doubt);
        }
        return;
    }
    bool is_colour = false;
    for (guint i = 0; i < search->pieces->len; i++) {
        const Piece *piece = &g_array_index(search->pieces, Piece, i);
        if (piece->first != at || doubt + piece->doubt > search->least_doubt ||
            ++search->steps > MAX_STEPS)
            continue;
        is_colour |= piece->kind == PIECE_COLOUR;
        search->path[length] = *piece;
        search->letters[length] = (char)piece->kind;
        search->letters[length + 1] = '\0';
        unsigned fitting = forms_that_fit(search, forms, false);
        if (fitting)
            extend(search, piece->end, length + 1, doubt + piece->doubt, fitting);
    }
    /* Any other emoji may be mere decoration. */
    if (g_array_index(search->tokens, Token, at).kind == TOKEN_EMOJI && !is_colour)
        extend(search, at + 1, length, doubt, forms);
}

Readings grammar_read(const char *line, const Setting *setting)
{
    static GOnce once = G_ONCE_INIT;
    Readings found = {g_array_new(false, false, sizeof(Reading)), FAULT_TOO_LONG, {""}};
    if (strlen(line) > MAX_LINE_BYTES)
        return found;
    g_autoptr(GArray) tokens = tokens_of(line);
    if (tokens->len > MAX_TOKENS)
        return found;

    g_autoptr(GArray) pieces = pieces_of(tokens, setting);
    Search search = {.tokens = tokens,
                     .pieces = pieces,
                     .forms = g_once(&once, compile, NULL),
                     .least_doubt = INT_MAX / 2,
                     .found = &found};
    found.fault = FAULT_WORD;
    extend(&search, 0, 0, 0, EVERY_FORM);
    if (search.steps > MAX_STEPS) {
        g_array_set_size(found.readings, 0);
        found.fault = FAULT_TOO_LONG;
    } else if (search.furthest < tokens->len) {
        const Token *stop = &g_array_index(tokens, Token, search.furthest);
        found.word = phrase("%.*s", (int)(stop->end - stop->start), stop->start);
    }
    return found;
}

void readings_clear(Readings *readings)
{
    g_clear_pointer(&readings->readings, g_array_unref);
}
