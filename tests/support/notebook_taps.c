#include "tests/support/notebook_taps.h"

#include <string.h>

#include "bot/chat/import/importing.h"
#include "tests/support/book_taps.h"

static const char *page_at_rest(Family *family, int64_t user)
{
    do
        family_wait(family, SECONDS(1));
    while (importing_next_due(&family->bot) != NEVER);
    return book_page(family, user);
}

const char *notebook_send(Family *family, int64_t user, const char *file)
{
    g_autoptr(GBytes) bytes = g_bytes_new(file, strlen(file));
    Event event = family_event(family, EVENT_TEXT, user, user);
    event.file = (SentFile){.id = "file", .size = (int64_t)strlen(file), .bytes = bytes};
    family_send(family, event);
    return page_at_rest(family, user);
}

const char *notebook_paste(Family *family, int64_t user, const char *lines)
{
    family_say(family, user, user, lines);
    return page_at_rest(family, user);
}

const char *notebook_tap(Family *family, int64_t user, const char *labels)
{
    g_auto(GStrv) each = g_strsplit(labels, "/", -1);
    for (char **label = each; *label; label++) {
        family_tap(family, user, family_newest(family, user, POST_MENU), *label);
        page_at_rest(family, user);
    }
    return book_page(family, user);
}
