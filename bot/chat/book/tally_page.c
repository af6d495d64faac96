#include "bot/chat/book/tally_page.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/book_picker.h"
#include "storage/book/refilings.h"

static const char *const SPAN_NAMES[SPAN_COUNT] = {
    [SPAN_ALL_TIME] = N_("All time"),
    [SPAN_YEAR] = N_("This year"),
    [SPAN_MONTH] = N_("This month"),
};

int member_to_argument(PersonId member)
{
    return (int)(member - THE_GUEST + 1);
}

PersonId member_from_argument(int argument)
{
    return argument + THE_GUEST - 1;
}

TallyPage tally_page_read(const Canvas *canvas)
{
    const Action *asked = &canvas->page;
    return (TallyPage){
        .verb = asked->verb,
        .book = asked->book < BOOK_COUNT ? (Book)asked->book : BOOK_PARTNERS,
        .span = asked->span < SPAN_COUNT ? (Span)asked->span : SPAN_ALL_TIME,
        .slice = asked->slice,
        .has_team = asked->first && asked->second,
        .team = {member_from_argument(asked->first), member_from_argument(asked->second)},
    };
}

Action tally_page_action(TallyPage page)
{
    Action action =
        ACTION(page.verb, .book = (int)page.book, .span = (int)page.span, .slice = page.slice);
    if (page.has_team) {
        action.first = member_to_argument(page.team.first);
        action.second = member_to_argument(page.team.second);
    }
    return action;
}

Ledger tally_page_ledger(const Canvas *canvas, TallyPage page)
{
    int month = calendar_month(&canvas->chat, canvas->bot->now);
    const int periods[SPAN_COUNT] = {
        [SPAN_ALL_TIME] = ALL_TIME, [SPAN_YEAR] = month / 100, [SPAN_MONTH] = month};
    return (Ledger){canvas->chat.id, page.book, periods[page.span]};
}

void tally_page_warn_of_recount(Canvas *canvas, ChatId chat)
{
    if (refilings_is_under_way(canvas->db, chat))
        screen_say(canvas->screen, N_("I am still working it out. Please look again in a moment."));
}

void tally_page_heading(Canvas *canvas, TallyPage page, const char *title)
{
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s · %s", words_book(page.book, canvas->language),
                tr(canvas->language, SPAN_NAMES[page.span]));
    tally_page_warn_of_recount(canvas, canvas->chat.id);
    screen_gap(canvas->screen);
}

void tally_page_caption(Canvas *canvas, Span span, guint length, const char *caption)
{
    static const char *const EMPTY[SPAN_COUNT] = {
        [SPAN_ALL_TIME] = N_("No match of this game yet."),
        [SPAN_YEAR] = N_("No match yet this year."),
        [SPAN_MONTH] = N_("No match yet this month."),
    };
    const char *words = length ? caption : EMPTY[span];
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
    screen_row(canvas->screen);
    for (Span span = 0; span < SPAN_COUNT; span++) {
        TallyPage other = page;
        other.span = span;
        other.slice = 0;
        /* The heading names the one that is open. */
        if (span != page.span)
            screen_button(canvas->screen, tr(canvas->language, SPAN_NAMES[span]),
                          tally_page_action(other));
    }
    screen_row(canvas->screen);
    if (books_in_use(canvas, page.book) != 1U << page.book)
        screen_button(canvas->screen, tr(canvas->language, "Another game"),
                      ACTION(PAGE_TALLY_GAME, .book = (int)page.book, .span = (int)page.span,
                             .step = (int)page.verb - PAGE_TEAMS));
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
