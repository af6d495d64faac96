#include "bot/chat/strangers.h"

#include <inttypes.h>
#include <string.h>

#include "bot/chat/host/letting_in.h"
#include "bot/match/deadlines.h"
#include "storage/admissions.h"
#include "storage/members.h"

/* Telling a stranger costs a message and a row. Beyond this many, they get no reply. */
enum { MAX_TOLD_AN_HOUR = 10 };

/* Where everyone is allowed. */
enum { MAX_GROUPS_OF_A_PERSON = 10 };

/* For a refusal that takes a message. */
#define REPEAT_AFTER MINUTES(5)
#define REPEAT_FOR_A_LINK_AFTER SECONDS(10)

/* For a chat that is not served: a good code would have let it in, so this one is bad. */
static bool has_bad_link(const Request *request)
{
    enum { SHORTEST_CODE = 16 };
    return request->action.verb == VERB_START &&
           strspn(request->words, "0123456789abcdef") >= SHORTEST_CODE;
}

/* A group is told once for each time that the bot is added. Someone alone would take silence for a
 * fault, and so would someone with a link. */
static bool is_due_a_message(const Request *request)
{
    const Chat *chat = &request->chat;
    Instant now = request->bot->now;
    if (!chat->turned_away_at && chat->access != ACCESS_UNDECIDED)
        return true;
    if (admissions_count_turned_away(request->db, now - HOURS(1)) >= MAX_TOLD_AN_HOUR)
        return false;
    if (has_bad_link(request))
        return chat->hold_until > now || now - chat->turned_away_at >= REPEAT_FOR_A_LINK_AFTER;
    return !chat->turned_away_at ||
           ((chat->is_private || request->event->kind == EVENT_BOT_ADDED) &&
            now - chat->turned_away_at >= REPEAT_AFTER);
}

static void refuse(Request *request, const char *text)
{
    Chat *chat = &request->chat;
    if (!request_is_tap(request)) {
        if (!is_due_a_message(request))
            return;
        if (!chat->turned_away_at)
            log_info("turned away chat %" PRId64 ": see `dominobot chats --help`",
                     chat->telegram_id);
        if (request->event->kind == EVENT_BOT_ADDED)
            chat->hold_until = request->bot->now + letting_in_grace(request->bot);
        chat->turned_away_at = request->bot->now;
        chats_save(request->db, chat);
    }
    request_tell(request, "%s", text);
}

/* English for tr(), or NULL if allowed_chats is the reason. */
static const char *why_not_served(const Request *request)
{
    const Chat *chat = &request->chat;
    if (has_bad_link(request))
        return N_(
            "That link has been used, is too old, or is not whole. Get a new one from my host, open it, and choose a group.");
    if (chat->access == ACCESS_SHUT_OUT)
        return members_has_any(request->db, chat->id)
                   ? N_("My host has shut this chat out. Nothing was erased.")
                   : N_("My host has not let this chat in.");
    if (chat->is_private && request->person.id)
        return N_(
            "You are in no group where I play. To see or erase what I keep about you, send /privacy.");
    if (chat->is_private)
        return N_(
            "This is a family's own bot. If you are in the family, first tap any of my buttons in your group.");
    if (config_has_list(request->bot->config))
        return NULL;
    if (chat->access == ACCESS_WAITING)
        return N_(
            "This is a family's own bot. I have asked my host whether I may play here, and I am waiting for the answer.");
    return N_(
        "This is a family's own bot. To let this group in, its host gets a link with “dominobot invite”. Each link works once.");
}

static void turn_away(Request *request)
{
    const Language *language = request->language;
    letting_in_ask_host(request);
    const char *why = why_not_served(request);
    Phrase id = phrase_left_to_right(phrase("%" PRId64, request->chat.telegram_id).text);
    refuse(
        request,
        why ? tr(language, why)
            : phrase(
                  tr(language,
                     "This is a family's own bot. Its host can let this group in by adding its id: %s"),
                  id.text)
                  .text);
}

/* Whoever the bot has a record of may have it erased. */
static bool asks_to_be_forgotten(const Request *request)
{
    Verb verb = request->action.verb;
    return request->chat.is_private && request->person.id &&
           (verb == PAGE_PRIVACY || verb == PAGE_FORGET_ME || verb == VERB_FORGET_ME ||
            verb == VERB_CLOSE);
}

