#include "bot/chat/seats.h"

#include "bot/chat/flow.h"
#include "bot/chat/menu.h"
#include "bot/chat/show.h"
#include "bot/chat/waiting.h"

/* In the lobby. */

static void sit_in_lobby(Request *request, Seat seat)
{
    Game *game = &request->game;
    Chair *wanted = &game->chairs[seat];
    if (request->seat == NO_SEAT && wanted->player) {
        request_say(request, N_("That seat is taken. Tap Join to take a free one."));
        return;
    }
    if (request->seat != NO_SEAT)
        game->chairs[request->seat] = *wanted;
    *wanted = (Chair){request->person.id, request->person.id, false};
    game->started_at = request->bot->now;
    games_save(request->db, game);
    games_save_chairs(request->db, game);
    show_table(request->bot, game, SHOW_IN_PLACE);
    request_toast(request, phrase(tr(request->language, "You are in seat %d."), seat + 1).text);
}

static void join_lobby(Request *request)
{
    for (Seat seat = 0; seat < request->game.match.seats; seat++) {
        if (!request->game.chairs[seat].player) {
            sit_in_lobby(request, seat);
            return;
        }
    }
    request_say(request, N_("Sorry, every seat is taken. You can watch, and play next time."));
}

static void leave_lobby(Bot *bot, Game *game, Seat seat)
{
    game->chairs[seat] = (Chair){0};
    games_save_chairs(bot->db, game);
    show_table(bot, game, SHOW_IN_PLACE);
}

/* During a match. */

SeatStatus seats_status(Bot *bot, const Game *game, Seat seat, const Person *person)
{
    const Chair *chair = &game->chairs[seat];
    Seat owned = roster_seat_owned_by(game, person->id);
    if (roster_seat_played_by(game, person->id) != NO_SEAT || (owned != NO_SEAT && owned != seat))
        return SEAT_HAS_ANOTHER;
    if (owned != seat && chair->player && !chair->offered &&
        !waiting_is_overdue(game, seat, bot->now))
        return SEAT_TAKEN;
    Seat seen = games_hand_seen(bot->db, game->id, person->user_id);
    return seen == NO_SEAT || seen == seat ? SEAT_AVAILABLE : SEAT_SAW_ANOTHER;
}

static void change_player(Bot *bot, Game *game, Seat seat, PersonId player)
{
    Chair *chair = &game->chairs[seat];
    Person leaving;
    bool changes_hands = chair->player != player;
    if (people_load(bot->db, chair->player, &leaving))
        games_note_hand_seen(bot->db, game->id, leaving.user_id, seat);
    *chair = (Chair){chair->owner ? chair->owner : player, player, false};
    games_save_chairs(bot->db, game);
    if (changes_hands && round_awaits(&game->round, seat)) {
        waiting_begin(bot, game);
    } else {
        show_table(bot, game, SHOW_IN_PLACE);
        waiting_schedule(bot, game);
    }
}

static void take_seat(Request *request, Seat seat)
{
    Game *game = &request->game;
    const Language *language = roster_chat_language(&request->chat);
    Roster roster;
    roster_load(&roster, request->db, game, language);
    Phrase name = roster_person_name(&request->person, language);
    PersonId owner = game->chairs[seat].owner;
    Phrase news =
        phrase(tr(language, "%s takes over from %s."), name.text, roster.seat_names[seat].text);
    if (owner == request->person.id)
        news = phrase(tr(language, "%s is back at the table."), name.text);
    else if (owner)
        news =
            phrase(tr(language, "%s now plays for %s."), name.text, roster.seat_names[seat].text);

    change_player(request->bot, game, seat, request->person.id);
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "My tiles"), ACTION(VERB_TILES, game->key));
}

static void refuse_seat(Request *request, SeatStatus status)
{
    if (status == SEAT_HAS_ANOTHER)
        request_say(request, N_("You already have a seat at this table."));
    else if (status == SEAT_SAW_ANOTHER)
        request_say(
            request,
            N_("You have seen another hand in this round. You can take this seat in the next one."));
    else
        request_say(request, N_("Sorry, that seat is taken."));
}

/* A seat that was offered comes first, then a CPU player's own. One whose player is merely away
 * has to be chosen by name. */
static int preference(const Chair *chair, PersonId person)
{
    if (chair->owner == person)
        return 4;
    if (chair->offered)
        return 3;
    if (chair->player)
        return 0;
    return chair->owner ? 1 : 2;
}

