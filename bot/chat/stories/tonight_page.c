#include "bot/chat/stories/tonight_page.h"

#include "bot/book/careers.h"
#include "bot/book/periods.h"
#include "bot/chat/book/people.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/words/dates.h"

void render_tonight(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    const Chat *chat = &canvas->chat;
    Instant last = history_span(canvas->db, chat->id).until;
    TimeSpan evening =
        period_evening_of(chat, last ? MIN(last - 1, canvas->bot->now) : canvas->bot->now);
    g_autoptr(GArray) careers = careers_within(canvas->db, chat->id, evening);
    screen_title(screen, "%s", tr(canvas->language, "Tonight"));
    if (!careers->len || evening.until <= canvas->bot->now)
        screen_say(screen, N_("No match yet tonight."));
    if (careers->len && evening.until <= canvas->bot->now) {
        screen_gap(screen);
        screen_title(screen, tr(canvas->language, "Last time: %s"),
                     date_in_words(chat, evening.from, canvas->language).text);
    }
    if (careers->len)
        screen_say(screen, N_("Matches won–lost:"));
    people_list(canvas, careers, canvas->page);
    screen_button(screen, tr(canvas->language, "Past matches"), ACTION(PAGE_HISTORY));
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
