#include "bot/chat/tournament/tournament_request.h"

#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/match/tournament.h"

void tournament_request_save(Request *request, Tournament *tournament)
{
    tournament->changed_at = request->bot->now;
    tournaments_save(request->db, tournament);
    standings_show(request->bot, tournament, request_is_tap(request) ? SHOW_IN_PLACE : SHOW_ANEW);
}

bool tournament_request_find(Request *request, Tournament *tournament)
{
    if (tournaments_load(request->db, request->action.tournament, tournament) &&
        tournament->chat == request->chat.id)
        return true;
    request_say(request, N_("That tournament is over."));
    return false;
}

bool tournament_request_find_at_stage(Request *request, Stage stage, Tournament *tournament)
{
    if (!tournament_request_find(request, tournament))
        return false;
    if (tournament->ended_at)
        request_say(request, N_("That tournament is over."));
    else if (tournament->stage != stage)
        request_say(request, stage == STAGE_LOBBY ? N_("The tournament has already begun.")
                                                  : N_("The tournament has not begun yet."));
    return tournament->stage == stage;
}

static bool has_only_guests(Db *db, const Tournament *tournament)
{
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (!tournament->entrants[i].dropped_out && !tournament_is_guest(db, tournament, i))
            return false;
    }
    return tournament->at_real_table;
}

bool tournament_request_may_decide(Request *request, const Tournament *tournament)
{
    if (tournament_find(tournament, request_record(request)) != NO_ENTRANT ||
        has_only_guests(request->db, tournament))
        return true;
    request_say(request, tournament->stage == STAGE_LOBBY
                             ? N_("Tap ✋ Join first, to be on the list.")
                             : N_("That is for those who are in the tournament."));
    return false;
}

bool tournament_request_find_own(Request *request, Stage stage, Tournament *tournament)
{
    return tournament_request_find_at_stage(request, stage, tournament) &&
           tournament_request_may_decide(request, tournament);
}

bool tournament_request_sign_up(Request *request, Tournament *tournament, PersonId person)
{
    if (tournament_sign_up(tournament, person))
        return true;
    request_tell(request, tr(request->language, "Sorry, the list is full: %d people at most."),
                 MAX_ENTRANTS);
    return false;
}
