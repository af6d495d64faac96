#include "bot/chat/book/when_page.h"

#include "bot/book/calendar.h"
#include "bot/book/periods.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/dates.h"

enum { YEARS_A_ROW = 4, MONTHS_A_ROW = 3 };

static Action page_about(const Canvas *canvas, int period)
{
    const Action *asked = &canvas->page;
    Verb verb = asked->step >= WHEN_FOR_HISTORY ? PAGE_HISTORY : (Verb)(PAGE_TEAMS + asked->step);
    return page_with_period(ACTION(verb, .book = asked->book, .member = asked->member), period);
}

static Action this_page(const Canvas *canvas, int year)
{
    Action page = canvas->page;
    page.month = year;
    return page;
}

static void offer_months(Canvas *canvas, int year)
{
    Screen *screen = canvas->screen;
    screen_title(screen, "%d", year);
    screen_button(screen, tr(canvas->language, "The whole year"), page_about(canvas, year))
        ->stands_out = true;
    for (int month = 1, shown = 0; month <= 12; month++) {
        if (!tallies_has_period(canvas->db, canvas->chat.id, year * 100 + month))
            continue;
        if (shown++ % MONTHS_A_ROW == 0)
            screen_row(screen);
        screen_button(screen, month_name(month, canvas->language),
                      page_about(canvas, year * 100 + month));
    }
    screen_back_and_close(screen, this_page(canvas, 0));
}

static void offer_years(Canvas *canvas)
{
    TimeSpan span = history_span(canvas->db, canvas->chat.id);
    int first = calendar_day(&canvas->chat, span.from).year;
    for (int year = calendar_day(&canvas->chat, span.until).year, shown = 0; year >= first;
         year--) {
        if (!tallies_has_period(canvas->db, canvas->chat.id, year))
            continue;
        if (shown++ % YEARS_A_ROW == 0)
            screen_row(canvas->screen);
        screen_button(canvas->screen, phrase("%d", year).text, this_page(canvas, year));
    }
}

void render_when(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int year = page_period(canvas);
    if (year > 0 && !period_is_month(year)) {
        offer_months(canvas, year);
        return;
    }
    int month = calendar_month(&canvas->chat, canvas->bot->now);
    screen_title(screen, "%s", tr(language, "Which time?"));
    screen_button(screen, tr(language, "Tonight"), ACTION(PAGE_TONIGHT));
    screen_button(screen, tr(language, "This month"), page_about(canvas, month));
    screen_row(screen);
    screen_button(screen, tr(language, "This year"), page_about(canvas, month / 100));
    screen_button(screen, tr(language, "All time"), page_about(canvas, ALL_TIME));
    offer_years(canvas);
    screen_row_button(screen, tr(language, "Seasons"), ACTION(PAGE_SEASONS));
    screen_back_and_close(screen, page_about(canvas, ALL_TIME));
}
