#include "bot/grammar/pieces.h"

#include "bot/grammar/typed_date.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"

enum { MAX_KNOWN_TOKENS = 10, MAX_NEW_NAME_WORDS = 4 };

/* A و within a new name is less likely than one more new name. */
enum { DOUBT_OF_NEW_NAME = 2, DOUBT_OF_FIRST_WAW = 1, DOUBT_OF_INNER_WAW = 3 };

typedef struct {
    const Token *tokens;
    guint count;
    const Setting *setting;
    GArray *pieces;
} Finder;

static void add(Finder *finder, PieceKind kind, guint first, guint end, int value)
{
    Piece piece = {.kind = kind, .first = first, .end = end, .value = value};
    g_array_append_val(finder->pieces, piece);
}

static Phrase key_of(const Finder *finder, guint first, guint end)
{
    const char *start = finder->tokens[first].start;
    return name_key(phrase("%.*s", (int)(finder->tokens[end - 1].end - start), start).text);
}

static bool is_kind(const Finder *finder, guint at, TokenKind kind)
{
    return at < finder->count && finder->tokens[at].kind == kind;
}

/* A key has no trace of a dash or an emoji beside letters, so those must not be swallowed. */
static bool is_whole_words(const Finder *finder, guint first, guint end)
{
    bool only_emoji = true;
    for (guint at = first; at < end; at++) {
        only_emoji &= is_kind(finder, at, TOKEN_EMOJI);
        bool is_hyphen = finder->tokens[at].value == '-' && finder->tokens[at].is_attached &&
                         !is_kind(finder, at + 1, TOKEN_NUMBER);
        if (is_kind(finder, at, TOKEN_SIGN) && !is_hyphen &&
            (finder->tokens[at].value == '-' || finder->tokens[at].value == ':' ||
             finder->tokens[at].value == '?'))
            return false;
    }
    for (guint at = first; at < end && !only_emoji; at += MAX(end - first - 1, 1)) {
        if (is_kind(finder, at, TOKEN_EMOJI) || is_kind(finder, at, TOKEN_SIGN))
            return false;
    }
    return true;
}

static void find_known(Finder *finder, guint first)
{
    for (guint end = first + 1; end <= MIN(finder->count, first + MAX_KNOWN_TOKENS); end++) {
        if (!is_whole_words(finder, first, end))
            continue;
        Phrase key = key_of(finder, first, end);
        if (finder->setting->knows(finder->setting->people, key.text))
            add(finder, PIECE_NAME, first, end, 0);
        const GArray *meanings = vocabulary_find(key.text);
        for (guint i = 0; meanings && i < meanings->len; i++) {
            Keyword keyword = g_array_index(meanings, Keyword, i);
            if (keyword.kind != PIECE_END)
                add(finder, keyword.kind, first, end, keyword.value);
            if (keyword.kind == PIECE_TARGET_WORD)
                add(finder, PIECE_DASH, first, end, 0);
        }
    }
}

static void find_number(Finder *finder, guint first, guint end, int value)
{
    add(finder, PIECE_SCORE, first, end, value);
    add(finder, PIECE_TARGET, first, end, value);
    add(finder, PIECE_ROUND, first, end, value);
}

static void find_sign(Finder *finder, guint at)
{
    static const struct {
        char sign;
        PieceKind kinds[5];
    } ROLES[] = {
        {'&', {PIECE_AND}},
        {'+', {PIECE_AND, PIECE_PLUS}},
        {',', {PIECE_AND, PIECE_BREAK, PIECE_COMMA}},
        {'/', {PIECE_AND, PIECE_BREAK, PIECE_DASH}},
        {'-', {PIECE_AND, PIECE_BREAK, PIECE_DASH, PIECE_COLON}},
        {':', {PIECE_COLON, PIECE_DASH}},
    };
    int sign = finder->tokens[at].value;
    if (sign == '-' && is_kind(finder, at + 1, TOKEN_NUMBER) &&
        finder->tokens[at + 1].is_attached && !(at && is_kind(finder, at - 1, TOKEN_NUMBER))) {
        find_number(finder, at, at + 2, -1);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(ROLES); i++) {
        for (const PieceKind *kind = ROLES[i].kinds; ROLES[i].sign == sign && *kind; kind++)
            add(finder, *kind, at, at + 1, 0);
    }
}

/* A word that is only a game, a colour or a month may as well be a surname. */
static bool starts_grammar(const Finder *finder, guint at)
{
    for (guint i = 0; i < finder->pieces->len; i++) {
        const Piece *piece = &g_array_index(finder->pieces, Piece, i);
        bool may_be_surname =
            piece->end == at + 1 && (piece->kind == PIECE_GAME || piece->kind == PIECE_COLOUR ||
                                     piece->kind == PIECE_MONTH || piece->kind == PIECE_OF ||
                                     piece->kind == PIECE_DATE_WORD);
        if (piece->first == at && piece->kind != PIECE_NAME && !may_be_surname)
            return true;
    }
    return false;
}

/* Each run of up to four words from here, which may have hyphens within. */
static void find_new_names(Finder *finder, guint first)
{
    int doubt = DOUBT_OF_NEW_NAME;
    bool holds_grammar = false;
    guint at = first;
    for (int words = 1; words <= MAX_NEW_NAME_WORDS; words++) {
        if (words > 1 && is_kind(finder, at + 1, TOKEN_WORD) && finder->tokens[at].value == '-' &&
            is_kind(finder, at, TOKEN_SIGN) && finder->tokens[at].is_attached &&
            finder->tokens[at + 1].is_attached)
            at++;
        bool has_prefix = is_kind(finder, at, TOKEN_PREFIX);
        for (; is_kind(finder, at, TOKEN_PREFIX); at++)
            doubt += at == first ? DOUBT_OF_FIRST_WAW : DOUBT_OF_INNER_WAW;
        if (!is_kind(finder, at, TOKEN_WORD))
            return;
        holds_grammar |= !has_prefix && starts_grammar(finder, at);
        bool is_one_letter =
            words == 1 && g_utf8_next_char(finder->tokens[at].start) == finder->tokens[at].end;
        if (holds_grammar && !is_one_letter)
            return;
        Phrase key = key_of(finder, first, ++at);
        if (*key.text && !finder->setting->knows(finder->setting->people, key.text))
            g_array_append_vals(
                finder->pieces,
                &(Piece){.kind = PIECE_NAME, .first = first, .end = at, .doubt = doubt}, 1);
    }
}

static int by_place_then_doubt(const void *first, const void *second)
{
    const Piece *a = first;
    const Piece *b = second;
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    return a->doubt != b->doubt ? a->doubt - b->doubt : (int)b->end - (int)a->end;
}

GArray *pieces_of(const GArray *tokens, const Setting *setting)
{
    Finder finder = {(const Token *)tokens->data, tokens->len, setting,
                     g_array_new(false, false, sizeof(Piece))};
    for (guint at = 0; at < finder.count; at++) {
        find_known(&finder, at);
        if (is_kind(&finder, at, TOKEN_NUMBER))
            find_number(&finder, at, at + 1, finder.tokens[at].value);
        else if (is_kind(&finder, at, TOKEN_SIGN))
            find_sign(&finder, at);
    }
    for (guint at = 0; at < finder.count; at++)
        find_new_names(&finder, at);
    typed_date_find_all(tokens, setting->today, finder.pieces);
    g_array_sort(finder.pieces, by_place_then_doubt);
    return finder.pieces;
}
