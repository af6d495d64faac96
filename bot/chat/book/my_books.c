#include "bot/chat/book/my_books.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "storage/book/entries.h"
#include "storage/book/joins.h"

enum { MAX_BOOKS_OFFERED = 12 };

static int latest_first(const void *first, const void *second, void *db)
{
    return entries_last_added(db, *(const ChatId *)first) >
                   entries_last_added(db, *(const ChatId *)second)
               ? -1
               : 1;
}

bool my_books_may_read(const Bot *bot, const Chat *here, PersonId person, ChatId book)
{
    Chat group;
    return here->is_private && members_load(bot->db, book, person).present &&
           chats_load(bot->db, book, &group) && !group.is_private && access_allows(bot, &group);
}

GArray *my_books(const Bot *bot, const Chat *here, PersonId person)
{
    GArray *books = g_array_new(false, false, sizeof(ChatId));
    g_autoptr(GArray) groups = members_groups_of(bot->db, person);
    for (guint i = 0; i < groups->len; i++) {
        ChatId group = g_array_index(groups, ChatId, i);
        if (my_books_may_read(bot, here, person, group) && entries_last_added(bot->db, group))
            g_array_append_val(books, group);
    }
    if (access_serves(bot, here) && entries_last_added(bot->db, here->id))
        g_array_append_val(books, here->id);
    g_array_sort_with_data(books, latest_first, bot->db);
    return books;
}

void my_books_go_to_open(Canvas *canvas)
{
    ChatId book = canvas->game.id ? canvas->game.chat : canvas->viewer.open_book;
    canvas->is_away = verb_has(canvas->page.verb, IN_BOOK) && !canvas->on_web &&
                      my_books_may_read(canvas->bot, &canvas->chat, canvas->viewer.id, book);
    if (!canvas->is_away)
        return;
    chats_load(canvas->db, book, &canvas->chat);
    screen_title(canvas->screen, "%s", phrase_isolated(canvas->chat.title).text);
}

Phrase my_books_name(const Canvas *canvas, ChatId book)
{
    Chat chat;
    chats_load(canvas->db, book, &chat);
    return phrase_isolated(chat.is_private ? tr(canvas->language, "Our private chat") : chat.title);
}

void my_books_buttons(Canvas *canvas, Action action)
{
    g_autoptr(GArray) books = my_books(canvas->bot, &canvas->chat, canvas->viewer.id);
    for (guint i = 0; i < MIN(books->len, MAX_BOOKS_OFFERED); i++) {
        action.chat = (int)g_array_index(books, ChatId, i);
        screen_row_button(canvas->screen, my_books_name(canvas, action.chat).text, action);
    }
}

void my_books_open(Request *request, ChatId book)
{
    request->person.open_book = book;
    people_save(request->db, &request->person);
}

ChatId my_books_open_latest(Request *request)
{
    if (!request->chat.is_private)
        return request->chat.id;
    g_autoptr(GArray) books = my_books(request->bot, &request->chat, request->person.id);
    my_books_open(request, books->len ? g_array_index(books, ChatId, 0) : request->chat.id);
    return request->person.open_book;
}

/* Back from one of a book's pages stays in that book. */
void handle_book_page(Request *request)
{
    Verb from = action_read(request->tapped.page).verb;
    bool is_in_book = from != VERB_NONE && from != PAGE_WELCOME;
    if (request->chat.is_private && request->game.id) {
        my_books_open(request, request->game.chat);
    } else if (request->chat.is_private && !is_in_book) {
        my_books_open_latest(request);
    }
    menu_open(request);
}

void handle_open_book(Request *request)
{
    ChatId book = request->action.chat;
    PersonId record = joins_resolve(request->db, book, request->person.id);
    my_books_open(request, book);
    menu_show(request, request->action.on
                           ? ACTION(PAGE_PROFILE, .member = member_to_argument(record))
                           : ACTION(PAGE_SCORE));
}

void render_my_books(Canvas *canvas)
{
    screen_title(canvas->screen, "%s", tr(canvas->language, "Which score book?"));
    my_books_buttons(canvas, ACTION(VERB_OPEN_BOOK));
    if (!entries_last_added(canvas->db, canvas->chat.id))
        screen_row_button(canvas->screen, my_books_name(canvas, canvas->chat.id).text,
                          ACTION(VERB_OPEN_BOOK, .chat = (int)canvas->chat.id));
    screen_back_and_close(canvas->screen, ACTION(PAGE_SCORE));
}
