#include "bot/text/catalogue.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const Translation NO_TRANSLATIONS[] = {{0}};

const Language ENGLISH = {.code = "en", .name = "English", .translations = NO_TRANSLATIONS};

const Language *language_find(const char *tag, const Language *fallback)
{
    size_t length = tag ? strcspn(tag, "-_.") : 0;
    for (const Language *const *language = LANGUAGES; length && *language; language++) {
        const char *code = (*language)->code;
        if (strlen(code) == length && g_ascii_strncasecmp(code, tag, length) == 0)
            return *language;
    }
    return fallback;
}

static const Translation *look_up(const Language *language, const char *english)
{
    for (const Translation *entry = language->translations; entry->english; entry++) {
        if (entry->english[0] == english[0] && strcmp(entry->english, english) == 0)
            return entry;
    }
    return NULL;
}

const char *tr(const Language *language, const char *english)
{
    const Translation *entry = look_up(language, english);
    return entry && *entry->forms[0] ? entry->forms[0] : english;
}

const char *trn(const Language *language, const char *one, const char *many, long count)
{
    const Translation *entry = look_up(language, one);
    int form = entry ? language->plural_form((unsigned long)labs(count)) : 0;
    if (entry && form < MAX_PLURAL_FORMS && entry->forms[form] && *entry->forms[form])
        return entry->forms[form];
    return count == 1 ? one : many;
}
