#include "bot/chat/table/seats.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/happenings.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/table/queueing.h"
#include "bot/match/deadlines.h"
#include "bot/match/lobby.h"
#include "bot/match/seats.h"
#include "storage/match/queue.h"

static void sit_in_lobby(Request *request, Seat seat)
{
    Game *game = &request->game;
    if (request->seat == NO_SEAT && game->chairs[seat].player) {
        if (lobby_free_seat(game) != NO_SEAT)
            request_say(request, N_("That seat is taken. Tap ✋ Join to take a free one."));
        else
            queueing_join(request);
        return;
    }
    PersonId moved = game->chairs[seat].player;
    lobby_sit(game, seat, request->person.id, request->bot->now);
    if (moved && moved != request->person.id)
        happening_tell(request->bot, game, SEAT_SWAPPED, moved, request->person.id);
    request_show(request, lobby_save(request->bot, game));
    if (action_read(request->tapped.page).verb == PAGE_PLACES)
        menu_dismiss(request);
    request_toast(request, phrase(tr(request->language, "You are in seat %d."), seat + 1).text);
}

static void join_lobby(Request *request)
{
    Seat seat = lobby_free_seat(&request->game);
    if (seat != NO_SEAT)
        sit_in_lobby(request, seat);
    else
        queueing_join(request);
}

static void take_seat(Request *request, Seat seat)
{
    Game *game = &request->game;
    Chat home = request_home(request);
    const Language *language = language_of_chat(&home);
    Roster roster = request_roster(request, language);
    Phrase name = label_of((Audience){request->db, home.id, language}, &request->person);
    PersonId owner = game->chairs[seat].owner;
    Phrase news =
        phrase(tr(language, "%s takes over from %s."), name.text, roster.seat_names[seat].text);
    if (owner == request->person.id)
        news = phrase(tr(language, "%s is back at the table."), name.text);
    else if (owner)
        news =
            phrase(tr(language, "%s now plays for %s."), name.text, roster.seat_names[seat].text);

    if (owner && owner != request->person.id)
        happening_tell(request->bot, game, SEAT_LENT_TO_RELATIVE, owner, request->person.id);
    request_show(request, seats_give(request->bot, game, seat, request->person.id));
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "My tiles"),
                     ACTION(VERB_TILES, .key = game->key));
    if (request_is_via_private(request))
        show_hand(request->bot, game, &request->person, SHOW_ANEW);
}

static void refuse_seat(Request *request, SeatStatus status)
{
    if (status == SEAT_HAS_ANOTHER)
        request_say(request, N_("You already have a seat at this table."));
    else if (status == SEAT_RESERVED)
        request_say(request, N_("This table is the tournament's. To open another, tap ☰ More."));
    else if (status == SEAT_SAW_ANOTHER)
        request_say(
            request,
            N_("You have seen another hand in this round. You can take this seat in the next one."));
    else
        request_say(request, N_("Sorry, that seat is taken."));
}

static void join_match(Request *request)
{
    Seat seat = NO_SEAT;
    SeatStatus status = seats_choose(request->bot, &request->game, &request->person,
                                     request_is_tap(request) ? ROBOTS_SEAT : ANY_SEAT, &seat);
    if (status == SEAT_AVAILABLE)
        take_seat(request, seat);
    else if (status == SEAT_SAW_ANOTHER)
        refuse_seat(request, status);
    else
        queueing_join(request);
}

void handle_join(Request *request)
{
    if (request->seat != NO_SEAT && request->game.stage == STAGE_LOBBY && request_is_tap(request))
        request_toast(request, tr(request->language,
                                  "You are in. Tap ▶️ Deal when everyone has joined."));
    else if (request->seat != NO_SEAT && request->game.stage == STAGE_LOBBY)
        request_tell_and_offer(
            request, tr(request->language, "You are in. Tap ▶️ Deal when everyone has joined."),
            tr(request->language, "Deal"), ACTION(VERB_DEAL, .key = request->game.key));
    else if (request->seat != NO_SEAT)
        refuse_seat(request, SEAT_HAS_ANOTHER);
    else if (request->game.stage == STAGE_LOBBY)
        join_lobby(request);
    else
        join_match(request);
}

void handle_sit(Request *request)
{
    Seat seat = request->action.seat;
    bool is_taking_it_back =
        request_is_via_private(request) && request->game.stage == STAGE_PLAYING;
    if (seat >= request->game.match.seats || (request->chat.is_private && !is_taking_it_back)) {
        request_refuse_button(request);
    } else if (request->game.stage == STAGE_LOBBY) {
        sit_in_lobby(request, seat);
    } else {
        SeatStatus status = seats_status(request->bot, &request->game, seat, &request->person);
        if (status == SEAT_AVAILABLE)
            take_seat(request, seat);
        else
            refuse_seat(request, status);
    }
}

static void give_to_cpu(Request *request, Seat seat)
{
    Game *game = &request->game;
    if (chairs_people(game->chairs) == 1) {
        request_say(
            request,
            N_("You are the only person at the table. It will wait for you, or you can end the match with /stop."));
        return;
    }
    const Language *language = language_of_chat(&request->chat);
    Roster roster = request_roster(request, language);
    Phrase news =
        phrase(tr(language, "A robot now plays for %s, who can take the seat back at any time."),
               roster.seat_names[seat].text);
    if (seat != request->seat) {
        news = phrase(
            "%s\n%s", news.text,
            phrase(tr(language, "Decided by %s."), request_sender(request, language).text).text);
        happening_tell(request->bot, game, SEAT_LENT_TO_ROBOT, game->chairs[seat].player,
                       request->person.id);
    }
    request_show(request, seats_give(request->bot, game, seat, NOBODY));
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "Take the seat"),
                     ACTION(VERB_SIT, .key = game->key, .seat = seat));
}

void handle_to_cpu(Request *request)
{
    Seat seat = request->action.seat;
    if (seat >= request->game.match.seats)
        request_refuse_button(request);
    else if (!request->game.chairs[seat].player)
        request_remark(request, tr(request->language, "A robot is playing that seat."));
    else if (seat == request->seat || deadlines_is_overdue(&request->game, seat, request->bot->now))
        give_to_cpu(request, seat);
    else
        request_say(
            request,
            N_("You can do that for someone only when the table has waited a day for them."));
}

void handle_leave(Request *request)
{
    if (request->seat == NO_SEAT &&
        queue_place(request->db, request->game.id, request->person.id)) {
        handle_leave_queue(request);
    } else if (request->seat == NO_SEAT) {
        request_refuse_spectator(request);
    } else if (request->game.stage == STAGE_PLAYING) {
        give_to_cpu(request, request->seat);
    } else if (request->chat.is_private) {
        menu_show(request, ACTION(PAGE_STOP, .key = request->game.key));
    } else {
        request_show(request, lobby_leave(request->bot, &request->game, request->seat));
        request_toast(request, tr(request->language, "You have left the table."));
    }
}

void handle_offer(Request *request)
{
    Game *game = &request->game;
    bool offered = request->action.on != 0;
    bool was_offered = game->chairs[request->seat].offered;
    seats_set_offered(request->bot, game, request->seat, offered);
    if (!offered) {
        menu_redraw(request);
        return;
    }
    if (was_offered && request->is_double_tap) {
        request_toast(request, tr(request->language, "Saved."));
        return;
    }
    const Language *language = language_of_chat(&request->chat);
    Phrase news = phrase(tr(language, "%s would like someone to take over for a while."),
                         request_sender(request, language).text);
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "Take the seat"),
                     ACTION(VERB_SIT, .key = game->key, .seat = request->seat));
}
