#include "bot/chat/book/real_table.h"

#include "bot/chat/book/draft.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/dates.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/pad/pad_sheet.h"
#include "bot/match/calendar.h"

static Audience in_the_groups_language(const Request *request)
{
    return (Audience){request->db, request->chat.id, language_of_chat(&request->chat)};
}

static void announce(Request *request, Phrase news, const Entry *entry, const char *label,
                     Action action)
{
    Audience audience = in_the_groups_language(request);
    g_autofree char *sides = words_entry_sides(audience, entry);
    g_autofree char *text = g_strdup_printf(
        "%s\n\n%s\n%s", news.text, words_real_table(entry->book, audience.language).text, sides);
    menu_dismiss(request);
    request_announce_always(request, text, label, action);
}

static int best_losing_score(const Draft *draft)
{
    int best = 0;
    for (Side side = 1; side < MAX_SIDES; side++)
        best = MAX(best, draft->score[side]);
    return best;
}

static bool has_only_guests(const Draft *draft)
{
    bool only = true;
    for (int i = 0; i < draft->count; i++)
        only &= draft->members[i] == THE_GUEST;
    return only;
}

static Entry entry_of(const Request *request, const Draft *draft)
{
    Entry entry = {
        .chat = request->chat.id,
        .book = draft->book,
        .added_by = request->person.id,
        .ended_at = request->bot->now,
        .month = calendar_month(&request->chat, request->bot->now),
        .winner = 0,
        .shut_out = draft->score[0] > 0 && best_losing_score(draft) == 0,
        .side_count = draft_sides(draft),
    };
    for (Side side = 0; side < entry.side_count; side++)
        entry.sides[side] =
            (EntrySide){.team = draft_team(draft, side), .score = draft->score[side]};
    return entry;
}

static bool is_fit_to_save(Request *request, const Draft *draft)
{
    if (!draft_is_whole(draft))
        request_say(request, N_("First choose everyone who played."));
    else if (has_only_guests(draft))
        request_say(request, N_("They cannot all be guests. Tap Start again."));
    else if (best_losing_score(draft) > 0 && draft->score[0] <= best_losing_score(draft))
        request_say(request, N_("The winners need more points than the others."));
    else
        return true;
    return false;
}

void handle_save(Request *request)
{
    Draft draft;
    if (!draft_tapped(request, &draft) || !is_fit_to_save(request, &draft))
        return;
    Entry entry = entry_of(request, &draft);
    entries_add(request->db, &entry);
    Audience audience = in_the_groups_language(request);
    announce(request,
             phrase(tr(audience.language, "%s added a match to the score book."),
                    words_member(audience, request->person.id).text),
             &entry, tr(audience.language, "Change its date, or take it out"),
             ACTION(PAGE_ENTRY, .entry = (int)entry.id));
    request_toast(request, tr(request->language, "Saved."));
}

static bool load_entry(Db *db, ChatId chat, const Action *action, Entry *entry)
{
    return entries_load(db, chat, action->entry, entry) && !entry->game;
}

static bool took_part(const Entry *entry, PersonId person)
{
    bool found = entry->added_by == person;
    for (Side side = 0; side < entry->side_count; side++)
        found |=
            entry->sides[side].team.first == person || entry->sides[side].team.second == person;
    return found;
}

bool real_table_may_change(Request *request, Entry *entry)
{
    if (!load_entry(request->db, request->chat.id, &request->action, entry)) {
        request_say(request, N_("That is not in this score book."));
        return false;
    }
    return took_part(entry, request->person.id) ||
           request_is_from_admin(
               request,
               tr(request->language,
                  "A match can be changed or taken out by its players, by whoever added it, or by an admin."));
}

void handle_take_out(Request *request)
{
    Entry entry;
    if (!real_table_may_change(request, &entry))
        return;
    pads_delete(request->db, pads_find_entry(request->db, entry.id));
    entries_remove(request->db, &entry);
    Audience audience = in_the_groups_language(request);
    announce(request,
             phrase(tr(audience.language, "%s took this match out of the score book."),
                    words_member(audience, request->person.id).text),
             &entry, NULL, ACTION(VERB_NONE));
    pads_forget_idle_guests(request->db, entry.chat);
}

static bool describe(Canvas *canvas, Entry *entry)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (!load_entry(canvas->db, canvas->chat.id, &canvas->page, entry)) {
        render_not_in_book(canvas);
        return false;
    }
    screen_title(screen, "%s", date_in_words(&canvas->chat, entry->ended_at, language).text);
    screen_line(screen, "%s", words_real_table(entry->book, language).text);
    Pad pad;
    if (pads_load(canvas->db, pads_find_entry(canvas->db, entry->id), &pad)) {
        g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad.id);
        pad_write_out(canvas, &pad, rounds);
        return true;
    }
    g_autofree char *sides = words_entry_sides(AUDIENCE(canvas), entry);
    screen_line(screen, "%s", sides);
    screen_gap(screen);
    return true;
}

void render_entry(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Entry entry;
    if (!describe(canvas, &entry))
        return;
    screen_line(screen, tr(canvas->language, "Added by %s"),
                words_member(AUDIENCE(canvas), entry.added_by).text);
    screen_button(screen, tr(canvas->language, "Change the date"),
                  ACTION(PAGE_DATE, .entry = (int)entry.id));
    screen_button(screen, tr(canvas->language, "Take it out"),
                  ACTION(PAGE_TAKE_OUT, .entry = (int)entry.id));
    screen_back_and_close(screen, history_page_of(canvas->db, entry.chat, entry.ended_at));
}

void render_take_out(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Entry entry;
    if (!describe(canvas, &entry))
        return;
    screen_say(screen, N_("Take this match out of the score book?"));
    screen_button(screen, tr(canvas->language, "Yes, take it out"),
                  ACTION(VERB_TAKE_OUT, .entry = (int)entry.id));
    screen_row(screen);
    screen_button(screen, tr(canvas->language, "No, keep it"), ACTION(VERB_CLOSE));
}
