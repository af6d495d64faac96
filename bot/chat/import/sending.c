#include "bot/chat/import/sending.h"

#include <string.h>

#include "bot/chat/book/my_books.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/import/casting.h"
#include "bot/import/reader.h"
#include "bot/text/plain_text.h"
#include "storage/ids.h"

/* An app sends a long paste as several messages, one right after another. */
#define SAME_PASTE_WITHIN SECONDS(10)

bool sending_is_notebook(const char *words)
{
    enum { ANY_TODAY = 99991231 };
    g_autofree char *plain = plain_text(phrase("%s", words).text);
    WrittenDate date;
    const char *start = NULL;
    const char *end = NULL;
    return strpbrk(plain, "0123456789") &&
           written_date_find(plain, ANY_TODAY, &date, &start, &end) == DATE_FOUND;
}

GArray *sending_books(const Bot *bot, const Chat *here, PersonId person)
{
    GArray *books = members_groups_of(bot->db, person);
    for (guint i = books->len; i-- > 0;) {
        if (!my_books_may_read(bot, here, person, g_array_index(books, ChatId, i)))
            g_array_remove_index(books, i);
    }
    return g_array_append_val(books, here->id);
}

static Action page_of(const Import *import)
{
    return ACTION(PAGE_IMPORT, .import = (int)import->id);
}

static void survey_again(Request *request, Import *import)
{
    imports_set_going(request->db, import, IMPORT_DRAFT);
    menu_show(request, page_of(import));
}

/* With one group, it is for that one. */
static void begin_draft(Request *request, const void *bytes, size_t size, bool is_pasted)
{
    Instant now = request->bot->now;
    Import import;
    bool has_draft = imports_find_draft(request->db, request->person.id, &import);
    if (has_draft && is_pasted && import.is_pasted &&
        ABS(now - import.sent_at) < SAME_PASTE_WITHIN) {
        imports_add_source(request->db, import.id, "\n", 1);
    } else {
        g_autoptr(GArray) books = sending_books(request->bot, &request->chat, request->person.id);
        imports_delete(request->db, import.id);
        import =
            (Import){.chat = books->len > 2 ? request->chat.id : g_array_index(books, ChatId, 0),
                     .person = request->person.id,
                     .is_pasted = is_pasted,
                     .book = BOOK_COUNT,
                     .question = books->len > 2 ? IMPORT_ASKS_BOOK : IMPORT_IS_CLEAR};
    }
    import.sent_at = now;
    import.is_due = import.question != IMPORT_ASKS_BOOK;
    import.revision++;
    imports_save(request->db, &import);
    imports_add_source(request->db, import.id, bytes, size);
    menu_show(request, page_of(&import));
}

static void take_file(Request *request)
{
    const SentFile *file = &request->event->file;
    if (file->size > MAX_NOTEBOOK_BYTES) {
        request_tell(request, "%s", notebook_too_big(request->language).text);
    } else if (file->bytes) {
        begin_draft(request, g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes),
                    false);
    } else if (file->has_failed) {
        request_say(request,
                    N_("I could not fetch that file from Telegram. Please send it again."));
    } else {
        request->is_free = request->reply.needs_file = true;
    }
}

void handle_import(Request *request)
{
    bool may_send = request->chat.is_private && request->bot->readers;
    if (may_send && request->event->file.id)
        take_file(request);
    else if (may_send && *request->words)
        begin_draft(request, request->words, strlen(request->words), true);
    else
        menu_show(request, ACTION(PAGE_IMPORTS));
}

/* If this is false, the sender has been told. */
static bool load_draft(Request *request, Import *import)
{
    g_autoptr(GArray) books = sending_books(request->bot, &request->chat, request->person.id);
    bool is_theirs = imports_load(request->db, request->action.import, import) &&
                     import->person == request->person.id && request->chat.is_private &&
                     ids_hold(books, import->chat);
    if (is_theirs && import->state == IMPORT_DRAFT)
        return true;
    if (is_theirs)
        menu_show(request, page_of(import));
    else
        request_say(request, N_("This menu is out of date."));
    return false;
}

void handle_import_book(Request *request)
{
    g_autoptr(GArray) books = sending_books(request->bot, &request->chat, request->person.id);
    Import import;
    if (!load_draft(request, &import))
        return;
    if (!ids_hold(books, request->action.chat)) {
        request_refuse_button(request);
        return;
    }
    /* Who is who differs from book to book. */
    imports_forget_names(request->db, import.id);
    import.chat = request->action.chat;
    import.question = IMPORT_IS_CLEAR;
    survey_again(request, &import);
}

void handle_import_dates(Request *request)
{
    Import import;
    if (!load_draft(request, &import))
        return;
    import.date_order = request->action.step % DATE_ORDER_COUNT;
    survey_again(request, &import);
}

void handle_import_game(Request *request)
{
    Import import;
    if (!load_draft(request, &import))
        return;
    import.book = (Book)MIN(request->action.book, BOOK_COUNT);
    survey_again(request, &import);
}

/* The button names a person, or with `second` the new guest of that name's place. */
void handle_import_name(Request *request)
{
    const Action *answer = &request->action;
    Import import;
    if (!load_draft(request, &import))
        return;
    g_autoptr(GArray) names = imports_names(request->db, import.id);
    PersonId person = member_from_argument(answer->member);
    bool is_sound = answer->second
                        ? answer->second <= (int)names->len
                        : person == THE_GUEST || members_has(request->db, import.chat, person);
    if (!is_sound || answer->place < 1 || answer->place > (int)names->len) {
        request_refuse_button(request);
        return;
    }
    ImportName name = g_array_index(names, ImportName, answer->place - 1);
    name.is_chosen = true;
    name.role = answer->second ? ROLE_NEW_GUEST : ROLE_KNOWN;
    name.person = answer->second ? NOBODY : person;
    if (answer->second)
        g_strlcpy(name.meant, g_array_index(names, ImportName, answer->second - 1).written,
                  sizeof name.meant);
    imports_save_name(request->db, &name);
    survey_again(request, &import);
}

void handle_import_agree(Request *request)
{
    Import import;
    if (!load_draft(request, &import))
        return;
    if (import.revision == request->action.revision && !import.is_due && !import.question &&
        import.matches) {
        g_autoptr(GArray) names = imports_names(request->db, import.id);
        casting_settle(request->db, &import, names, request->bot->now);
        imports_set_going(request->db, &import, IMPORT_ENTERING);
    }
    menu_show(request, page_of(&import));
}
