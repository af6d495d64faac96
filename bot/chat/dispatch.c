#include "bot/chat/dispatch.h"

#include "bot/chat/admission.h"
#include "bot/chat/allowance.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/common/input/commands.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/double_tap.h"
#include "bot/chat/group.h"
#include "bot/chat/import/sending.h"
#include "bot/chat/people/same_person.h"
#include "bot/chat/routes.h"
#include "bot/chat/which_game.h"
#include "bot/match/chairs.h"
#include "bot/match/progress.h"
#include "storage/book/pads.h"
#include "storage/members.h"

static bool may_play_via_private(const Request *request)
{
    const Game *game = &request->game;
    Chat group;
    return request->chat.is_private && verb_has(request->action.verb, VIA_PRIVATE) &&
           chairs_hold(game->chairs, request->person.id) &&
           members_load(request->db, game->chat, request->person.id).present &&
           chats_load(request->db, game->chat, &group) && access_allows(request->bot, &group);
}

/* A button may name any game, so it must be this chat's, or one that the sender is playing in. */
static void find_game(Request *request, GameId id)
{
    Game *game = &request->game;
    request->seat = NO_SEAT;
    if (!id || !games_load(request->db, id, game))
        return;

    Seat seat = chairs_played_by(game->chairs, request->person.id);
    if (game->chat == request->chat.id) {
        request->topic = game->topic;
    } else if (may_play_via_private(request)) {
        admission_note_activity(request->bot, game->chat, request->person.id);
        posts_revive(request->db, game->chat, request->bot->now);
    } else if (!verb_has(request->action.verb, IN_BOOK) ||
               !my_books_may_read(request->bot, &request->chat, request->person.id, game->chat)) {
        *game = (Game){0};
        return;
    }
    request->seat = seat;
    request->action.key = game->key;
    request_show(request, progress_mend(request->bot, game));
}

static bool plays_in_a_group(const Request *request)
{
    g_autoptr(GArray) games = games_played_by(request->db, request->person.id);
    return games->len > 0;
}

static bool keeps_a_pad(const Request *request)
{
    g_autoptr(GArray) pads = pads_open_at(request->db, request->chat.id, request->topic);
    return pads->len > 0;
}

static void refuse_for_stage(Request *request)
{
    const Game *game = &request->game;
    const Language *language = request->language;
    if (game->id && game->stage == STAGE_LOBBY)
        request_say(request,
                    N_("The tiles have not been dealt yet. Tap ▶️ Deal when everyone is in."));
    else if (game->id && game->stage == STAGE_PLAYING && request->action.verb == VERB_DEAL &&
             request_is_tap(request))
        request_toast(request, tr(language, "The tiles are dealt. Tap 👀 My tiles to see yours."));
    else if (game->id && game->stage == STAGE_PLAYING)
        request_say(request,
                    N_("This match has already begun, and keeps the rules it began with."));
    else if (request_is_tap(request) && request->action.verb != VERB_BOARD)
        request_say(
            request,
            N_("That game is over. Send /board for the current one, or /new to start another."));
    else if (request->action.verb == PAGE_STOP && keeps_a_pad(request))
        request_tell_and_offer(request,
                               tr(language, "To end a match at the real table, close its pad."),
                               tr(language, "Show the pad"), ACTION(VERB_PAD));
    else if (request->chat.is_private && plays_in_a_group(request))
        request_say(request, N_("That is done in the group where the table is."));
    else
        request_tell_and_offer(request, tr(language, "There is no game here at the moment."),
                               tr(language, "New game"), ACTION(VERB_NEW));
}

static void obey(Request *request)
{
    Verb verb = request->action.verb;
    /* The buttons of "Which table?" carry out the command of whoever was asked. */
    if (action_read(request->tapped.page).verb == PAGE_WHICH_TABLE && request->game.id) {
        if (request->tapped.person == request->person.id) {
            menu_dismiss(request);
            request->tapped = (Post){0};
        } else if (verb != VERB_BOARD && verb != VERB_TILES) {
            request_say(request, N_("That question is for someone else."));
            return;
        }
    }
    if (!verb_has(verb, SHOWS_RIGHTS) || request_learn_rights(request))
        ROUTES[verb].handle(request);
}

