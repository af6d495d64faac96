/* A file that is sent as an old notebook, as far as its matches. */
#include "bot/import/reader.h"
#include "core/book.h"
#include "tests/fuzz/fuzz.h"

enum { TODAY = 20260316 };

static bool knows(const void *people G_GNUC_UNUSED, const char *key)
{
    static const char *const KEYS[] = {"amina", "lina", "jean pierre", "وليد", NULL};
    return g_strv_contains(KEYS, key);
}

static void check(const Notebook *notebook, const OldMatch *match, DateOrder order)
{
    g_assert(match->team_size >= 1 && match->team_size <= 2);
    g_assert(match->side_count >= 2 && match->side_count * match->team_size <= MAX_LINE_NAMES);
    g_assert(match->side_count <= MAX_SIDES && match->winner < match->side_count &&
             match->winner >= NO_SIDE);
    g_assert(match->book == BOOK_COUNT || book_has_pairs(match->book) == (match->team_size == 2));
    g_assert(!order || (match->date.days[order] >= 19710101 && match->date.days[order] <= TODAY));
    for (int i = 0; i < match->side_count * match->team_size; i++)
        g_assert(match->names[i] < notebook->names->len);
    for (Side side = 0; side < match->side_count; side++)
        g_assert(match->scores[side] >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(Notebook) notebook = notebook_new((Setting){TODAY, knows, NULL}, &ENGLISH);
    g_autoptr(GBytes) source = g_bytes_new_static(data, size);
    WrittenDate in_doubt;
    notebook_read(&notebook, source);
    DateOrder order = notebook_has_fault(&notebook)
                          ? IN_ANY_ORDER
                          : notebook_settle_dates(&notebook, IN_ANY_ORDER, &in_doubt);
    g_assert(g_utf8_validate(notebook.fault.text, -1, NULL));
    for (guint i = 0; i < notebook.names->len; i++)
        g_assert(g_utf8_validate(g_array_index(notebook.names, OldName, i).name.text, -1, NULL));
    for (guint i = 0; !notebook_has_fault(&notebook) && i < notebook.matches->len; i++)
        check(&notebook, &g_array_index(notebook.matches, OldMatch, i), order);
    return 0;
}
