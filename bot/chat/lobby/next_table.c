#include "bot/chat/lobby/next_table.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/lobby/opening.h"
#include "bot/match/next_game.h"
#include "core/book.h"
#include "storage/match/queue.h"

/* Loads an open table that has followed the match, or of the same game, that its players have all
 * gone on to. */
static bool find_later_table(const Request *request, Game *later)
{
    const Game *ended = &request->game;
    *later = next_game_latest(request->bot, ended);
    if (!later->ended_at)
        return true;
    g_autoptr(GArray) open = games_open_at(request->db, ended->chat, ended->topic);
    for (guint i = 0; i < open->len; i++) {
        games_load(request->db, g_array_index(open, GameId, i), later);
        bool same_people = later->id > ended->id && !later->tournament &&
                           book_of(&later->match.rules) == book_of(&ended->match.rules);
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            same_people &=
                !ended->chairs[seat].owner || chairs_hold(later->chairs, ended->chairs[seat].owner);
        if (same_people)
            return true;
    }
    return false;
}

/* From a private chat, the lobby itself is out of sight. */
static void offer_to_deal(Request *request, const Game *lobby)
{
    if (!request_is_via_private(request) || lobby->stage != STAGE_LOBBY ||
        !chairs_hold(lobby->chairs, request->person.id))
        return;
    Phrase group = phrase_isolated(request_home(request).title);
    request_write(
        request,
        phrase(tr(request->language, "The table is set in %s. Deal when you like."), group.text)
            .text,
        tr(request->language, "Deal"), ACTION(VERB_DEAL, .key = lobby->key));
}

/* False, with a word to the sender, if the match has been followed already or cannot be. */
static bool may_follow(Request *request)
{
    Game later;
    if (!find_later_table(request, &later))
        return opening_has_room(request, request->game.chat, request->game.topic);
    show_table(request->bot, &later, SHOW_ANEW);
    offer_to_deal(request, &later);
    request_lead_to(request, ACTION(VERB_BOARD, .key = later.key));
    request_toast(request, tr(request->language, "The next table is already open."));
    return false;
}

static void open_next(Request *request, Game next)
{
    show_news(request->bot, &next, next_game_open(request->bot, &request->game, &next));
    show_table(request->bot, &next, SHOW_WITH_ALERT);
    offer_to_deal(request, &next);
    request_lead_to(request, ACTION(VERB_BOARD, .key = next.key));
}

/* Only someone who played may seat the others again. */
static bool played_it(const Request *request)
{
    return request->game.ended_at &&
           chairs_owned_by(request->game.chairs, request->person.id) != NO_SEAT;
}

void handle_rematch(Request *request)
{
    if (!played_it(request))
        handle_new(request);
    else if (may_follow(request))
        open_next(request, next_game_rematch(request->bot, &request->game));
}

void handle_mix(Request *request)
{
    if (!played_it(request) || !rules_have_partners(&request->game.match.rules))
        request_say(request, N_("That is for those who played this match."));
    else if (may_follow(request))
        open_next(request, next_game_mix(request->bot, &request->game));
}

static void announce_who_gave_way(Request *request, const Game *next)
{
    Chat home = request_home(request);
    Audience group = {request->db, home.id, language_of_chat(&home)};
    g_autoptr(GString) names = g_string_new(NULL);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        PersonId owner = request->game.chairs[seat].owner;
        if (owner && queue_place(request->db, next->id, owner))
            label_list_add(names, label_by_id(group, owner).text, group.language);
    }
    if (names->len)
        /* Translators: a name, then one name or several. */
        request_announce_always(
            request,
            phrase(tr(group.language, "%s started the next match. Back in the queue: %s"),
                   request_sender(request, group.language).text, names->str)
                .text,
            NULL, ACTION(VERB_NONE));
}

void handle_next_match(Request *request)
{
    const Game *ended = &request->game;
    Game next;
    g_autoptr(GArray) waiting = queue_of(request->db, ended->id);
    bool is_waiting = ended->ended_at && queue_place(request->db, ended->id, request->person.id);
    if (!played_it(request) && !is_waiting && !ended->successor) {
        request_say(request,
                    N_("That is for those who played this match, or are waiting to play."));
    } else if (!may_follow(request)) {
        return;
    } else if (ended->successor) {
        request_say(request, N_("The table has moved on since then."));
    } else if (waiting->len == 0) {
        request_say(request, N_("Nobody is waiting any more. To play again, tap Rematch."));
    } else {
        News news = next_game_winners_stay(request->bot, ended, &next);
        announce_who_gave_way(request, &next);
        show_news(request->bot, &next, news);
        request_lead_to(request, ACTION(VERB_BOARD, .key = next.key));
        request_toast(request, tr(request->language, "The next match is dealt."));
    }
}

void handle_own_table(Request *request)
{
    const Game *full = &request->game;
    g_autoptr(GArray) waiting = queue_unseated(request->db, full->id);
    if (!queue_place(request->db, full->id, request->person.id)) {
        request_say(request, N_("You are not in the queue."));
    } else if (waiting->len < MAX_SEATS) {
        request_say(request, N_("The table has moved on since then."));
    } else if (opening_has_room(request, full->chat, full->topic)) {
        Game own;
        show_news(request->bot, &own, next_game_own_table(request->bot, full, &own));
        show_table(request->bot, &own, SHOW_WITH_ALERT);
        request_lead_to(request, ACTION(VERB_BOARD, .key = own.key));
        request_show(request, NEWS_CHANGE);
    }
}
