#include "bot/chat/pad/pad_words.h"

#include <limits.h>
#include <string.h>

#include "bot/chat/common/commands.h"
#include "bot/text/names.h"

static const char *const AGAINST[] = {"vs",     "vs.",    "v",  "versus", "against",
                                      "contre", "contra", "ضد", NULL};
static const char *const UP_TO[] = {"to", "à", "en", "a", "hasta", "إلى", "حتى", NULL};
static const char *const AND[] = {"&", "+", ",", "and", "et", "y", "و", NULL};

/* The caller frees the array. A sign stands alone even without spaces around it. */
static char **split(const char *words)
{
    g_autofree char *plain = command_plain_text(words);
    g_autoptr(GRegex) word = g_regex_new("([&,]|\\+(?!\\d))| +", 0, 0, NULL);
    char **parts = g_regex_split(word, plain, 0);
    int kept = 0;
    for (char **part = parts; *part; part++) {
        if (**part)
            parts[kept++] = *part;
        else
            g_free(*part);
    }
    parts[kept] = NULL;
    return parts;
}

static bool is_among(const char *const *list, const char *word)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    return g_strv_contains(list, lower);
}

/* -1 if it is none. One that is too large or below 0 gives the largest int, which nothing takes. */
static int number_in(const char *word)
{
    bool is_negative = *word == '-';
    word += is_negative || *word == '+';
    if (!*word || word[strspn(word, "0123456789")])
        return -1;
    return is_negative ? INT_MAX : (int)MIN(g_ascii_strtoull(word, NULL, 10), INT_MAX);
}

static Phrase joined(char **first, char **end)
{
    Phrase name = {""};
    for (; first < end; first++)
        name = phrase("%s %s", name.text, *first);
    return name_clean(name.text);
}

/* Not a word that is someone's whole name. */
static PresetId preset_before(char **words, char **end)
{
    if (end - words < 2 || is_among(AGAINST, end[-2]) || is_among(AND, end[-2]))
        return PRESET_TOTAL;
    PresetId preset = 0;
    while (preset < PRESET_TOTAL && g_ascii_strcasecmp(end[-1], PRESETS[preset].name) != 0)
        preset++;
    return preset;
}

/* Returns where the names end. */
static char **read_target(char **words, TypedSides *sides)
{
    char **end = words + g_strv_length(words);
    sides->six_love = end > words && g_ascii_strcasecmp(end[-1], "six-love") == 0;
    int target = end > words ? number_in(end[-1]) : -1;
    sides->target = target >= 0 ? target : DEFAULT_TARGET;
    end -= sides->six_love || target >= 0;
    end -= target >= 0 && end > words && is_among(UP_TO, end[-1]);
    sides->preset = preset_before(words, end);
    if (sides->preset == PRESET_TOTAL)
        return end;
    if (target < 0)
        sides->target = MAX(PRESETS[sides->preset].rules.target, DEFAULT_TARGET);
    sides->six_love |= sides->preset == PRESET_SIX_LOVE;
    return end - 1;
}

SidesError pad_words_read_sides(const char *words, TypedSides *sides)
{
    g_auto(GStrv) parts = split(words);
    *sides = (TypedSides){0};
    char **end = read_target(parts, sides);
    int side_count = 0;
    int team_size = 0;
    int in_side = 0;
    bool is_whole = true;
    for (char **name = parts, **at = parts; at <= end; at++) {
        bool ends_side = at == end || is_among(AGAINST, *at);
        if (!ends_side && !is_among(AND, *at))
            continue;
        Phrase clean = joined(name, at);
        is_whole &= *clean.text && sides->count < MAX_PAD_PLAYERS;
        if (is_whole)
            sides->names[sides->count++] = clean;
        name = at + 1;
        in_side++;
        if (ends_side) {
            team_size = side_count++ ? team_size : in_side;
            is_whole &= in_side == team_size;
            in_side = 0;
        }
    }
    sides->in_pairs = team_size == 2;
    if (side_count < 2)
        return SIDES_NOT_GIVEN;
    if (!is_whole || team_size > 2 || side_count > MAX_ENTRY_SIDES)
        return SIDES_MISSHAPEN;
    return sides->target >= 1 && sides->target <= MAX_TARGET ? SIDES_OK : SIDES_BAD_TARGET;
}

TypedRound pad_words_read_round(const char *words)
{
    g_auto(GStrv) parts = split(words);
    char **first = parts;
    char **end = parts + g_strv_length(parts);
    int points = -1;
    if (first < end && number_in(end[-1]) >= 0)
        points = number_in(*--end);
    else if (first < end && number_in(*first) >= 0)
        points = number_in(*first++);
    /* Of "Amina & Lina", one name will do. */
    char **name_end = first;
    while (name_end < end && !is_among(AND, *name_end))
        name_end++;
    return (TypedRound){joined(first, name_end), points};
}

/* The caller frees it. */
static char *folded(const char *name)
{
    g_autofree char *lower = g_utf8_casefold(name, -1);
    g_autofree char *apart = g_utf8_normalize(lower, -1, G_NORMALIZE_ALL);
    GString *letters = g_string_new(NULL);
    for (const char *at = apart; at && *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(character) && character != '.')
            g_string_append_unichar(letters, character);
    }
    return g_string_free(letters, false);
}

bool pad_words_same_name(const char *one, const char *other)
{
    g_autofree char *first = folded(one);
    g_autofree char *second = folded(other);
    return *first && g_str_equal(first, second);
}
