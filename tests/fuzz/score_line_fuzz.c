/* What is typed after /pad, as far as its readings. */
#include <string.h>

#include "bot/grammar/grammar.h"
#include "bot/text/name_key.h"
#include "bot/text/plain_text.h"
#include "core/book.h"
#include "tests/fuzz/fuzz.h"

enum { TODAY = 20260316 };

static bool knows(const void *people G_GNUC_UNUSED, const char *key)
{
    static const char *const KEYS[] = {"amina",    "lina", "karim", "karim 2", "jean pierre",
                                       "@mama_dz", "وليد", "🌸",     NULL};
    return g_strv_contains(KEYS, key);
}

static void check(const Reading *reading)
{
    g_assert(reading->team_size >= 1 && reading->team_size <= 2);
    g_assert(reading->points >= -1 && reading->points <= MAX_ROUND_POINTS);
    g_assert(reading->target >= 0 && reading->target <= MAX_TARGET);
    g_assert(reading->day == 0 || (reading->day >= 19710101 && reading->day <= TODAY));
    g_assert(reading->book == BOOK_COUNT ||
             book_has_pairs(reading->book) == (reading->team_size == 2));
    for (int i = 0; i < reading->name_count; i++)
        g_assert(g_utf8_validate(reading->names[i].text, -1, NULL));
    if (reading->kind != READ_SIDES && reading->kind != READ_RESULT)
        return;
    g_assert(reading->name_count % reading->team_size == 0);
    g_assert(reading_sides(reading) >= 2 && reading_sides(reading) <= MAX_SIDES);
    for (Side side = 0;
         reading->has_scores && reading->winner != NO_SIDE && side < reading_sides(reading); side++)
        g_assert(side == reading->winner ||
                 reading->scores[side] < reading->scores[reading->winner]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    g_autofree char *plain = plain_text(text);
    g_auto(Readings) found = grammar_read(plain, &(Setting){TODAY, knows, NULL});
    g_assert((found.fault == NO_FAULT) == (found.readings->len > 0));
    for (guint i = 0; i < found.readings->len; i++)
        check(&g_array_index(found.readings, Reading, i));

    Phrase key = name_key(name_tidy(text).text);
    g_assert(g_utf8_validate(key.text, -1, NULL));
    g_assert(name_key_is_like(key.text, "amina") == name_key_is_like("amina", key.text));
    return 0;
}
