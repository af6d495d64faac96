#include "bot/chat/book/export.h"

#include "bot/chat/book/my_books.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "storage/book/entries.h"
#include "storage/ids.h"

/* A whole book needs a yes, where other things need only no sign of a departure. False if it is not
 * to be sent, or not yet. */
static bool is_still_member(Request *request, ChatId book)
{
    Chat group;
    if (book == request->chat.id || !chats_load(request->db, book, &group))
        return true;
    Membership answer = access_confirm(request->bot, &group, &request->person);
    request->is_free = request->reply.awaits_membership = answer == MEMBERSHIP_PENDING;
    if (answer == MEMBERSHIP_OUT || answer == MEMBERSHIP_UNKNOWN)
        request_say(request, N_("I cannot tell that you are in that group. Send /export there."));
    return answer == MEMBERSHIP_IN;
}

void handle_export(Request *request)
{
    g_autoptr(GArray) books = my_books(request->bot, &request->chat, request->person.id);
    ChatId book = request->action.chat;
    if (!book && books->len == 1)
        book = g_array_index(books, ChatId, 0);
    if (!request->bot->username) {
        request_say(request, N_("Here that is done with “dominobot export”."));
    } else if (!books->len) {
        request_say(request, N_("No match has been finished yet."));
    } else if (!book) {
        menu_show(request, ACTION(PAGE_WHICH_EXPORT));
    } else if (!ids_hold(books, book)) {
        request_say(request, N_("This menu is out of date."));
    } else if (is_still_member(request, book)) {
        Action page = ACTION(PAGE_EXPORT_FILE, .chat = (int)book, .on = request->action.on);
        file_post(request->bot,
                  (Bulletin){request->chat.id, request->topic, page, request->person.id});
        request_toast(request, tr(request->language, "One moment…"));
    }
}

void render_which_export(Canvas *canvas)
{
    screen_say(canvas->screen, N_("Which score book shall I send?"));
    my_books_buttons(canvas, ACTION(VERB_EXPORT));
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}

/* A spreadsheet that writes 1,5 for one and a half expects semicolons. */
static ExportFormat spreadsheet_format(const Language *language)
{
    static const char *const DECIMAL_COMMA[] = {"fr", "es", NULL};
    return g_strv_contains(DECIMAL_COMMA, language->code) ? EXPORT_SEMICOLON_CSV : EXPORT_CSV;
}

void render_export_file(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    ChatId book = canvas->page.chat;
    bool has_moves = canvas->page.on;
    g_autoptr(GArray) books = my_books(canvas->bot, &canvas->chat, canvas->viewer.id);
    if (!ids_hold(books, book))
        return;
    int matches = entries_count(canvas->db, book, EVERY_ENTRY);
    screen_title(screen, "%s · %s", my_books_name(canvas, book).text,
                 phrase(trn(language, "%d match", "%d matches", matches), matches).text);
    screen_say(screen, has_moves ? N_("The score book with every round and move, for a program.")
                                 : N_("The score book, for a spreadsheet."));
    screen->attachment = (Attachment){ATTACHMENT_BOOK, book,
                                      has_moves ? EXPORT_JSON_LINES : spreadsheet_format(language)};
    if (!has_moves)
        screen_button(screen, tr(language, "With every move"),
                      ACTION(VERB_EXPORT, .chat = (int)book, .on = true));
}
