#include "bot/chat/dispatch.h"

#include "bot/chat/admission.h"
#include "bot/chat/allowance.h"
#include "bot/chat/common/commands.h"
#include "bot/chat/common/show.h"
#include "bot/chat/group.h"
#include "bot/chat/routes.h"
#include "bot/match/progress.h"

static bool may_play_from_afar(const Request *request, Seat seat)
{
    Chat group;
    return request->chat.is_private && seat != NO_SEAT &&
           chats_load(request->db, request->game.chat, &group) && bot_allows(request->bot, &group);
}

/* A button may name any game, so it must be this chat's, or one that the sender is playing in. */
static void find_game(Request *request)
{
    Game *game = &request->game;
    GameId id = request_game_id(request);
    request->seat = NO_SEAT;
    if (!id || !games_load(request->db, id, game))
        return;

    Seat seat = chairs_played_by(game->chairs, request->person.id);
    if (game->chat == request->chat.id) {
        request->topic = game->topic;
    } else if (verb_has(request->action.verb, FROM_AFAR) && may_play_from_afar(request, seat) &&
               !game->ended_at) {
        admission_note_activity(request->bot, game->chat, request->person.id);
        posts_revive(request->db, game->chat, request->bot->now);
    } else {
        *game = (Game){0};
        return;
    }
    request->seat = seat;
    request->action.key = game->key;
    request_show(request, progress_mend(request->bot, game));
}

static void refuse_for_stage(Request *request)
{
    const Game *game = &request->game;
    const Language *language = request->language;
    if (game->id && game->stage == STAGE_LOBBY)
        request_say(request,
                    N_("The tiles have not been dealt yet. Tap Deal when everyone is in."));
    else if (game->id && game->stage == STAGE_PLAYING)
        request_say(request,
                    N_("This match has already begun, and keeps the rules it began with."));
    else if (request_is_tap(request))
        request_say(
            request,
            N_("That game is over. Send /board for the current one, or /new to start another."));
    else
        request_tell_and_offer(request, tr(language, "There is no game here at the moment."),
                               tr(language, "New game"), ACTION(VERB_NEW));
}

static void refuse_spectator(Request *request)
{
    if (request->game.stage == STAGE_LOBBY)
        request_say(request, N_("Tap Join first, to take a seat."));
    else if (chairs_owned_by(request->game.chairs, request->person.id) != NO_SEAT)
        request_say(
            request,
            N_("A stand-in is playing for you. To take your seat back, tap More, then Seats."));
    else
        request_say(
            request,
            N_("You are watching this match. To see if a seat is free, tap More, then Seats."));
}

static void follow_route(Request *request)
{
    Verb verb = request->action.verb;
    find_game(request);
    if (verb_has(verb, NEEDS_PERSON) && !request->person.id)
        request_say(
            request,
            N_("You are writing anonymously, so I cannot tell who you are. Please use the buttons."));
    else if (verb_has(verb, NEEDS_GROUP) && request->chat.is_private)
        request_say(request, N_("That is for groups."));
    else if (!route_fits_game(verb, request->game.id, request->game.stage))
        refuse_for_stage(request);
    else if (verb_has(verb, NEEDS_SEAT) && request->seat == NO_SEAT)
        refuse_spectator(request);
    else
        ROUTES[verb].handle(request);
}

static void respond(Request *request)
{
    if (request->action.verb != VERB_NONE)
        follow_route(request);
    else if (request_is_tap(request))
        request_refuse_button(request);
    else
        request_tell_and_offer(request, tr(request->language, "Sorry, I did not understand that."),
                               tr(request->language, "How to play"), ACTION(PAGE_HELP));
}

static void handle_tap(Request *request)
{
    const Event *event = request->event;
    request->action = action_read(event->text);
    if (!admission_enter(request))
        return;
    if (event->in_panel)
        posts_find_panel(request->db, request->chat.id, request->person.id, event->message_id,
                         &request->tapped);
    else if (event->chat_id == request->chat.telegram_id)
        posts_find_message(request->db, request->chat.id, event->message_id, &request->tapped);
    if (request->tapped.id)
        request->topic = request->tapped.topic;
    if (event->in_panel && request->person.hand_view == HAND_IN_BOTH) {
        request->person.hand_view = HAND_IN_PANEL;
        request_save_person(request);
    }
    respond(request);
    allowance_charge(request);
}

static void handle_text(Request *request)
{
    const Event *event = request->event;
    Typed typed = command_read(event->text, request->bot->username);
    bool for_us = typed.kind == TYPED_COMMAND || typed.kind == TYPED_UNKNOWN || event->is_private;
    if (!for_us) {
        group_note_activity(request->bot, event->chat_id);
        return;
    }
    TypedMove move;
    bool bare_move = typed.kind == TYPED_WORDS && command_read_move(typed.words, &move);
    request->action = ACTION(bare_move ? VERB_PLAY : typed.verb);
    request->words = typed.words;
    if (!admission_enter(request))
        return;
    respond(request);
    allowance_charge(request);
}

Reply dispatch_event(Bot *bot, const Event *event)
{
    Request request = {
        .bot = bot,
        .db = bot->db,
        .event = event,
        .topic = event->topic,
        .language = language_find(event->language, &ENGLISH),
        .words = "",
        .seat = NO_SEAT,
    };
    switch (event->kind) {
    case EVENT_TAP:
        handle_tap(&request);
        break;
    case EVENT_TEXT:
        handle_text(&request);
        break;
    case EVENT_BOT_ADDED:
        if (admission_enter(&request))
            group_greet(&request);
        break;
    case EVENT_BOT_REMOVED:
        group_lose(bot, event->chat_id);
        break;
    case EVENT_MEMBER_LEFT:
        group_lose_member(bot, event->chat_id, event->other_id);
        break;
    case EVENT_CHAT_MOVED:
        group_move(bot, event->chat_id, event->other_id);
        break;
    case EVENT_ACTIVITY:
        group_note_activity(bot, event->chat_id);
        break;
    }
    return request.reply;
}
