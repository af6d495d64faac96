#include "bot/chat/common/request.h"

#include "bot/chat/common/show.h"

#include <string.h>

/* More than this, unsent, from one person is a flood. */
enum { MAX_NOTES_WAITING = 3 };

GameId request_game_id(const Request *request)
{
    if (!request_is_tap(request))
        return games_find_open(request->db, request->chat.id, request->topic);
    return request->action.key ? games_find_by_key(request->db, request->action.key) : 0;
}

GameView request_view(const Request *request)
{
    return game_view_of(&request->game, request->person.id, request->bot->now);
}

Roster request_roster(const Request *request, const Language *language)
{
    GameView view = request_view(request);
    Roster roster;
    roster_load(&roster, request->db, &view, language);
    return roster;
}

void request_show(Request *request, News news)
{
    show_news(request->bot, &request->game, news);
}

static void post_note(Request *request, PersonId cause, const char *text, const char *label,
                      Action action)
{
    Post note = {
        .kind = POST_NOTE, .chat = request->chat.id, .topic = request->topic, .person = cause};
    phrase_copy(note.text, text, sizeof note.text);
    if (label) {
        phrase_copy(note.label, label, sizeof note.label);
        g_strlcpy(note.page, action_spell(action).text, sizeof note.page);
    }
    posts_want(request->db, &note, SHOW_ANEW, request->bot->now);
}

void request_announce(Request *request, const char *text, const char *label, Action action)
{
    if (posts_count_notes(request->db, request->chat.id, request->person.id) < MAX_NOTES_WAITING)
        post_note(request, request->person.id, text, label, action);
}

void request_announce_always(Request *request, const char *text, const char *label, Action action)
{
    post_note(request, NOBODY, text, label, action);
}

bool request_is_from_admin(Request *request, const char *refusal)
{
    Authority authority = request->event->authority;
    if (request->chat.is_private || authority == AUTHORITY_ADMIN)
        return true;
    if (authority == AUTHORITY_UNKNOWN)
        request->reply.needs_authority = true;
    else if (authority == AUTHORITY_WITHHELD)
        request_say(
            request,
            N_("Telegram will not tell me who the admins are. Make me an admin of the group, then tap again."));
    else
        request_tell(request, "%s", refusal);
    return false;
}

void request_toast(Request *request, const char *text)
{
    Answer *answer = &request->reply.answer;
    answer->popup = false;
    phrase_copy(answer->text, phrase_plain(text).text, sizeof answer->text);
}

void request_tell_and_offer(Request *request, const char *text, const char *label, Action action)
{
    if (request_is_tap(request)) {
        request_toast(request, text);
        request->reply.answer.popup = true;
    } else {
        request_announce(request, text, label, action);
    }
}

void request_tell(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    request_tell_and_offer(request, phrase_va(format, arguments).text, NULL, ACTION(VERB_NONE));
    va_end(arguments);
}

void request_refuse_button(Request *request)
{
    request_say(request, N_("I do not know that button. Send /board to see the table."));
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
    chats_save(request->db, &own);
    if (own.id == request->chat.id)
        request->chat = own;
}
