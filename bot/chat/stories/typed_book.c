#include "bot/chat/stories/typed_book.h"

#include "bot/book/calendar.h"
#include "bot/book/periods.h"
#include "bot/book/usual_game.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/people/directory.h"
#include "bot/chat/stories/profile_page.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"

typedef struct {
    int member; /* as a button's argument, or 0 */
    int period;
    Book book;
} Asked;

/* "2025", "March 2025", or "March" for the latest one; or else ALL_TIME. */
static int read_period(const char *key, int this_month)
{
    g_auto(GStrv) words = g_strsplit(key, " ", -1);
    guint64 year = 0;
    int month = 0;
    for (char **word = words; *word; word++) {
        if (!month && vocabulary_means(*word, PIECE_MONTH))
            month = vocabulary_value(*word, PIECE_MONTH);
        else if (!vocabulary_means(*word, PIECE_OF) &&
                 (year || !g_ascii_string_to_unsigned(*word, 10, 1971, 9998, &year, NULL)))
            return ALL_TIME;
    }
    if (month && !year)
        year = (guint64)(this_month / 100 - (month > this_month % 100));
    return month ? (int)year * 100 + month : (int)year;
}

/* False if the words name neither one person nor a period. That is said, and the page opens as
 * without them. */
static bool read_words(Request *request, Asked *asked)
{
    if (!*request->words)
        return false;
    Chat chat;
    chats_load(request->db, my_books_open_latest(request), &chat);
    g_auto(Directory) directory = directory_load(request->db, chat.id);
    Phrase key = name_key(request->words);
    const GArray *bearers = directory_find(&directory, key.text);
    *asked = (Asked){.book = usual_game(request->db, chat.id, USUAL_OF_ALL)};
    if (bearers && bearers->len == 1)
        asked->member = member_to_argument(g_array_index(bearers, PersonId, 0));
    else
        asked->period = read_period(key.text, calendar_month(&chat, request->bot->now));
    request->was_misread = !asked->member && !asked->period;
    if (request->was_misread)
        request_say(request, bearers && bearers->len > 1
                                 ? N_("Several people here have that name.")
                                 : N_("I know no person, month or year by that name."));
    return !request->was_misread;
}

static Action page_about(Asked asked)
{
    return asked.member
               ? ACTION(PAGE_PROFILE, .member = asked.member)
               : page_with_period(ACTION(PAGE_PEOPLE, .book = (int)asked.book), asked.period);
}

void handle_score(Request *request)
{
    Asked asked;
    if (read_words(request, &asked))
        menu_show(request, page_about(asked));
    else
        handle_book_page(request);
}

void handle_history(Request *request)
{
    Asked asked;
    if (read_words(request, &asked))
        menu_show(request,
                  page_with_period(ACTION(PAGE_HISTORY, .member = asked.member), asked.period));
    else
        handle_book_page(request);
}

void handle_me(Request *request)
{
    Asked asked;
    if (read_words(request, &asked))
        menu_show(request, page_about(asked));
    else
        profile_open_own(request);
}
