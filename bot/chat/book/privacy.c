#include "bot/chat/book/privacy.h"

#include "bot/chat/book/my_books.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/table/departure.h"
#include "storage/daemon_state.h"
#include "storage/erase.h"

void render_privacy(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "Privacy"));
    screen_say(
        screen,
        N_("I keep your name, your Telegram id and username, your settings, the groups where you play, your puzzles, and every match with its moves. I do not keep your conversations."));
    screen_gap(screen);
    screen_say(
        screen,
        N_("Each chat sees only its own score book. Whoever hosts me can read all that I keep."));
    if (canvas->bot->username) {
        g_autoptr(GArray) books = my_books(canvas->bot, &canvas->chat, canvas->viewer.id);
        if (books->len)
            screen_button(screen, tr(language, "Get the score book as a file"),
                          ACTION(VERB_EXPORT));
        screen_row(screen);
        screen_button(screen, tr(language, "Make me anonymous"), ACTION(PAGE_FORGET_ME));
    }
    screen_row(screen);
    if (canvas_is_for_admin(canvas))
        screen_button(screen, tr(language, "Erase the score book"), ACTION(PAGE_ERASE_BOOK));
    else
        screen_say(screen, N_("Only an admin of the group can erase its score book."));
    screen_back_and_close(screen, ACTION(PAGE_SETTINGS));
}

static void ask(Canvas *canvas, const char *yes, Verb verb)
{
    Screen *screen = canvas->screen;
    screen_gap(screen);
    screen_title(screen, "%s", tr(canvas->language, "This cannot be undone."));
    screen_way_back(screen, tr(canvas->language, "No, go back"), ACTION(PAGE_PRIVACY));
    screen_row(screen);
    screen_button(screen, yes, ACTION(verb));
}

void render_forget_me(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, tr(language, "%s, become anonymous?"),
                 label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_line(
        screen,
        tr(language,
           "In every group, your past matches will show “%s” instead of your name. You will leave your seats. Your settings, and your games in our private chat, will be erased."),
        label_of(AUDIENCE(canvas), &(Person){.id = canvas->viewer.id}).text);
    screen_gap(screen);
    screen_say(
        screen,
        N_("Messages and files that I have already sent stay as they are, and so do my host's backups until they are deleted."));
    ask(canvas, tr(language, "Yes, make me anonymous"), VERB_FORGET_ME);
}

void render_erase_book(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "Erase the score book?"));
    screen_say(
        screen,
        N_("Every past match, tally and record of this chat will be erased. A match that is being played goes on."));
    if (!canvas->chat.is_private)
        screen_say(screen, N_("Only an admin of the group can erase its score book."));
    ask(canvas, tr(canvas->language, "Yes, erase everything"), VERB_ERASE_BOOK);
}

bool privacy_erase_again(Bot *bot, const Erasure *erasure)
{
    Person person;
    Chat chat;
    if (!erasure_log_add(bot->db, erasure))
        return false;
    /* Repeat it with its original time, so that it is not recorded as a new erasure. */
    Bot then = *bot;
    then.now = erasure->erased_at;
    if (erasure_log_find_person(bot->db, erasure, &person))
        departure_into_anonymity(&then, &person);
    /* Spare the book of a backup that is newer than the erasure: it has later matches. */
    else if (erasure_log_find_chat(bot->db, erasure, &chat) &&
             daemon_state_load(bot->db).alive_at <= erasure->erased_at)
        erase_book(bot->db, &chat, then.now);
    else
        return false;
    return true;
}

void handle_forget_me(Request *request)
{
    if (!menu_was_asked(request, PAGE_FORGET_ME))
        return;
    departure_into_anonymity(request->bot, &request->person);
    request_say(request,
                N_("Done: you are anonymous. If you use me again, you will start afresh."));

    /* Nothing more may be written about them. */
    request->person = (Person){0};
    if (request->chat.is_private)
        request->chat = (Chat){0};
}

void handle_erase_book(Request *request)
{
    if (!menu_was_asked(request, PAGE_ERASE_BOOK) ||
        !request_is_from_admin(
            request, tr(request->language, "Only an admin of the group can erase its score book.")))
        return;
    erase_book(request->db, &request->chat, request->bot->now);
    people_load(request->db, request->person.id, &request->person);
    menu_dismiss(request);
    const Language *language = language_of_chat(&request->chat);
    Phrase news =
        phrase(tr(language, "%s erased the score book."), request_sender(request, language).text);
    request_announce_always(request, news.text, NULL, ACTION(VERB_NONE));
}
