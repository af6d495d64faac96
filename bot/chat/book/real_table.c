#include "bot/chat/book/real_table.h"

#include "bot/chat/book/draft.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/match/calendar.h"

static BookReader in_the_groups_language(const Request *request)
{
    return (BookReader){request->db, &request->chat, language_of_chat(&request->chat)};
}

static void announce(Request *request, Phrase news, const Entry *entry, const char *label,
                     Action action)
{
    BookReader reader = in_the_groups_language(request);
    g_autofree char *text = g_strdup_printf("%s\n\n%s\n%s", news.text,
                                            words_real_table(entry->book, reader.language).text,
                                            words_entry_sides(reader, entry).text);
    menu_dismiss(request);
    request_announce_always(request, text, label, action);
}

static int best_losing_score(const Draft *draft)
{
    return MAX(draft->score[1], draft->score[2]);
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
    BookReader reader = in_the_groups_language(request);
    announce(request,
             phrase(tr(reader.language, "%s added a match to the score book."),
                    words_member(reader, request->person.id).text),
             &entry, tr(reader.language, "Take it out"),
             ACTION(PAGE_TAKE_OUT, .entry = (int)entry.id));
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

void handle_take_out(Request *request)
{
    Entry entry;
    if (!load_entry(request->db, request->chat.id, &request->action, &entry)) {
        request_say(request, N_("That is not in this score book."));
        return;
    }
    if (!took_part(&entry, request->person.id) &&
        !request_is_from_admin(
            request,
            tr(request->language,
               "A match can be taken out by its players, by whoever added it, or by an admin.")))
        return;
    entries_remove(request->db, &entry);
    BookReader reader = in_the_groups_language(request);
    announce(request,
             phrase(tr(reader.language, "%s took this match out of the score book."),
                    words_member(reader, request->person.id).text),
             &entry, NULL, ACTION(VERB_NONE));
}

static bool describe(Canvas *canvas, Entry *entry)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (!load_entry(canvas->db, canvas->chat.id, &canvas->page, entry)) {
        render_not_in_book(canvas);
        return false;
    }
    screen_title(screen, "%s", words_date(&canvas->chat, entry->ended_at, language).text);
    screen_line(screen, "%s", words_real_table(entry->book, language).text);
    screen_line(screen, "%s", words_entry_sides(READER(canvas), entry).text);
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
                words_member(READER(canvas), entry.added_by).text);
    screen_button(screen, tr(canvas->language, "Take it out"),
                  ACTION(PAGE_TAKE_OUT, .entry = (int)entry.id));
    screen_back_and_close(screen, history_page_of_entry(canvas->db, &entry));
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
