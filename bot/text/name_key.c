#include "bot/text/name_key.h"

#include <string.h>

enum { TATWEEL = 0x0640, MAX_COMPARED = 32 };

static bool is_apostrophe(gunichar character)
{
    return g_utf8_strchr("'`‘’ʼʻ′", -1, character) != NULL;
}

/* Letters that keyboards and habits swap, beyond those that only differ by a mark. */
static gunichar usual_letter(gunichar character)
{
    static const gunichar SWAPS[][2] = {{U'ة', U'ه'}, {U'ى', U'ي'}, {U'ی', U'ي'}, {U'ک', U'ك'},
                                        {U'ٱ', U'ا'}, {U'ı', 'i'},  {U'ø', 'o'},  {U'ł', 'l'}};
    for (size_t i = 0; i < G_N_ELEMENTS(SWAPS); i++) {
        if (character == SWAPS[i][0])
            return SWAPS[i][1];
    }
    return g_unichar_isdigit(character) ? '0' + (gunichar)g_unichar_digit_value(character)
                                        : character;
}

static void end_word(GString *key)
{
    /* عبد الله is as often written in one word. */
    if (key->len && key->str[key->len - 1] != ' ' && !g_str_has_suffix(key->str, "عبد"))
        g_string_append_c(key, ' ');
}

Phrase name_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *apart = g_utf8_normalize(valid, -1, G_NORMALIZE_ALL);
    g_autofree char *lower = g_utf8_casefold(apart, -1);
    g_autoptr(GString) key = g_string_new(NULL);
    g_autoptr(GString) symbols = g_string_new(NULL);
    for (const char *at = lower; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_iszerowidth(character) || character == TATWEEL || is_apostrophe(character))
            continue;
        if (g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_' ||
            character == '@') {
            g_string_append_unichar(key, usual_letter(character));
            continue;
        }
        end_word(key);
        /* "Ana/Eva" is not "Ana Eva", who may be two people. */
        if (character < 128 && strchr("&+,/", (int)character))
            g_string_append_printf(key, "%c ", (char)character);
        else if (g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL)
            g_string_append_unichar(symbols, character);
    }
    /* Emoji count only in a name that has nothing else. */
    return phrase("%s", key->len ? g_strchomp(key->str) : symbols->str);
}

bool name_key_is_part(const char *part, const char *whole)
{
    g_auto(GStrv) wanted = g_strsplit(part, " ", -1);
    g_auto(GStrv) words = g_strsplit(whole, " ", -1);
    for (char **word = wanted; *word; word++) {
        if (!g_strv_contains((const char *const *)words, *word))
            return false;
    }
    return *part != '\0';
}

/* How many letters must be changed, added, dropped or swapped with the next. */
static int distance(const gunichar *one, int length, const gunichar *other, int other_length)
{
    int steps[MAX_COMPARED + 1][MAX_COMPARED + 1] = {{0}};
    for (int i = 0; i <= length; i++) {
        for (int j = 0; j <= other_length; j++) {
            if (!i || !j) {
                steps[i][j] = i + j;
                continue;
            }
            steps[i][j] = MIN(MIN(steps[i - 1][j], steps[i][j - 1]) + 1,
                              steps[i - 1][j - 1] + (one[i - 1] != other[j - 1]));
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                steps[i][j] = MIN(steps[i][j], steps[i - 2][j - 2] + 1);
        }
    }
    return steps[length][other_length];
}

static bool is_a_slip(const char *one, const char *other)
{
    glong length = 0;
    glong other_length = 0;
    g_autofree gunichar *letters = g_utf8_to_ucs4_fast(one, -1, &length);
    g_autofree gunichar *others = g_utf8_to_ucs4_fast(other, -1, &other_length);
    glong shorter = MIN(length, other_length);
    if (shorter >= 3 && (g_str_has_prefix(one, other) || g_str_has_prefix(other, one)))
        return true;
    int allowed = shorter >= 7 ? 2 : shorter >= 3 ? 1 : 0;
    return distance(letters, (int)MIN(length, MAX_COMPARED), others,
                    (int)MIN(other_length, MAX_COMPARED)) <= allowed;
}

/* The consonants, which is all that Arabic writes and that its Latin spellings agree on. */
static Phrase sound_of(const char *key)
{
    /* The first that fits is taken. */
    static const char *const SOUNDS[][2] = {
        {"ch sh ش", "x"},
        {"ph f v ف", "f"},
        {"dj gh j g ج غ ڨ", "j"},
        {"ce ci s z س ص ز", "s"},
        {"c k q ك ق خ", "k"},
        {"b p ب", "b"},
        {"t ت ط ث", "t"},
        {"d د ض ذ ظ", "d"},
        {"l ل", "l"},
        {"m م", "m"},
        {"n ن", "n"},
        {"r ر", "r"},
    };
    bool opens_on_vowel = *key && g_utf8_strchr("aeiouاع", -1, g_utf8_get_char(key));
    g_autoptr(GString) sound = g_string_new(opens_on_vowel ? "a" : "-");
    for (const char *at = key; *at;) {
        const char *next = g_utf8_next_char(at);
        const char *consonant = NULL;
        for (size_t i = 0; i < G_N_ELEMENTS(SOUNDS) && !consonant; i++) {
            for (const char *spelling = SOUNDS[i][0]; *spelling && !consonant;) {
                size_t length = strcspn(spelling, " ");
                if (strncmp(at, spelling, length) == 0) {
                    consonant = SOUNDS[i][1];
                    next = at + length;
                }
                spelling += length + (spelling[length] == ' ');
            }
        }
        if (consonant && !g_str_has_suffix(sound->str, consonant))
            g_string_append(sound, consonant);
        at = next;
    }
    return phrase("%s", sound->str);
}

bool name_key_is_like(const char *one, const char *other)
{
    if (!*one || !*other)
        return false;
    if (name_key_is_part(one, other) || name_key_is_part(other, one) || is_a_slip(one, other))
        return true;
    Phrase sound = sound_of(one);
    return sound.text[1] && g_str_equal(sound.text, sound_of(other).text);
}
