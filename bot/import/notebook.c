#include "bot/import/notebook.h"

#include <inttypes.h>

#include "bot/text/name_key.h"

Notebook notebook_new(Setting setting, const Language *language)
{
    return (Notebook){.setting = setting,
                      .language = language,
                      .matches = g_array_new(false, false, sizeof(OldMatch)),
                      .names = g_array_new(false, false, sizeof(OldName)),
                      .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void notebook_clear(Notebook *notebook)
{
    g_clear_pointer(&notebook->matches, g_array_unref);
    g_clear_pointer(&notebook->names, g_array_unref);
    g_clear_pointer(&notebook->numbers, g_hash_table_unref);
}

static bool fail_with(Notebook *notebook, Phrase words)
{
    if (notebook->line)
        /* Translators: a line's number in a file, then what is wrong with it. */
        words =
            phrase(tr(notebook->language, "I cannot read line %d. %s"), notebook->line, words.text);
    if (!notebook_has_fault(notebook))
        notebook->fault = words;
    return false;
}

bool notebook_fail(Notebook *notebook, const char *english, const char *quoted)
{
    const char *words = tr(notebook->language, english);
    return fail_with(notebook,
                     quoted && *name_clean(quoted).text
                         ? phrase("%s\n“%s”", words, phrase_isolated(name_clean(quoted).text).text)
                         : phrase("%s", words));
}

bool notebook_fail_as(Notebook *notebook, Fault fault, const char *quoted)
{
    const char *english = N_("It should name two sides, with their points or the winner.");
    if (fault == FAULT_TOO_LONG)
        english = N_("It is too long.");
    else if (fault == FAULT_SHAPE)
        english = N_("A match has two to four sides, all pairs or all alone.");
    else if (fault == FAULT_GAME_IN_PAIRS || fault == FAULT_GAME_ALONE)
        english = N_("That game is not played by such sides.");
    else if (fault == FAULT_SCORES)
        english = N_("Each side needs its points, as a whole number up to 9999.");
    else if (fault == FAULT_NO_WINNER)
        english = N_("I cannot tell who won.");
    else if (fault == FAULT_NO_SUCH_DAY)
        english = N_("There is no such day.");
    else if (fault == FAULT_FUTURE_DAY)
        english = N_("That day has not come yet.");
    return notebook_fail(notebook, english, quoted);
}

bool notebook_read_date(Notebook *notebook, const char *cell)
{
    DateSearch found = written_date_read(cell, notebook->setting.today, &notebook->date);
    notebook->has_date = found == DATE_FOUND;
    return notebook->has_date ||
           notebook_fail(notebook,
                         found == DATE_LACKS_YEAR ? N_("Its date needs a year.")
                                                  : N_("That is not a date."),
                         cell);
}

static bool is_spelled(const Notebook *notebook, const char *key)
{
    for (guint i = 0; i < notebook->names->len; i++) {
        if (g_str_equal(name_key(g_array_index(notebook->names, OldName, i).name.text).text, key))
            return true;
    }
    return false;
}

static bool has_met(const void *context, const char *key)
{
    const Notebook *notebook = context;
    return notebook->setting.knows(notebook->setting.people, key) ||
           g_hash_table_contains(notebook->numbers, phrase("0 %s", key).text);
}

Setting notebook_setting(const Notebook *notebook)
{
    return (Setting){notebook->setting.today, has_met, notebook};
}

/* -1 if there are too many. */
static int number_of(Notebook *notebook, const TypedName *name, int64_t id)
{
    Phrase key = name_key(name->text);
    Phrase whole = phrase("%" PRId64 " %s", id, key.text);
    int known = GPOINTER_TO_INT(g_hash_table_lookup(notebook->numbers, whole.text));
    if (known || notebook->names->len == MAX_NOTEBOOK_NAMES)
        return known - 1;
    OldName old = {*name, id};
    /* Two people of one name in our own export stay two. */
    for (int count = 2; is_spelled(notebook, name_key(old.name.text).text); count++)
        phrase_copy(old.name.text,
                    phrase("%s %d", name_shorten(name->text, MAX_NAME_LENGTH).text, count).text,
                    sizeof old.name.text);
    g_array_append_val(notebook->names, old);
    g_hash_table_insert(notebook->numbers, g_strdup(whole.text),
                        GUINT_TO_POINTER(notebook->names->len));
    return (int)notebook->names->len - 1;
}

bool notebook_add(Notebook *notebook, const Reading *reading, const int64_t ids[MAX_LINE_NAMES])
{
    const Language *language = notebook->language;
    if (!notebook->has_date)
        return notebook_fail(notebook, N_("It has no date."), NULL);
    if (notebook->matches->len == MAX_NOTEBOOK_MATCHES) {
        notebook->line = 0;
        return fail_with(
            notebook,
            phrase(tr(language, "I can take %d matches at a time. Please send it in parts."),
                   MAX_NOTEBOOK_MATCHES));
    }
    OldMatch match = {.line = notebook->line,
                      .date = notebook->date,
                      .book = reading->book,
                      .team_size = reading->team_size,
                      .side_count = reading_sides(reading),
                      .winner = reading->winner};
    for (int i = 0; i < reading->name_count; i++) {
        if (!*name_key(reading->names[i].text).text)
            return notebook_fail_as(notebook, FAULT_WORD, reading->names[i].text);
        int number = number_of(notebook, &reading->names[i], ids ? ids[i] : 0);
        if (number < 0)
            return fail_with(notebook,
                             phrase(tr(language, "By here there are more than %d different names."),
                                    MAX_NOTEBOOK_NAMES));
        match.names[i] = (guint8)number;
    }
    for (Side side = 0; side < match.side_count; side++)
        match.scores[side] = (short)reading->scores[side];
    g_array_append_val(notebook->matches, match);
    return true;
}

static int count_real_days(const Notebook *notebook, DateOrder order)
{
    int count = 0;
    for (guint i = 0; i < notebook->matches->len; i++)
        count += g_array_index(notebook->matches, OldMatch, i).date.days[order] > 0;
    return count;
}

static void fail_at_first_bad_day(Notebook *notebook, DateOrder order)
{
    for (guint i = 0; i < notebook->matches->len && !notebook_has_fault(notebook); i++) {
        const OldMatch *match = &g_array_index(notebook->matches, OldMatch, i);
        const int *days = match->date.days;
        notebook->line = match->line;
        if (days[order] == FUTURE_DAY)
            notebook_fail_as(notebook, FAULT_FUTURE_DAY, NULL);
        else if (days[order] < 0 && (days[DAY_FIRST] > 0 || days[MONTH_FIRST] > 0))
            notebook_fail(notebook,
                          N_("Its day and month are not in the same order as the others."), NULL);
        else if (days[order] < 0)
            notebook_fail_as(notebook, FAULT_NO_SUCH_DAY, NULL);
    }
}

DateOrder notebook_settle_dates(Notebook *notebook, DateOrder asked, WrittenDate *in_doubt)
{
    int real[DATE_ORDER_COUNT] = {0};
    DateOrder best = asked;
    for (DateOrder order = DAY_FIRST; !asked && order < DATE_ORDER_COUNT; order++) {
        real[order] = count_real_days(notebook, order);
        best = !best || real[order] > real[best] ? order : best;
    }
    fail_at_first_bad_day(notebook, best);
    for (guint i = 0; !asked && i < notebook->matches->len && !notebook_has_fault(notebook); i++) {
        bool differ = false;
        *in_doubt = g_array_index(notebook->matches, OldMatch, i).date;
        for (DateOrder order = DAY_FIRST; order < DATE_ORDER_COUNT; order++) {
            if (real[order] < real[best])
                in_doubt->days[order] = NO_SUCH_DAY;
            else
                differ |= in_doubt->days[order] != in_doubt->days[best];
        }
        if (differ)
            return IN_ANY_ORDER;
    }
    return best;
}