static void join_match(Request *request)
{
    const Game *game = &request->game;
    Seat best = NO_SEAT;
    int most = 0;
    bool saw_another = false;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        SeatStatus status = seats_status(request->bot, game, seat, &request->person);
        int liking = preference(&game->chairs[seat], request->person.id);
        saw_another |= status == SEAT_SAW_ANOTHER;
        if (status == SEAT_AVAILABLE && liking > most) {
            best = seat;
            most = liking;
        }
    }
    if (best != NO_SEAT)
        take_seat(request, best);
    else if (saw_another)
        refuse_seat(request, SEAT_SAW_ANOTHER);
    else
        request_say(request, N_("Sorry, every seat is taken. You can watch, and play next time."));
}

void seats_join(Request *request)
{
    if (request->seat != NO_SEAT)
        refuse_seat(request, SEAT_HAS_ANOTHER);
    else if (request->game.stage == STAGE_LOBBY)
        join_lobby(request);
    else
        join_match(request);
}

void seats_sit(Request *request)
{
    Seat seat = request->action.args[0];
    if (seat >= request->game.match.seats || request->chat.is_private) {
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
    if (roster_people(game) == 1) {
        request_say(
            request,
            N_("You are the only person at the table. It will wait for you, or you can end the match with /stop."));
        return;
    }
    const Language *language = roster_chat_language(&request->chat);
    Roster roster;
    roster_load(&roster, request->db, game, language);
    change_player(request->bot, game, seat, NOBODY);
    menu_dismiss(request);
    Phrase news =
        phrase(tr(language, "A robot now plays for %s, who can take the seat back at any time."),
               roster.seat_names[seat].text);
    request_announce(request, news.text, tr(language, "Take the seat"),
                     ACTION(VERB_SIT, game->key, {seat}));
}

void seats_hand_to_cpu(Request *request)
{
    Seat seat = request->action.args[0];
    if (seat >= request->game.match.seats)
        request_refuse_button(request);
    else if (seat == request->seat || waiting_is_overdue(&request->game, seat, request->bot->now))
        give_to_cpu(request, seat);
    else
        request_say(
            request,
            N_("You can do that for someone only when the table has waited a day for them."));
}

void seats_leave(Request *request)
{
    if (request->game.stage == STAGE_PLAYING) {
        give_to_cpu(request, request->seat);
    } else if (request->chat.is_private) {
        menu_show(request, ACTION(PAGE_STOP, request->game.key));
    } else {
        leave_lobby(request->bot, &request->game, request->seat);
        request_toast(request, tr(request->language, "You have left the table."));
    }
}

void seats_offer(Request *request)
{
    Game *game = &request->game;
    bool offered = request->action.args[0] != 0;
    game->chairs[request->seat].offered = offered;
    games_save_chairs(request->db, game);
    if (!offered) {
        menu_redraw(request);
        return;
    }
    const Language *language = roster_chat_language(&request->chat);
    Phrase news = phrase(tr(language, "%s would like someone to take over for a while."),
                         roster_person_name(&request->person, language).text);
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "Take the seat"),
                     ACTION(VERB_SIT, game->key, {request->seat}));
}

static void free_seat(Bot *bot, Game *game, Seat seat, PersonId person)
{
    Chair *chair = &game->chairs[seat];
    PersonId player = chair->player == person ? NOBODY : chair->player;
    if (chair->owner == person)
        chair->owner = NOBODY;

    bool owned = player != NOBODY;
    for (Seat other = 0; other < MAX_SEATS; other++)
        owned |= game->chairs[other].owner != NOBODY;
    /* CPU players do not play on by themselves. */
    bool deserted = roster_people(game) == (chair->player == person ? 1 : 0);
    game->paused |= deserted;
    change_player(bot, game, seat, player);
    if (!owned)
        flow_stop(bot, game);
}

void seats_free_all(Bot *bot, ChatId chat, const Person *person)
{
    g_autoptr(GArray) games = games_open_in(bot->db, chat);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (!flow_load(bot, g_array_index(games, GameId, i), &game))
            continue;
        Seat seat = roster_seat_played_by(&game, person->id);
        if (seat == NO_SEAT)
            seat = roster_seat_owned_by(&game, person->id);
        if (seat != NO_SEAT && game.stage == STAGE_LOBBY)
            leave_lobby(bot, &game, seat);
        else if (seat != NO_SEAT)
            free_seat(bot, &game, seat, person->id);
    }
}
