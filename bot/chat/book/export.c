#include "bot/chat/book/export.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "storage/book/entries.h"
#include "storage/members.h"

enum { MAX_BOOKS_OFFERED = 8 };

/* The ChatId of each book with a match that this person may have sent here. */
static GArray *books_for(const Bot *bot, const Chat *here, PersonId person)
{
    GArray *chats = here->is_private ? members_groups_of(bot->db, person)
                                     : g_array_new(false, false, sizeof(ChatId));
    g_array_append_val(chats, here->id);
    for (guint i = chats->len; i-- > 0;) {
        Chat chat;
        chats_load(bot->db, g_array_index(chats, ChatId, i), &chat);
        g_autoptr(GArray) newest = entries_newest(bot->db, chat.id, 0, 1);
        if (!newest->len || !access_serves(bot, &chat))
            g_array_remove_index(chats, i);
    }
    return chats;
}

static bool holds(const GArray *books, ChatId chat)
{
    for (guint i = 0; i < books->len; i++) {
        if (g_array_index(books, ChatId, i) == chat)
            return true;
    }
    return false;
}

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
    g_autoptr(GArray) books = books_for(request->bot, &request->chat, request->person.id);
    ChatId book = request->action.chat;
    if (!book && books->len == 1)
        book = g_array_index(books, ChatId, 0);
    if (!request->bot->username) {
        request_say(request, N_("Here that is done with “dominobot export”."));
    } else if (!books->len) {
        request_say(request, N_("No match has been finished yet."));
    } else if (!book) {
        menu_show(request, ACTION(PAGE_WHICH_EXPORT));
    } else if (!holds(books, book)) {
        request_say(request, N_("This menu is out of date."));
    } else if (is_still_member(request, book)) {
        Action page = ACTION(PAGE_EXPORT_FILE, .chat = (int)book, .on = request->action.on);
        file_post(request->bot,
                  (Bulletin){request->chat.id, request->topic, page, request->person.id});
        request_toast(request, tr(request->language, "One moment…"));
    }
}

static Phrase name_of(const Canvas *canvas, ChatId id)
{
    Chat chat;
    chats_load(canvas->db, id, &chat);
    return phrase_isolated(chat.is_private ? tr(canvas->language, "Our private chat") : chat.title);
}

void render_which_export(Canvas *canvas)
{
    g_autoptr(GArray) books = books_for(canvas->bot, &canvas->chat, canvas->viewer.id);
    screen_say(canvas->screen, N_("Which score book shall I send?"));
    for (guint i = 0; i < MIN(books->len, MAX_BOOKS_OFFERED); i++) {
        ChatId book = g_array_index(books, ChatId, i);
        screen_row(canvas->screen);
        screen_button(canvas->screen, name_of(canvas, book).text,
                      ACTION(VERB_EXPORT, .chat = (int)book));
    }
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
    g_autoptr(GArray) books = books_for(canvas->bot, &canvas->chat, canvas->viewer.id);
    if (!holds(books, book))
        return;
    int matches = entries_count(canvas->db, book, EVERY_ENTRY);
    screen_title(screen, "%s · %s", name_of(canvas, book).text,
                 phrase(trn(language, "%d match", "%d matches", matches), matches).text);
    screen_say(screen, has_moves ? N_("The score book with every round and move, for a program.")
                                 : N_("The score book, for a spreadsheet."));
    screen->attachment = (Attachment){ATTACHMENT_BOOK, book,
                                      has_moves ? EXPORT_JSON_LINES : spreadsheet_format(language)};
    if (!has_moves)
        screen_button(screen, tr(language, "With every move"),
                      ACTION(VERB_EXPORT, .chat = (int)book, .on = true));
}
