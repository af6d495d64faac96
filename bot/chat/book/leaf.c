#include "bot/chat/book/leaf.h"

#include "bot/chat/book/calendar.h"

enum { ARG_BOOK, ARG_SPAN, ARG_PAGE, ARG_FIRST, ARG_SECOND };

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

Leaf leaf_read(const Canvas *canvas)
{
    const int *args = canvas->page.args;
    return (Leaf){
        .verb = canvas->page.verb,
        .book = args[ARG_BOOK] < BOOK_COUNT ? (Book)args[ARG_BOOK] : BOOK_PARTNERS,
        .span = args[ARG_SPAN] < SPAN_COUNT ? (Span)args[ARG_SPAN] : SPAN_ALL_TIME,
        .page = args[ARG_PAGE],
        .has_team = args[ARG_FIRST] && args[ARG_SECOND],
        .team = {member_from_argument(args[ARG_FIRST]), member_from_argument(args[ARG_SECOND])},
    };
}

Action leaf_action(Leaf leaf)
{
    Action action = ACTION(leaf.verb, 0, {(int)leaf.book, (int)leaf.span, leaf.page});
    if (leaf.has_team) {
        action.args[ARG_FIRST] = member_to_argument(leaf.team.first);
        action.args[ARG_SECOND] = member_to_argument(leaf.team.second);
    }
    return action;
}

Ledger leaf_ledger(const Canvas *canvas, Leaf leaf)
{
    int month = calendar_month(&canvas->chat, canvas->bot->now);
    const int periods[SPAN_COUNT] = {
        [SPAN_ALL_TIME] = ALL_TIME, [SPAN_YEAR] = month / 100, [SPAN_MONTH] = month};
    return (Ledger){canvas->chat.id, leaf.book, periods[leaf.span]};
}

void leaf_heading(Canvas *canvas, Leaf leaf, const char *title)
{
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s · %s", words_book(leaf.book, canvas->language),
                tr(canvas->language, SPAN_NAMES[leaf.span]));
    screen_gap(canvas->screen);
}

void leaf_caption(Canvas *canvas, Span span, guint length, const char *caption)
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

static void book_buttons(Canvas *canvas, Leaf leaf)
{
    unsigned books = tallies_books(canvas->db, canvas->chat.id) | 1U << leaf.book;
    if (books == 1U << leaf.book)
        return;
    int shown = 0;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (!(books & 1U << book))
            continue;
        if (shown++ % 2 == 0)
            screen_row(canvas->screen);
        screen_choice(canvas->screen, words_book(book, canvas->language), book == leaf.book,
                      leaf_action((Leaf){.verb = leaf.verb, .book = book, .span = leaf.span}));
    }
}

void leaf_footer(Canvas *canvas, Leaf leaf, Action back)
{
    screen_row(canvas->screen);
    for (Span span = 0; span < SPAN_COUNT; span++) {
        Leaf other = leaf;
        other.span = span;
        other.page = 0;
        /* The heading names the one that is open. */
        if (span != leaf.span)
            screen_button(canvas->screen, tr(canvas->language, SPAN_NAMES[span]),
                          leaf_action(other));
    }
    book_buttons(canvas, leaf);
    screen_back_and_close(canvas->screen, back);
}

Slice slice_of(guint length, int page, int page_size)
{
    int last = length ? (int)(length - 1) / page_size : 0;
    Slice slice = {.page = MIN(page, last), .has_more = page < last};
    slice.first = (guint)(slice.page * page_size);
    slice.end = MIN(length, slice.first + (guint)page_size);
    return slice;
}

void slice_buttons(Screen *screen, Slice slice, Action action, int index)
{
    screen_row(screen);
    if (slice.page > 0) {
        action.args[index] = slice.page - 1;
        screen_button(screen, tr(screen->language, "Previous page"), action);
    }
    if (slice.has_more) {
        action.args[index] = slice.page + 1;
        screen_button(screen, tr(screen->language, "Next page"), action);
    }
    screen_row(screen);
}

void leaf_page_buttons(Canvas *canvas, Leaf leaf, Slice slice)
{
    slice_buttons(canvas->screen, slice, leaf_action(leaf), ARG_PAGE);
}

void leaf_tally_line(Canvas *canvas, const char *name, int won, int lost)
{
    screen_line(canvas->screen, "%s  %s", name,
                phrase_bold(words_won_lost(won, lost, canvas->language).text).text);
}

void leaf_missing(Canvas *canvas)
{
    screen_say(canvas->screen, N_("That is not in this score book."));
    screen_back_and_close(canvas->screen, ACTION(PAGE_SCORE));
}
