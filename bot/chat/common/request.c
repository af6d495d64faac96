#include "bot/chat/common/request.h"

#include "bot/book/refiling.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "storage/book/joins.h"
#include "storage/match/queue.h"
#include "storage/members.h"

#include <string.h>

/* More than this, unsent, from one person is a flood. */
enum { MAX_NOTES_WAITING = 3 };

Chat request_home(const Request *request)
{
    Chat home = request->chat;
    if (request_is_via_private(request))
        chats_load(request->db, request->game.chat, &home);
    return home;
}

PersonId request_record(const Request *request)
{
    return joins_resolve(request->db, request->chat.id, request->person.id);
}

Phrase request_sender(const Request *request, const Language *language)
{
    Audience audience = AUDIENCE(request);
    audience.language = language;
    return label_of(audience, &request->person);
}

GameView request_view(const Request *request)
{
    return game_view_of(&request->game, request->person.id, request->bot->now);
}

Roster request_roster(const Request *request, const Language *language)
{
    GameView view = request_view(request);
    Roster roster;
    roster_load(&roster, request->db, &view, language, false);
    return roster;
}

void request_show(Request *request, News news)
{
    show_news(request->bot, &request->game, news);
}

static Note note_here(const Request *request, const char *text, const char *label, Action action)
{
    return (Note){
        request->chat.id, request->topic, request->person.id, text, label, action, false, false};
}

static Note moved_home(const Request *request, Note note)
{
    note.is_for_all = true;
    if (request_is_via_private(request)) {
        note.chat = request->game.chat;
        note.topic = request->game.topic;
    }
    return note;
}

static void post_unless_flooding(Request *request, Note note)
{
    if (posts_count_notes(request->db, note.chat, note.person) < MAX_NOTES_WAITING)
        note_post(request->bot, note);
}

void request_write(Request *request, const char *text, const char *label, Action action)
{
    post_unless_flooding(request, note_here(request, text, label, action));
}

void request_announce(Request *request, const char *text, const char *label, Action action)
{
    post_unless_flooding(request, moved_home(request, note_here(request, text, label, action)));
}

void request_announce_always(Request *request, const char *text, const char *label, Action action)
{
    Note note = moved_home(request, note_here(request, text, label, action));
    note.person = NOBODY;
    note_post(request->bot, note);
}

bool request_is_from_admin(Request *request, const char *refusal)
{
    Authority authority = request->event->authority;
    if (request->chat.is_private || authority == AUTHORITY_ADMIN)
        return true;
    if (authority == AUTHORITY_UNKNOWN)
        request->reply.needs_authority = true;
    else if (authority == AUTHORITY_UNANSWERED)
        request_say(
            request,
            N_("Sorry, I am having trouble just now. Please look at the table again in a little while."));
    else if (authority == AUTHORITY_WITHHELD)
        request_say(
            request,
            N_("Telegram will not tell me who the admins are. Make me an admin of the group, then tap again."));
    else
        request_tell(request, "%s", refusal);
    return false;
}

bool request_learn_rights(Request *request)
{
    Authority authority = request->event->authority;
    if (request->chat.is_private)
        return true;
    request->is_free = request->reply.needs_authority = authority == AUTHORITY_UNKNOWN;
    if (authority == AUTHORITY_UNKNOWN)
        return false;
    Member member = members_load(request->db, request->chat.id, request->person.id);
    member.is_admin = authority != AUTHORITY_NONE;
    members_save(request->db, &member);
    return true;
}

void request_toast(Request *request, const char *text)
{
    Answer *answer = &request->reply.answer;
    answer->popup = false;
    phrase_copy(answer->text, phrase_plain(text).text, sizeof answer->text);
}

void request_tell_and_offer(Request *request, const char *text, const char *label, Action action)
{
    if (request_is_unseen(request)) {
        request_toast(request, text);
        request->reply.answer.popup = true;
    } else {
        request_write(request, text, label, action);
    }
}

void request_tell(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    request_tell_and_offer(request, phrase_va(format, arguments).text, NULL, ACTION(VERB_NONE));
    va_end(arguments);
}

void request_remark(Request *request, const char *text)
{
    if (request_is_tap(request))
        request_toast(request, text);
    else
        request_tell(request, "%s", text);
}

void request_refuse_button(Request *request)
{
    request_say(request, N_("I do not know that button. Send /board to see the table."));
}

void request_refuse_spectator(Request *request)
{
    const Game *game = &request->game;
    if (queue_place(request->db, game->id, request->person.id))
        request_say(request,
                    N_("You are in the queue for this table. You can watch while you wait."));
    else if (game->stage == STAGE_LOBBY)
        request_say(request, N_("Tap ✋ Join first, to take a seat."));
    else if (chairs_owned_by(game->chairs, request->person.id) != NO_SEAT)
        request_say(request,
                    N_("A stand-in is playing for you. To take your seat back, tap ☰ More."));
    else if (game->tournament)
        request_say(request, N_("You are watching this match."));
    else if (chairs_robots_own(game->chairs, game->match.seats))
        request_say(request,
                    N_("You are watching this match. To play, tap 🪑 Take a robot's seat."));
    else
        request_say(
            request,
            N_("You are watching this match. To play next, or at another table, tap ☰ More."));
}

void request_save_person(Request *request)
{
    Person *person = &request->person;
    people_save(request->db, person);
    request->language = language_of_person(person, &request->chat);

    Chat own;
    if (!chats_find(request->db, person->user_id, &own))
        return;
    g_strlcpy(own.language, request->language->code, sizeof own.language);
    own.pictures = person->pictures;
    bool has_moved = !g_str_equal(own.quiet.zone, person->quiet.zone);
    g_strlcpy(own.quiet.zone, person->quiet.zone, sizeof own.quiet.zone);
    chats_save(request->db, &own);
    if (has_moved)
        refiling_begin(request->db, own.id);
    if (own.id == request->chat.id)
        request->chat = own;
}

void request_lead_to(Request *request, Action place)
{
    request->reply.leads_to = action_spell(place);
}
