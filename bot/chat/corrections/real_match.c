#include "bot/chat/corrections/real_match.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/match/tournament.h"
#include "storage/book/entries.h"
#include "storage/book/joins.h"

bool real_match_load(Db *db, ChatId chat, const Action *action, RealMatch *match)
{
    *match = (RealMatch){0};
    Pad *pad = &match->pad;
    bool has_pad =
        pads_load(db, action->entry ? pads_find_entry(db, action->entry) : action->pad, pad) &&
        pad->chat == chat;
    if (!action->entry && has_pad && !pad->ended_at)
        return pad->has_begun;
    return entries_load(db, chat, action->entry ? action->entry : pad->entry, &match->entry) &&
           !match->entry.game;
}

bool real_match_for_page(Canvas *canvas, RealMatch *match)
{
    if (real_match_load(canvas->db, canvas->chat.id, &canvas->page, match))
        return true;
    render_not_in_book(canvas);
    return false;
}

bool real_match_took_part(Db *db, const RealMatch *match, PersonId person)
{
    const Entry *entry = &match->entry;
    ChatId chat = entry->id ? entry->chat : match->pad.chat;
    PersonId record = joins_resolve(db, chat, person);
    bool found = pad_place_of(&match->pad, record) >= 0 ||
                 joins_resolve(db, chat, entry->id ? entry->added_by : match->pad.typist) == record;
    for (Side side = 0; side < entry->side_count; side++)
        found |= joins_resolve(db, chat, entry->sides[side].written.first) == record ||
                 joins_resolve(db, chat, entry->sides[side].written.second) == record;
    return found;
}

bool real_match_may_change(Request *request, Action action, RealMatch *match)
{
    if (!real_match_load(request->db, request->chat.id, &action, match)) {
        request_say(request, action.entry ? N_("That is not in this score book.")
                                          : N_("That score pad is closed."));
        return false;
    }
    return !match->entry.id || real_match_took_part(request->db, match, request->person.id) ||
           request_is_from_admin(
               request,
               tr(request->language,
                  "A match can be changed or taken out by its players, by whoever added it, or by an admin."));
}

bool real_match_is_viewers(const Canvas *canvas, const RealMatch *match)
{
    return !canvas->is_away && (!match->entry.id || canvas_is_for_admin(canvas) ||
                                real_match_took_part(canvas->db, match, canvas->viewer.id));
}

void handle_correction_page(Request *request)
{
    RealMatch match;
    if (real_match_may_change(request, request->action, &match))
        menu_open(request);
}

/* Name the match by its pad if it has one: a correction can give it a new entry. */
Action real_match_action(const RealMatch *match, Verb verb)
{
    return match->pad.id ? ACTION(verb, .pad = (int)match->pad.id)
                         : ACTION(verb, .entry = (int)match->entry.id);
}

Action real_match_home(const RealMatch *match)
{
    EntryId entry = match->pad.id ? match->pad.entry : match->entry.id;
    return entry ? ACTION(PAGE_ENTRY, .entry = (int)entry)
                 : ACTION(PAGE_PAD_MORE, .pad = (int)match->pad.id);
}

Audience real_match_audience(const Request *request)
{
    return (Audience){request->db, request->chat.id, language_of_chat(&request->chat)};
}

bool real_match_save(Request *request, const RealMatch *before, RealMatch *match)
{
    if (!match->pad.id) {
        entries_replace(request->db, &match->entry);
        return true;
    }
    PadChange change = pad_amend(request->bot, &match->pad, request->person.id);
    if (change == PAD_CHANGED)
        pad_show_change(request, &before->pad, &match->pad);
    else
        request_tell(request, "%s", pad_refusal(change, request->language));
    return change == PAD_CHANGED;
}

void real_match_announce(Request *request, const RealMatch *match, const char *before,
                         const char *now)
{
    const Language *language = language_of_chat(&request->chat);
    Action home = real_match_home(match);
    bool is_entered = home.verb == PAGE_ENTRY;
    Phrase name = request_sender(request, language);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    is_entered ? tr(language, "%s corrected a match in the score book.")
                               : tr(language, "%s corrected the score pad."),
                    name.text);
    g_string_append_printf(text, "\n\n%s\n%s\n\n%s\n%s", tr(language, "Before:"), before,
                           tr(language, "Now:"), now);
    if (match->entry.id && !is_entered)
        g_string_append_printf(
            text, "\n\n%s",
            tr(language, "Nobody has reached the target now, so the match goes on."));
    request_announce_always(request, text->str, is_entered ? tr(language, "Show the match") : NULL,
                            home);
    request_toast(request, tr(request->language, "Saved."));
    if (request_is_tap(request) && is_entered && request->action.verb != VERB_PAD_MEANT)
        menu_show(request, home);
    else
        menu_dismiss(request);
}

/* Only a tournament knows the length of a match without rounds. */
static bool is_of_one_round(Db *db, const Entry *entry)
{
    Tournament tournament;
    Fixture fixture;
    return real_match_find_fixture(db, &(RealMatch){.entry = *entry}, &tournament, &fixture) &&
           tournament_rules(&tournament).target == ONE_ROUND;
}

bool real_match_judge(Db *db, Entry *entry)
{
    int best = 0;
    int second = 0;
    for (Side side = 0; side < entry->side_count; side++) {
        int score = entry->sides[side].score;
        second = MAX(second, MIN(score, best));
        if (score > best) {
            best = score;
            entry->winner = side;
        }
    }
    entry->shut_out =
        book_has_points(entry->book) && best > 0 && second == 0 && !is_of_one_round(db, entry);
    return best == 0 || second < best;
}

bool real_match_find_fixture(Db *db, const RealMatch *match, Tournament *tournament,
                             Fixture *fixture)
{
    return (tournaments_find_fixture(db, match->pad.id, fixture) ||
            tournaments_find_result(db, match->entry.id, fixture)) &&
           tournaments_load(db, fixture->tournament, tournament);
}
