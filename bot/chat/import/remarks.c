#include "bot/chat/import/remarks.h"

#include "bot/chat/book/words.h"
#include "bot/chat/common/words/dates.h"

static Phrase name_at(const Notebook *notebook, int number)
{
    return phrase_isolated(
        name_clean(g_array_index(notebook->names, OldName, number).name.text).text);
}

static void write_example(GString *text, const Notebook *notebook, const OldMatch *match,
                          bool has_score)
{
    for (Side side = 0; side < match->side_count; side++) {
        const guint8 *names = &match->names[side * match->team_size];
        Phrase team = name_at(notebook, names[0]);
        if (match->team_size == 2)
            team = label_pair(team.text, name_at(notebook, names[1]).text, notebook->language);
        g_string_append_printf(text, "\n%s %s", side == match->winner ? "🏆" : "▫️", team.text);
        if (has_score)
            g_string_append_printf(text, "  %d", match->scores[side]);
    }
}

char *remarks_on(const Notebook *notebook, const Chat *chat, const OldMatch *example,
                 const Entry *entry)
{
    const Language *language = notebook->language;
    GString *text = g_string_new(NULL);
    g_string_printf(text, tr(language, "This is how I read line %d:"), example->line);
    g_string_append_printf(text, "\n%s · %s", date_in_words(chat, entry->ended_at, language).text,
                           words_book(entry->book, language));
    write_example(text, notebook, example, entry_has_score(entry));
    if (notebook->has_inherited_dates)
        g_string_append_printf(text, "\n%s",
                               tr(language, "A match without a date takes the date above it."));
    if (notebook->has_rounds)
        g_string_append_printf(text, "\n%s",
                               tr(language, "I bring in each match's result, but not its rounds."));
    if (*notebook->unread_columns.text)
        g_string_append_printf(text, "\n%s",
                               phrase(tr(language, "Columns that I leave out: %s"),
                                      phrase_isolated(notebook->unread_columns.text).text)
                                   .text);
    return g_string_free(text, false);
}

Phrase remarks_spell_days(const WrittenDate *date)
{
    return phrase("%d %d %d", date->days[DAY_FIRST], date->days[MONTH_FIRST],
                  date->days[YEAR_FIRST]);
}

WrittenDate remarks_read_days(const char *words)
{
    WrittenDate date = {0};
    for (DateOrder order = DAY_FIRST; order < DATE_ORDER_COUNT; order++) {
        char *end = NULL;
        date.days[order] = (int)g_ascii_strtoll(words, &end, 10);
        words = end;
    }
    return date;
}
