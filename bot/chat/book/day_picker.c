#include "bot/chat/book/day_picker.h"

#include "bot/book/calendar.h"
#include "bot/chat/common/words/dates.h"

enum { DAYS_A_ROW = 7, A_YEAR = 100, LAST_MONTH = 999912 };

int day_picker_date(const Action *pick)
{
    return pick->month <= LAST_MONTH && pick->day < 100 ? pick->month * 100 + pick->day : 0;
}

static bool is_past(const Canvas *canvas, int month, int day)
{
    return calendar_is_past(&canvas->chat, day_picker_date(&(Action){.month = month, .day = day}),
                            canvas->bot->now);
}

static int month_after(int month, int months)
{
    int count = month / A_YEAR * 12 + month % A_YEAR - 1 + months;
    return count / 12 * A_YEAR + count % 12 + 1;
}

static void month_button(Canvas *canvas, const char *label, Action turn, int month)
{
    turn.month = month;
    if (is_past(canvas, month, 1))
        screen_button(canvas->screen, label, turn);
}

void day_picker_add(Canvas *canvas, int month, Action pick, Action turn)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GTimeZone) held G_GNUC_UNUSED = calendar_zone(&canvas->chat);
    pick.month =
        is_past(canvas, month, 1) ? month : calendar_month(&canvas->chat, canvas->bot->now);
    screen_say(screen, N_("On which day was it played?"));
    screen_title(screen, "%s", month_in_words(pick.month, language).text);
    for (pick.day = 1; is_past(canvas, pick.month, pick.day); pick.day++) {
        if (pick.day % DAYS_A_ROW == 1)
            screen_row(screen);
        screen_button(screen, phrase("%d", pick.day).text, pick);
    }
    screen_row(screen);
    month_button(canvas, tr(language, "A month earlier"), turn, month_after(pick.month, -1));
    month_button(canvas, tr(language, "A month later"), turn, month_after(pick.month, 1));
    screen_row(screen);
    month_button(canvas, tr(language, "A year earlier"), turn, pick.month - A_YEAR);
    month_button(canvas, tr(language, "A year later"), turn, pick.month + A_YEAR);
}
