#include "bot/chat/import/preview.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/words/dates.h"
#include "bot/text/name_key.h"
#include "bot/text/names.h"

/* Of both lists together, in UTF-16 units, so that the page fits a message. */
enum { MAX_LISTS_LENGTH = 2800 };

Phrase preview_name(Audience audience, const ImportName *name)
{
    Phrase written = phrase_isolated(name_clean(name->written).text);
    Phrase meant = name->role == ROLE_KNOWN ? words_member(audience, name->person)
                                            : phrase_isolated(name_clean(name->meant).text);
    if (g_str_equal(name_key(written.text).text, name_key(meant.text).text))
        return meant;
    /* Translators: a name as a notebook has it, then the person it is taken for. */
    return phrase(tr(audience.language, "%s → %s"), written.text, meant.text);
}

Phrase preview_dates(const Chat *chat, const Import *import, const Language *language)
{
    return dates_in_words(chat, calendar_noon(chat, import->first_day),
                          calendar_noon(chat, import->last_day), language);
}

static void list_names(Screen *screen, Audience audience, const GArray *names, NameRole role,
                       const char *title)
{
    g_autoptr(GString) list = g_string_new(NULL);
    size_t length = phrase_utf16_length(screen->text->str);
    guint i = 0;
    for (; i < names->len && length < MAX_LISTS_LENGTH; i++) {
        const ImportName *name = &g_array_index(names, ImportName, i);
        if (name->role != role)
            continue;
        Phrase item = preview_name(audience, name);
        label_list_add(list, item.text, audience.language);
        length += phrase_utf16_length(item.text) + 2;
    }
    if (!list->len)
        return;
    screen_gap(screen);
    screen_title(screen, "%s", title);
    screen_line(screen, "%s%s", list->str, i < names->len ? "…" : "");
}

void preview_write(Screen *screen, Audience audience, const Chat *chat, const Import *import,
                   const GArray *names)
{
    const Language *language = audience.language;
    if (!import->matches) {
        screen_say(screen, N_("Every match of it is in the score book already."));
        return;
    }
    screen_line(screen, "%s · %s", phrase_bold(words_matches(import->matches, language).text).text,
                preview_dates(chat, import, language).text);
    if (import->known)
        screen_line(screen, tr(language, "In the score book already, and left out: %s"),
                    words_matches(import->known, language).text);
    list_names(screen, audience, names, ROLE_NEW_GUEST, tr(language, "New guests"));
    list_names(screen, audience, names, ROLE_KNOWN, tr(language, "People I know"));
    screen_gap(screen);
    screen_line(screen, "%s", import->words);
}
