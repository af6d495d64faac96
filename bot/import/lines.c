#include "bot/import/lines.h"

#include <string.h>

#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "bot/text/plain_text.h"

/* The grammar is given this in place of a line's date, which is read apart. */
#define SOME_DATE "1999-01-01"

void lines_read_each(Notebook *notebook, char *text, bool (*read)(Notebook *notebook, char *line))
{
    notebook->line = 0;
    for (char *line; !notebook_has_fault(notebook) && (line = strsep(&text, "\n"));) {
        notebook->line++;
        if (line[strspn(line, " \t,;")])
            read(notebook, line);
    }
}

static bool has_letters(const char *text)
{
    for (; *text; text = g_utf8_next_char(text)) {
        if (g_unichar_isalpha(g_utf8_get_char(text)))
            return true;
    }
    return false;
}

/* It leaves only the readings that are results. */
static Readings read_result(const Notebook *notebook, const char *line)
{
    Readings found = grammar_read(line, &notebook->setting);
    for (guint i = found.readings->len; i-- > 0;) {
        if (g_array_index(found.readings, Reading, i).kind != READ_RESULT)
            g_array_remove_index(found.readings, i);
    }
    return found;
}

/* Arabic can begin with the verb, which the grammar would take for part of a name. */
static bool begins_with_verdict(const Reading *reading)
{
    Phrase key = name_key(reading->names[0].text);
    key.text[strcspn(key.text, " ")] = '\0';
    return reading->names[0].kind == NAME_NEW &&
           (vocabulary_means(key.text, PIECE_LOST) || vocabulary_means(key.text, PIECE_WON));
}

static bool add_result(Notebook *notebook, char *line, bool has_own_date)
{
    g_auto(Readings) found = read_result(notebook, line);
    /* It may be a sheet's row, whose headings were left out. */
    if (!found.readings->len && strpbrk(line, ",;")) {
        readings_clear(&found);
        found = read_result(notebook, g_strdelimit(line, ",;", ' '));
    }
    /* A first line without a date is a title. */
    if (!found.readings->len && !notebook->has_date && notebook->line == 1)
        return true;
    if (!found.readings->len)
        return notebook_fail_as(notebook, found.fault, found.word.text);
    const Reading *reading = &g_array_index(found.readings, Reading, 0);
    if (found.readings->len > 1)
        return notebook_fail(
            notebook, N_("It can mean two things. Put & between partners, and vs between sides."),
            NULL);
    if (reading->day && !has_own_date)
        return notebook_fail(notebook, N_("Its date needs a year."), NULL);
    if (reading->winner == NO_SIDE || begins_with_verdict(reading))
        return notebook_fail_as(notebook, FAULT_NO_WINNER, NULL);
    notebook->has_inherited_dates |= !has_own_date;
    return notebook_add(notebook, reading, NULL);
}

bool lines_read_typed(Notebook *notebook, char *line)
{
    if (strlen(line) > MAX_LINE_BYTES)
        return notebook_fail_as(notebook, FAULT_TOO_LONG, NULL);
    g_autofree char *plain = plain_text(line);
    const char *start = NULL;
    const char *end = NULL;
    if (written_date_find(plain, notebook->setting.today, &notebook->date, &start, &end) !=
        DATE_FOUND)
        return add_result(notebook, plain, false);
    notebook->has_date = true;
    g_autofree char *before = g_strndup(plain, (gsize)(start - plain));
    g_autofree char *marked = g_strconcat(before, SOME_DATE, end, NULL);
    bool is_date_alone = !has_letters(end) && !strpbrk(end, "0123456789") &&
                         !strpbrk(g_strstrip(before), " 0123456789");
    return is_date_alone || add_result(notebook, marked, true);
}
