#include "bot/chat/tournament/leaving.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/tournament/entrant_words.h"
#include "bot/chat/tournament/fixture_posts.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/chat/tournament/tournament_request.h"
#include "bot/match/seats.h"
#include "bot/match/tournament.h"

void leaving_withdraw(Bot *bot, Tournament *tournament, PersonId person)
{
    int entrant = tournament_find(tournament, person);
    if (entrant == NO_ENTRANT)
        return;
    tournament_withdraw(bot, tournament, person);
    fixture_renew_pads(bot, tournament, entrant);
    tournaments_save(bot->db, tournament);
    for (int i = 0; i < tournament->fixture_count; i++) {
        Game game;
        if (tournament->fixtures[i].state == FIXTURE_PLAYING &&
            games_load(bot->db, tournament->fixtures[i].game, &game) && !game.ended_at)
            show_news(bot, &game, seats_vacate(bot, &game, person));
    }
    standings_show(bot, tournament, SHOW_IN_PLACE);
}

void leaving_everywhere(Bot *bot, ChatId chat, PersonId person)
{
    g_autoptr(GArray) open = tournaments_open_in(bot->db, chat);
    for (guint i = 0; i < open->len; i++) {
        Tournament tournament;
        if (tournaments_load(bot->db, g_array_index(open, TournamentId, i), &tournament))
            leaving_withdraw(bot, &tournament, person);
    }
}

/* With `on`, it drops out of a tournament in play, which was asked about. Without, it only leaves
 * the list: an old Leave button must not drop anyone out once play has begun. */
void handle_withdraw(Request *request)
{
    Tournament tournament;
    if ((request->action.on && !menu_was_asked(request, PAGE_WITHDRAW)) ||
        !tournament_request_find_own(request, request->action.on ? STAGE_PLAYING : STAGE_LOBBY,
                                     &tournament))
        return;
    leaving_withdraw(request->bot, &tournament, request_record(request));
    menu_dismiss(request);
    if (request->action.on)
        bulletin_removed(request->bot,
                         (Removal){.chat = tournament.chat,
                                   .kind = REMOVED_ENTRANT,
                                   .subject = tournament.id,
                                   .removed_by = request->person.id},
                         tournament.topic);
    else
        request_toast(request, tr(request->language, "You have left the list."));
}

void handle_withdraw_page(Request *request)
{
    Tournament tournament;
    if (tournament_request_find_own(request, STAGE_PLAYING, &tournament))
        menu_open(request);
}

static void ask_whether_to_leave(Canvas *canvas, const Tournament *tournament)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_line(
        screen,
        tournament->at_real_table
            ? tr(language,
                 "%s, leave the tournament? A guest can play your matches, unless you come back.")
            : tr(language,
                 "%s, leave the tournament? A robot will play your matches, unless you come back."),
        label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_way_back(screen, tr(language, "No, play on"), ACTION(VERB_CLOSE));
    screen_row_button(screen, tr(language, "Yes, drop out"),
                      ACTION(VERB_WITHDRAW, .tournament = (int)tournament->id, .on = true));
}

void render_withdraw(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    int id = (int)tournament.id;
    if (entrant_viewing(canvas, &tournament) != NO_ENTRANT) {
        ask_whether_to_leave(canvas, &tournament);
    } else {
        screen_line(screen, tr(language, "%s, what would you like?"),
                    label_of(AUDIENCE(canvas), &canvas->viewer).text);
        screen_way_back(screen, tr(language, "Close"), ACTION(VERB_CLOSE));
    }
    g_autoptr(GArray) guests = tournament_guests(canvas->db, &tournament);
    if (guests->len)
        screen_row_button(screen, tr(language, "A guest leaves, or is back"),
                          ACTION(PAGE_PLAYERS, .tournament = id));
    screen_row_button(screen, tr(language, "Call it off for everyone"),
                      ACTION(PAGE_CALL_OFF, .tournament = id));
}

void render_call_off(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_say(screen, N_("Call the tournament off for everyone? It will have no winner."));
    screen_way_back(screen, tr(canvas->language, "No, play on"), ACTION(VERB_CLOSE));
    screen_row_button(screen, tr(canvas->language, "Yes, call it off"),
                      ACTION(VERB_CALL_OFF, .tournament = canvas->page.tournament));
}

void handle_call_off(Request *request)
{
    Tournament tournament;
    /* The released button skipped the question. */
    if (action_read(request->tapped.page).verb == PAGE_WITHDRAW) {
        menu_show(request, ACTION(PAGE_CALL_OFF, .tournament = request->action.tournament));
        return;
    }
    if (!menu_was_asked(request, PAGE_CALL_OFF) ||
        !tournament_request_find_own(request, STAGE_PLAYING, &tournament))
        return;
    tournament_call_off(request->bot, &tournament);
    tournament_request_save(request, &tournament);
    menu_dismiss(request);
    bulletin_removed(request->bot,
                     (Removal){.chat = tournament.chat,
                               .kind = REMOVED_TOURNAMENT,
                               .subject = tournament.id,
                               .removed_by = request->person.id},
                     tournament.topic);
}
