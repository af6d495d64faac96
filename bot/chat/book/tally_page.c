#include "bot/chat/book/tally_page.h"

#include "bot/book/calendar.h"
#include "bot/book/periods.h"
#include "bot/chat/book/book_picker.h"
#include "storage/book/imports.h"
#include "storage/book/joins.h"
#include "storage/book/refilings.h"

int member_to_argument(PersonId member)
{
    return (int)(member - THE_GUEST + 1);
}

PersonId member_from_argument(int argument)
{
    return argument + THE_GUEST - 1;
}

PersonId page_person(const Canvas *canvas, int argument)
{
    ChatId chat = canvas->chat.id;
    PersonId person = member_from_argument(argument);
    if (person <= 0)
        return NOBODY;
    bool is_known =
        members_has(canvas->db, chat, person) || tallies_matches_of(canvas->db, chat, person);
    return is_known ? joins_resolve(canvas->db, chat, person) : NOBODY;
}

int page_period(const Canvas *canvas)
{
    const Action *asked = &canvas->page;
    int month = asked->span ? calendar_month(&canvas->chat, canvas->bot->now) : 0;
    int period = asked->season               ? period_of_season(asked->season)
                 : asked->span == SPAN_YEAR  ? month / 100
                 : asked->span == SPAN_MONTH ? month
                                             : asked->month;
    return period_is_valid(canvas->db, &canvas->chat, period) ? period : ALL_TIME;
}

Action page_with_period(Action page, int period)
{
    page.season = (int)period_season(period);
    page.month = MAX(period, 0);
    return page;
}

TallyPage tally_page_read(const Canvas *canvas)
{
    const Action *asked = &canvas->page;
    return (TallyPage){
        .verb = asked->verb,
        .book = asked->book < BOOK_COUNT ? (Book)asked->book : BOOK_PARTNERS,
        .period = page_period(canvas),
        .slice = asked->slice,
        .has_team = asked->first && asked->second,
        .team = {member_from_argument(asked->first), member_from_argument(asked->second)},
    };
}

Action tally_page_action(TallyPage page)
{
    Action action = page_with_period(ACTION(page.verb, .book = (int)page.book, .slice = page.slice),
                                     page.period);
    if (page.has_team) {
        action.first = member_to_argument(page.team.first);
        action.second = member_to_argument(page.team.second);
    }
    return action;
}

Ledger tally_page_ledger(const Canvas *canvas, TallyPage page)
{
    return (Ledger){canvas->chat.id, page.book, page.period};
}

void tally_page_warn_of_recount(Canvas *canvas, ChatId chat)
{
    if (refilings_is_under_way(canvas->db, chat) || imports_change_book(canvas->db, chat))
        screen_say(canvas->screen, N_("I am still working it out. Please look again in a moment."));
}

void tally_page_heading(Canvas *canvas, TallyPage page, const char *title)
{
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s · %s", words_book(page.book, canvas->language),
                words_period(AUDIENCE(canvas), page.period).text);
    tally_page_warn_of_recount(canvas, canvas->chat.id);
    screen_gap(canvas->screen);
}

void tally_page_caption(Canvas *canvas, int period, guint length, const char *caption)
{
    const char *words = length               ? caption
                        : period == ALL_TIME ? N_("No match of this game yet.")
                                             : N_("No match of this game in that time.");
    if (words)
        screen_say(canvas->screen, words);
}

static unsigned books_in_use(const Canvas *canvas, Book open)
{
    return tallies_books(canvas->db, canvas->chat.id) | 1U << open;
}

/* Its `step` says which page of tallies it returns to, from Teams on. */
void render_tally_game(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    page.verb = (Verb)MIN(PAGE_TEAMS + canvas->page.step, PAGE_RECORDS);
    page.slice = 0;
    screen_title(canvas->screen, "%s", tr(canvas->language, "Which game?"));
    book_picker(canvas, books_in_use(canvas, page.book), page.book, tally_page_action(page));
    screen_back_and_close(canvas->screen, tally_page_action(page));
}

void tally_page_footer(Canvas *canvas, TallyPage page, Action back)
{
    int step = (int)page.verb - PAGE_TEAMS;
    screen_row_button(canvas->screen, tr(canvas->language, "Another time"),
                      ACTION(PAGE_WHEN, .book = (int)page.book, .step = step));
    if (books_in_use(canvas, page.book) != 1U << page.book)
        screen_row_button(
            canvas->screen, tr(canvas->language, "Another game"),
            page_with_period(ACTION(PAGE_TALLY_GAME, .book = (int)page.book, .step = step),
                             page.period));
    screen_back_and_close(canvas->screen, back);
}

void tally_page_turners(Canvas *canvas, TallyPage page, Slice slice)
{
    slice_buttons(canvas->screen, slice, tally_page_action(page));
}

void tally_line(Canvas *canvas, const char *name, int won, int lost)
{
    screen_line(canvas->screen, "%s  %s", name,
                phrase_bold(words_won_lost(won, lost, canvas->language).text).text);
}

void render_not_in_book(Canvas *canvas)
{
    screen_say(canvas->screen, N_("That is not in this score book."));
    screen_back_and_close(canvas->screen, ACTION(PAGE_SCORE));
}
