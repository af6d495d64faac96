#include "bot/chat/allowance.h"

#include "bot/chat/which_game.h"
#include "bot/host/runtime/rate.h"
#include "storage/members.h"

enum { TAPS_FOR_EACH_COMMAND = 12, COMMANDS_FOR_A_COSTLY_ONE = 3 };

/* A warning in the chat costs the group's budget. */
#define REPEAT_WARNING_AFTER MINUTES(5)

/* Replies wait their turn in the group's budget, but a table goes first. A file takes long. */
static bool is_costly(const Request *request)
{
    Verb verb = request->action.verb;
    return verb == VERB_BOARD || verb == VERB_NEW || verb == VERB_REMATCH || verb == VERB_ANOTHER ||
           verb == VERB_MIX || verb == VERB_NEXT_MATCH || verb == VERB_TOURNAMENT ||
           verb == PAGE_TOURNAMENT || verb == VERB_EXPORT || verb == VERB_CARD ||
           verb == VERB_SEASON || verb == VERB_PUZZLE;
}

static bool counts_as_tap(const Request *request)
{
    return request_is_tap(request) && !is_costly(request);
}

static Rate rate_of(const Request *request)
{
    int each_minute = request->bot->config->commands_per_minute;
    if (counts_as_tap(request))
        each_minute *= TAPS_FOR_EACH_COMMAND;
    return (Rate){MINUTES(1) / each_minute, each_minute};
}

/* Commands that waited for the bot arrive together, but count as of when they were sent. */
static Instant time_of(const Request *request)
{
    Instant sent_at = request->event->sent_at;
    return sent_at && request->bot->now - sent_at > MINUTES(1) ? sent_at : request->bot->now;
}

static bool is_move_on_turn(const Request *request)
{
    Game game;
    return request->action.verb == VERB_PLAY &&
           games_load(request->db, which_game(request).game, &game) &&
           game_awaits(&game, request->person.id);
}

/* Where all are allowed, anonymous senders share one allowance. Otherwise writing as a group
 * would escape the limit. */
static Member load_allowance(const Request *request)
{
    PersonId person = request->person.id;
    return person || request->bot->config->allowed_chats.is_everyone
               ? members_load_allowance(request->db, request->chat.id, person)
               : members_load(request->db, request->chat.id, person);
}

bool allowance_admits(Request *request)
{
    if (!request->bot->config->pacing)
        return true;
    Instant now = time_of(request);
    Member member = load_allowance(request);
    Instant full_at = counts_as_tap(request) ? member.taps_at : member.commands_at;
    if (rate_ready_at(rate_of(request), full_at, 0, now) <= now)
        return true;
    if (is_move_on_turn(request)) {
        request->is_free = true;
        return true;
    }
    if (!request_is_tap(request)) {
        if (now - member.warned_at < REPEAT_WARNING_AFTER)
            return false;
        member.warned_at = now;
        members_save(request->db, &member);
    }
    request_say(request, N_("That is a lot at once. Please wait a few seconds, then try again."));
    return false;
}

void allowance_charge(const Request *request)
{
    /* A private chat is gone once its person has been made anonymous. */
    if (request->is_free || !request->chat.id || !request->bot->config->pacing)
        return;
    Member member = load_allowance(request);
    Instant *full_at = counts_as_tap(request) ? &member.taps_at : &member.commands_at;
    for (int cost = is_costly(request) ? COMMANDS_FOR_A_COSTLY_ONE : 1; cost > 0; cost--)
        rate_spend(rate_of(request), full_at, time_of(request));
    members_save(request->db, &member);
}