/* A relative may write in private, or follow a link there, before ever using the bot in a group. */
static Membership ask_about_groups(const Request *request, ChatId *found)
{
    Bot *bot = request->bot;
    int64_t user_id = request->event->user_id;
    g_autoptr(GArray) groups = access_groups(bot);
    for (guint i = 0; i < groups->len; i++) {
        Chat group;
        chats_load(bot->db, g_array_index(groups, ChatId, i), &group);
        Membership answer = admissions_has_departed(bot->db, group.id, user_id)
                                ? MEMBERSHIP_OUT
                                : membership_of(bot->memberships, &group, user_id, ABOUT_STRANGER);
        if (answer == MEMBERSHIP_IN)
            *found = group.id;
        if (answer == MEMBERSHIP_IN || answer == MEMBERSHIP_PENDING)
            return answer;
    }
    return MEMBERSHIP_OUT;
}

static bool is_served(Request *request, ChatId *group)
{
    const Chat *chat = &request->chat;
    if (access_serves(request->bot, chat) || asks_to_be_forgotten(request))
        return true;
    Membership membership = chat->is_private && chat->access != ACCESS_SHUT_OUT
                                ? ask_about_groups(request, group)
                                : MEMBERSHIP_OUT;
    request->reply.awaits_membership = membership == MEMBERSHIP_PENDING;
    if (membership == MEMBERSHIP_OUT)
        turn_away(request);
    return membership == MEMBERSHIP_IN;
}

static bool has_room_for_group(Request *request)
{
    Chat *chat = &request->chat;
    const Config *config = request->bot->config;
    int64_t user_id = request->event->user_id;
    bool is_new = !chat->id || chat->turned_away_at;
    if (!config->allowed_chats.is_everyone || !config->pacing || chat->is_private || !is_new)
        return true;
    if (admissions_count_brought(request->db, user_id) < MAX_GROUPS_OF_A_PERSON) {
        chat->brought_by = user_id;
        return true;
    }
    refuse(request,
           phrase(tr(request->language,
                     "One person can bring me into %d groups. Someone else here can send /start."),
                  MAX_GROUPS_OF_A_PERSON)
               .text);
    return false;
}

/* Only a member can write in a group, but anyone who was ever there can tap its old buttons. */
static bool is_still_there(Request *request)
{
    int64_t user_id = request->event->user_id;
    if (!admissions_has_departed(request->db, request->chat.id, user_id))
        return true;
    if (request_is_tap(request))
        request_say(request,
                    N_("You have left this group. If you are back, send /board there first."));
    else
        admissions_note_return(request->db, request->chat.id, user_id);
    return !request_is_tap(request);
}

/* Anyone who was ever in a group can tap its old buttons, or ask about it in private. Someone who
 * has just come waits for Telegram's answer. Play that is under way does not. */
static bool awaits_confirmation(Request *request)
{
    const Chat *chat = &request->chat;
    Person sender = {.id = request->person.id, .user_id = request->event->user_id};
    bool is_pending = false;
    if (chat->is_private && sender.id) {
        g_autoptr(GArray) groups = members_groups_of(request->db, sender.id);
        for (guint i = 0; i < groups->len; i++) {
            Chat group;
            chats_load(request->db, g_array_index(groups, ChatId, i), &group);
            is_pending |= access_allows(request->bot, &group) &&
                          access_confirm(request->bot, &group, &sender) == MEMBERSHIP_PENDING;
        }
    } else if (!chat->is_private && chat->id && request_is_tap(request) &&
               !request->event->from_web) {
        is_pending = access_confirm(request->bot, chat, &sender) == MEMBERSHIP_PENDING;
    }
    request->reply.awaits_membership =
        is_pending && !(sender.id && deadlines_is_looking(request->bot, chat->id, sender.id));
    return request->reply.awaits_membership;
}

bool strangers_pass(Request *request, ChatId *group)
{
    letting_in_consider(request);
    return is_served(request, group) && has_room_for_group(request) && is_still_there(request) &&
           !awaits_confirmation(request);
}
