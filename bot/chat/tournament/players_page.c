#include "bot/chat/tournament/players_page.h"

#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/tournament/entrant_words.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/chat/tournament/returning.h"
#include "bot/chat/tournament/tournament_request.h"
#include "bot/match/tournament.h"
#include "storage/book/joins.h"
#include "storage/ids.h"
#include "storage/members.h"

static GArray *choices(Db *db, const Tournament *tournament)
{
    return tournament->stage == STAGE_LOBBY ? members_listed(db, tournament->chat)
                                            : tournament_guests(db, tournament);
}

/* False if the sender has been told why not. */
static bool find(Request *request, Tournament *tournament)
{
    if (!tournament_request_find(request, tournament))
        return false;
    if (tournament->ended_at) {
        request_say(request, N_("That tournament is over."));
        return false;
    }
    if (!tournament_request_may_decide(request, tournament))
        return false;
    if (!tournament->at_real_table)
        request_say(request, N_("This menu is out of date."));
    return tournament->at_real_table;
}

void handle_players_page(Request *request)
{
    Tournament tournament;
    if (find(request, &tournament))
        menu_open(request);
}

void render_players(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    PersonId entered[MAX_ENTRANTS];
    NamePicker picker = {.picked = entered,
                         .slice = canvas->page.slice,
                         .pick = ACTION(VERB_ENTER, .tournament = (int)tournament.id),
                         .turn = canvas->page,
                         .toggles = true};
    for (int i = 0; i < tournament.entrant_count; i++) {
        if (!tournament.entrants[i].dropped_out)
            entered[picker.picked_count++] = tournament.entrants[i].person;
    }
    screen_title(screen, "%s · %s", tr(language, "Tournament"), tr(language, "Players"));
    screen_say(screen, N_("Tap a name to put it on the list, or to take it off."));
    if (tournament.stage == STAGE_LOBBY) {
        screen_say(screen, N_("For those without Telegram, send their names in the group:"));
        screen_line(screen, "%s", phrase_left_to_right("/guest Omar, Sami").text);
    }
    g_autoptr(GArray) people = choices(canvas->db, &tournament);
    /* She would lose this page by taking herself off. The list's Leave does that. */
    ids_remove(people, joins_resolve(canvas->db, tournament.chat, canvas->viewer.id));
    name_picker_among(canvas, people, picker);
    screen_row(screen);
    screen_way_back(screen, tr(language, "Done"), ACTION(VERB_CLOSE));
}

static void announce(Request *request, PersonId person, bool is_in)
{
    Audience group = {request->db, request->chat.id, language_of_chat(&request->chat)};
    Phrase name = label_by_id(group, person);
    Phrase news =
        is_in ? phrase(tr(group.language, "%s is back in the tournament."), name.text)
              : phrase(tr(group.language, "%s has dropped out of the tournament."), name.text);
    Phrase by =
        phrase(tr(group.language, "Decided by %s."), request_sender(request, group.language).text);
    request_announce(request, phrase("%s\n%s", news.text, by.text).text, NULL, ACTION(VERB_NONE));
}

/* False if the sender has been told why not. */
static bool put_in_or_out(Request *request, Tournament *tournament, PersonId person, bool is_in)
{
    bool has_begun = tournament->stage != STAGE_LOBBY;
    if (is_in && !has_begun)
        return tournament_request_sign_up(request, tournament, person);
    if (is_in)
        returning_entrant(request->bot, tournament, person);
    else
        leaving_withdraw(request->bot, tournament, person);
    if (has_begun)
        announce(request, person, is_in);
    return true;
}

void handle_enter(Request *request)
{
    Tournament tournament;
    if (!find(request, &tournament))
        return;
    PersonId person = member_from_argument(request->action.member);
    g_autoptr(GArray) people = choices(request->db, &tournament);
    if (!ids_hold(people, person)) {
        request_say(request, N_("This menu is out of date."));
        return;
    }
    bool is_in = tournament_find(&tournament, person) != NO_ENTRANT;
    bool wanted = request->action.on != 0;
    if (is_in != wanted && !put_in_or_out(request, &tournament, person, wanted))
        return;
    tournament_request_save(request, &tournament);
    menu_redraw(request);
    request_toast(request, tr(request->language, "Saved."));
}

void players_enter_new_guest(Request *request, PersonId guest)
{
    Tournament tournament;
    if (tournaments_load(request->db,
                         tournaments_find_open(request->db, request->chat.id, request->topic),
                         &tournament) &&
        tournament.stage == STAGE_LOBBY && tournament.at_real_table &&
        !tournament_is_forgotten(&tournament, request->bot->now) &&
        tournament_find(&tournament, request_record(request)) != NO_ENTRANT &&
        tournament_sign_up(&tournament, guest))
        tournament_request_save(request, &tournament);
}