static void follow_route(Request *request)
{
    Meant meant = which_game(request);
    if (meant.list)
        request->action =
            ACTION(request->action.verb == VERB_JOIN ? VERB_SIGN_UP : VERB_BEGIN_TOURNAMENT,
                   .tournament = (int)meant.list);
    Verb verb = request->action.verb;
    find_game(request, meant.game);
    RouteCheck check =
        route_check(request->bot, verb,
                    (Standpoint){&request->chat, !request->person.id, request->game.id,
                                 request->game.stage, request->seat});
    if (check == ROUTE_NEEDS_PERSON)
        request_say(
            request,
            N_("You are writing anonymously, so I cannot tell who you are. Please use the buttons."));
    else if (check == ROUTE_NEEDS_HOST)
        request_say(request, N_("That is for my host, in our private chat."));
    else if (check == ROUTE_NEEDS_GROUP)
        request_say(request, N_("That is for groups."));
    else if (meant.is_unclear && (verb_has(verb, NEEDS_TABLE) || verb == VERB_HAND))
        menu_show(request,
                  action_with_word(ACTION(PAGE_WHICH_TABLE), action_spell(ACTION(verb)).text));
    else if (check == ROUTE_WRONG_STAGE)
        refuse_for_stage(request);
    else if (check == ROUTE_NEEDS_SEAT)
        request_refuse_spectator(request);
    else
        obey(request);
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
    request->was_misread |= request->action.verb == VERB_NONE || reply_is_put_off(&request->reply);
    menu_leave_something_to_tap(request);
    menu_answer_command(request);
    same_person_ask_newcomer(request);
}

/* The message that the button was on; or from the touch table, the menu that was open. */
static void find_tapped(Request *request)
{
    const Event *event = request->event;
    Post *tapped = &request->tapped;
    if (event->from_web) {
        tapped->person = request->person.id;
        g_strlcpy(tapped->page, event->from_web, sizeof tapped->page);
    } else if (event->in_panel) {
        posts_find_panel(request->db, request->chat.id, request->person.id, event->message_id,
                         tapped);
    } else if (event->chat_id == request->chat.telegram_id) {
        posts_find_message(request->db, request->chat.id, event->message_id, tapped);
    }
    if (tapped->id)
        request->topic = tapped->topic;
}

static void handle_tap(Request *request)
{
    const Event *event = request->event;
    request->action = action_read(event->text);
    if (!admission_enter(request))
        return;
    find_tapped(request);
    if (event->in_panel && request->person.hand_view == HAND_IN_BOTH) {
        request->person.hand_view = HAND_IN_PANEL;
        request_save_person(request);
    }
    request->is_double_tap = double_tap_is(request);
    respond(request);
    double_tap_note(request);
    allowance_charge(request);
}

/* In a group, a bare tile is a move only as a player's reply to the table. */
static bool answers_own_table(const Request *request)
{
    const Event *event = request->event;
    Chat chat;
    Person person;
    Post post;
    return event->reply_to && chats_find(request->db, event->chat_id, &chat) &&
           posts_find_message(request->db, chat.id, event->reply_to, &post) &&
           people_find(request->db, event->user_id, &person) &&
           game_view_load(request->bot, post.game, person.id).seen.seat != NO_SEAT;
}

static bool was_obeyed(const Request *request)
{
    Member member = members_load(request->db, request->chat.id, request->person.id);
    return request->event->message_id <= member.obeyed_message;
}

static void note_obeyed(const Request *request)
{
    Member member = members_load(request->db, request->chat.id, request->person.id);
    member.obeyed_message = request->event->message_id;
    members_save(request->db, &member);
}

static void handle_text(Request *request)
{
    const Event *event = request->event;
    Typed typed = command_read(event->text, request->bot->username);
    TypedMove move;
    bool bare_move = typed.kind == TYPED_WORDS && command_read_move(typed.words, &move) &&
                     (event->is_private || answers_own_table(request));
    bool is_notebook =
        event->is_private && (event->file.id || (typed.kind == TYPED_WORDS && !bare_move &&
                                                 sending_is_notebook(typed.words)));
    bool understood = bare_move || is_notebook || typed.kind == TYPED_COMMAND;
    if (!event->is_edit && !event->ephemeral_id)
        group_note_message(request->bot, event);
    if (!understood && (event->is_edit || (typed.kind != TYPED_UNKNOWN && !event->is_private)))
        return;

    request->action = ACTION(is_notebook ? VERB_IMPORT : bare_move ? VERB_PLAY : typed.verb);
    request->words = typed.words;
    if (!admission_enter(request) || (event->is_edit && was_obeyed(request)))
        return;
    respond(request);
    allowance_charge(request);
    if (!request->was_misread && !event->ephemeral_id)
        note_obeyed(request);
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
    case EVENT_RIGHTS_CHANGED:
        group_note_new_rights(bot, event->chat_id);
        break;
    case EVENT_BOT_PINNED:
        group_hide_pin_message(bot, event);
        break;
    case EVENT_MEMBER_LEFT:
        group_lose_member(bot, event->chat_id, event->other_id);
        break;
    case EVENT_MEMBERS_JOINED:
        group_note_arrivals(bot, event);
        break;
    case EVENT_CHAT_MOVED:
        group_move(bot, event->chat_id, event->other_id);
        break;
    case EVENT_ACTIVITY:
        group_note_message(bot, event);
        break;
    }
    return request.reply;
}
