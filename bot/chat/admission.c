#include "bot/chat/admission.h"

#include <string.h>

#include "bot/chat/allowance.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/strangers.h"
#include "bot/text/names.h"
#include "storage/members.h"

static bool replace_text(char *field, size_t size, const char *text)
{
    if (strncmp(field, text, size - 1) == 0)
        return false;
    phrase_copy(field, text, size);
    return true;
}

/* A tap without its message can only be placed by its game, among the chats of its sender. */
static bool find_chat_of_game(Request *request)
{
    Game game;
    return games_load(request->db, games_find_by_key(request->db, request->action.key), &game) &&
           members_load(request->db, game.chat, request->person.id).present &&
           chats_load(request->db, game.chat, &request->chat);
}

static void record_chat(Request *request)
{
    const Event *event = request->event;
    Chat *chat = &request->chat;
    bool changed = replace_text(chat->title, sizeof chat->title,
                                name_clean(*event->title ? event->title : chat->title).text);
    /* A group speaks the first language that is known of anyone who uses the bot there. */
    const Person *person = &request->person;
    bool learns =
        !*chat->language && (*event->language || *person->app_language || *person->chosen_language);
    if (learns) {
        const Language *own = language_find(person->app_language, &ENGLISH);
        replace_text(
            chat->language, sizeof chat->language,
            language_find(person->chosen_language, language_find(event->language, own))->code);
    }
    if (event->chat_id == chat->telegram_id && *event->title &&
        chat->numbers_messages != event->numbers_messages) {
        chat->numbers_messages = event->numbers_messages;
        changed = true;
    }
    bool was_known = chat->id != 0;
    if (changed || learns || !was_known || chat->turned_away_at) {
        chat->turned_away_at = 0;
        chats_save(request->db, chat);
    }
    if (learns && was_known)
        show_chat_afresh(request->bot, chat->id, request->topic);
}

static void record_person(Request *request)
{
    const Event *event = request->event;
    Person *person = &request->person;
    bool changed = !person->id;
    if (!person->id)
        *person = (Person){.user_id = event->user_id, .turns_in_private = true};
    Phrase called = phrase("%s", person_name(person));
    changed |= replace_text(person->app_name, sizeof person->app_name, name_tidy(event->name).text);
    changed |= replace_text(person->app_surname, sizeof person->app_surname,
                            name_tidy(event->surname).text);
    /* The touch table does not know it. */
    if (!event->from_web && g_str_is_ascii(event->username))
        changed |= replace_text(person->username, sizeof person->username, event->username);
    /* Apps do not send it every time. */
    if (*event->language && g_str_is_ascii(event->language))
        changed |= replace_text(person->app_language, sizeof person->app_language, event->language);
    if (request->chat.is_private && person->private_chat != request->chat.id) {
        person->private_chat = request->chat.id;
        changed = true;
    }
    if (changed)
        request_save_person(request);
    if (!g_str_equal(called.text, person_name(person))) {
        members_note_new_name(request->db, person->id, request->bot->now);
        show_new_name_everywhere(request->bot, person->id);
    }
}

static void note_presence(Bot *bot, ChatId chat, PersonId person, Instant acted_at)
{
    Member member = members_load(bot->db, chat, person);
    member.present = person != NOBODY;
    member.left_at = 0;
    if (!member.acted_at && !member.named_at)
        member.named_at = bot->now;
    member.acted_at = acted_at;
    members_save(bot->db, &member);
}

bool admission_enter(Request *request)
{
    const Event *event = request->event;
    people_find(request->db, event->user_id, &request->person);
    if (!event->chat_id && !find_chat_of_game(request)) {
        request_say(request,
                    N_("I cannot tell where that button is. Send /board to see the table."));
        return false;
    }
    if (event->chat_id && !chats_find(request->db, event->chat_id, &request->chat)) {
        request->chat = chat_new(event->chat_id);
        request->chat.is_private = event->is_private;
    }
    request->language = language_find(request->person.chosen_language, request->language);
    /* After a double tap on Yes they are already erased, and must not be recorded again. */
    if (request->action.verb == VERB_FORGET_ME && !request->person.id) {
        request_say(request, N_("I keep no name of yours."));
        return false;
    }
    ChatId found_in = 0;
    if (!strangers_pass(request, &found_in))
        return false;
    record_chat(request);
    if (event->user_id)
        record_person(request);
    if (found_in) {
        note_presence(request->bot, found_in, request->person.id, 0);
        members_confirm(request->db, found_in, event->user_id, request->bot->now);
    }
    if (request->is_new_host)
        bulletin_show(
            request->bot,
            (Bulletin){request->chat.id, request->topic, ACTION(PAGE_NEW_HOST), request->person.id},
            SHOW_ANEW);
    request->language = language_of_person(&request->person, &request->chat);
    posts_revive(request->db, request->chat.id, request->bot->now);
    if (!allowance_admits(request))
        return false;
    admission_note_activity(request->bot, request->chat.id, request->person.id);
    if (!request_is_tap(request))
        members_confirm(request->db, request->chat.id, event->user_id, request->bot->now);
    return true;
}

void admission_note_activity(Bot *bot, ChatId chat, PersonId person)
{
    note_presence(bot, chat, person, bot->now);
}
