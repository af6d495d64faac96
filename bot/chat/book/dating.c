#include "bot/chat/book/dating.h"

#include "bot/chat/book/real_table.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/dates.h"
#include "bot/chat/common/menu.h"
#include "bot/match/calendar.h"

enum { FIRST_MONTH = 197101, DAYS_A_ROW = 7, A_YEAR = 100 };

static bool is_past(const Chat *chat, Instant now, int month, int day)
{
    int this_month = calendar_month(chat, now);
    return month >= FIRST_MONTH && calendar_noon(chat, month, day) &&
           (month < this_month || (month == this_month && day <= calendar_day(chat, now).day));
}

void handle_date(Request *request)
{
    const Action *date = &request->action;
    Entry entry;
    if (!is_past(&request->chat, request->bot->now, date->month, date->day)) {
        request_refuse_button(request);
    } else if (real_table_may_change(request, &entry)) {
        Instant noon = calendar_noon(&request->chat, date->month, date->day);
        entries_set_date(request->db, &entry, MIN(noon, request->bot->now), date->month);
        request_toast(request, tr(request->language, "Saved."));
        menu_show(request, ACTION(PAGE_ENTRY, .entry = date->entry));
    }
}

static int month_after(int month, int months)
{
    int count = month / A_YEAR * 12 + month % A_YEAR - 1 + months;
    return count / 12 * A_YEAR + count % 12 + 1;
}

static void month_button(Canvas *canvas, const char *label, int month)
{
    if (is_past(&canvas->chat, canvas->bot->now, month, 1))
        screen_button(canvas->screen, label,
                      ACTION(PAGE_DATE, .entry = canvas->page.entry, .month = month));
}

void render_date(Canvas *canvas)
{
    const Language *language = canvas->language;
    const Chat *chat = &canvas->chat;
    Screen *screen = canvas->screen;
    Entry entry;
    if (!entries_load(canvas->db, chat->id, canvas->page.entry, &entry) || entry.game) {
        render_not_in_book(canvas);
        return;
    }
    int month =
        is_past(chat, canvas->bot->now, canvas->page.month, 1) ? canvas->page.month : entry.month;
    screen_say(screen, N_("On which day was it played?"));
    screen_title(screen, "%s", month_in_words(month, language).text);
    for (int day = 1; is_past(chat, canvas->bot->now, month, day); day++) {
        if (day % DAYS_A_ROW == 1)
            screen_row(screen);
        screen_button(screen, phrase("%d", day).text,
                      ACTION(VERB_DATE, .entry = (int)entry.id, .month = month, .day = day));
    }
    screen_row(screen);
    month_button(canvas, tr(language, "A month earlier"), month_after(month, -1));
    month_button(canvas, tr(language, "A month later"), month_after(month, 1));
    screen_row(screen);
    month_button(canvas, tr(language, "A year earlier"), month - A_YEAR);
    month_button(canvas, tr(language, "A year later"), month + A_YEAR);
    screen_back_and_close(screen, ACTION(PAGE_ENTRY, .entry = (int)entry.id));
}
