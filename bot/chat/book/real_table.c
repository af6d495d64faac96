#include "bot/chat/book/real_table.h"

#include "bot/book/calendar.h"
#include "bot/book/ladder.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/match/real_fixture.h"
#include "storage/book/entries.h"

static bool has_a_name(const Entry *entry)
{
    bool found = false;
    for (Side side = 0; side < entry->side_count; side++)
        found |= entry->sides[side].written.first > 0 || entry->sides[side].written.second > 0;
    return found;
}

void real_table_enter(Request *request, Entry *entry, int date)
{
    Side winner = entry->winner;
    if (!has_a_name(entry)) {
        request_say(request, N_("At least one player needs a name."));
        return;
    }
    if (!real_match_judge(request->db, entry) || entry->winner != winner) {
        request_say(request, N_("The winners need more points than the others."));
        return;
    }
    entry->chat = request->chat.id;
    entry->added_by = request->person.id;
    calendar_set_date(&request->chat, entry, date, request->bot->now);
    entries_add(request->db, entry);
    Pad blank;
    if (real_fixture_take_result(request->bot, &request->chat, entry, &blank)) {
        pad_discard(request->bot, &blank);
        /* Now its length is known, which decides whether it was a shut-out. */
        real_match_judge(request->db, entry);
        entries_replace(request->db, entry);
    }

    Audience group = real_match_audience(request);
    Phrase news = phrase(tr(group.language, "%s added a match to the score book."),
                         request_sender(request, group.language).text);
    g_autofree char *sides = words_entry_sides(group, entry);
    ladder_keep_up(request->db, entry->chat); /* which counts the runs of wins */
    Phrase milestone = records_milestone(group, entry);
    g_autofree char *text =
        g_strdup_printf("%s\n\n%s\n%s\n%s%s%s", news.text,
                        date_in_words(&request->chat, entry->ended_at, group.language).text,
                        words_real_table(entry->book, group.language).text, sides,
                        *milestone.text ? "\n\n" : "", milestone.text);
    menu_dismiss(request);
    request_announce_always(request, text, tr(group.language, "Correct it"),
                            ACTION(PAGE_ENTRY, .entry = (int)entry->id));
    request_toast(request, tr(request->language, "Saved."));
    bulletin_ask_for_zone(request->bot, request->chat.id, request->topic);
}

void handle_take_out(Request *request)
{
    RealMatch match;
    if (!request->action.entry) {
        request_refuse_button(request);
        return;
    }
    if (!real_match_may_change(request, request->action, &match))
        return;
    entries_take_out(request->db, &match.entry);
    bulletin_refresh(request->bot, request->chat.id, ACTION(PAGE_PAD, .pad = (int)match.pad.id));
    bulletin_removed(request->bot,
                     (Removal){.chat = request->chat.id,
                               .kind = REMOVED_ENTRY,
                               .subject = match.entry.id,
                               .removed_by = request->person.id},
                     request->topic);
    menu_dismiss(request);
}

static bool describe(Canvas *canvas, RealMatch *match)
{
    const Entry *entry = &match->entry;
    Screen *screen = canvas->screen;
    if (!real_match_for_page(canvas, match))
        return false;
    screen_title(screen, "%s",
                 date_in_words(&canvas->chat, entry->ended_at, canvas->language).text);
    screen_line(screen, "%s", words_real_table(entry->book, canvas->language).text);
    if (match->pad.id) {
        g_autoptr(GArray) rounds = pads_rounds(canvas->db, match->pad.id);
        pad_write_out(canvas, &match->pad, rounds);
        return true;
    }
    g_autofree char *sides = words_entry_sides(AUDIENCE(canvas), entry);
    screen_line(screen, "%s", sides);
    screen_gap(screen);
    return true;
}

static void correction_buttons(Canvas *canvas, const RealMatch *match)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int entry = (int)match->entry.id;
    if (match->pad.id)
        screen_row_button(screen, tr(language, "See or correct the rounds"),
                          real_match_action(match, PAGE_ROUNDS));
    else
        screen_row_button(screen, tr(language, "Change the result"),
                          real_match_action(match, PAGE_FIX_POINTS));
    screen_row_button(screen, tr(language, "Change the players"),
                      real_match_action(match, PAGE_FIX_PLAYERS));
    screen_button(screen, tr(language, "Change the date"), ACTION(PAGE_DATE, .entry = entry));
    screen_button(screen, tr(language, "Change the game"), real_match_action(match, PAGE_FIX_GAME));
    screen_row_button(screen, tr(language, "Take it out"), ACTION(PAGE_TAKE_OUT, .entry = entry));
}

void render_entry(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!describe(canvas, &match))
        return;
    const Entry *entry = &match.entry;
    screen_line(screen, tr(language, "Added by %s"),
                words_member(AUDIENCE(canvas), entry->added_by).text);
    if (real_match_is_viewers(canvas, &match))
        correction_buttons(canvas, &match);
    else if (!canvas->is_away)
        screen_say(
            screen,
            N_("A match can be changed or taken out by its players, by whoever added it, or by an admin."));
    if (match.pad.id && !real_match_is_viewers(canvas, &match))
        screen_row_button(screen, tr(language, "See the rounds"),
                          real_match_action(&match, PAGE_ROUNDS));
    screen_back_and_close(screen, history_page_of(canvas->db, entry->chat, entry->ended_at));
}

void render_take_out(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!describe(canvas, &match))
        return;
    screen_say(screen, N_("Take this match out of the score book?"));
    screen_button(screen, tr(canvas->language, "Yes, take it out"),
                  ACTION(VERB_TAKE_OUT, .entry = (int)match.entry.id));
    screen_row(screen);
    screen_way_back(screen, tr(canvas->language, "No, keep it"), ACTION(VERB_CLOSE));
}
