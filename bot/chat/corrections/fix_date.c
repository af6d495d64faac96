#include "bot/chat/corrections/fix_date.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/day_picker.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/corrections/real_match.h"
#include "storage/book/entries.h"

void handle_date(Request *request)
{
    const Chat *chat = &request->chat;
    int date = day_picker_date(&request->action);
    RealMatch match;
    if (!request->action.entry || !calendar_is_past(chat, date, request->bot->now)) {
        request_refuse_button(request);
        return;
    }
    if (!real_match_may_change(request, request->action, &match))
        return;
    if (date == calendar_date(chat, match.entry.ended_at)) {
        request_toast(request, tr(request->language, "That is what it says already."));
        return;
    }
    const Language *language = real_match_audience(request).language;
    Phrase before = date_in_words(chat, match.entry.ended_at, language);
    calendar_set_date(chat, &match.entry, date, request->bot->now);
    entries_replace(request->db, &match.entry);
    real_match_announce(request, &match, before.text,
                        date_in_words(chat, match.entry.ended_at, language).text);
}

void render_date(Canvas *canvas)
{
    RealMatch match;
    int entry = canvas->page.entry;
    if (!real_match_for_page(canvas, &match))
        return;
    day_picker_add(canvas, canvas->page.month ? canvas->page.month : match.entry.month,
                   ACTION(VERB_DATE, .entry = entry), ACTION(PAGE_DATE, .entry = entry));
    screen_back_and_close(canvas->screen, real_match_home(&match));
}
