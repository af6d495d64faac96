#include "bot/chat/routes.h"

#include "bot/chat/book/draft.h"
#include "bot/chat/book/draft_page.h"
#include "bot/chat/book/export.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/ladder_page.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/people.h"
#include "bot/chat/book/privacy.h"
#include "bot/chat/book/real_table.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/replay.h"
#include "bot/chat/book/review.h"
#include "bot/chat/book/score.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/teams.h"
#include "bot/chat/book/when_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/corrections/fix_date.h"
#include "bot/chat/corrections/fix_game.h"
#include "bot/chat/corrections/fix_players.h"
#include "bot/chat/corrections/fix_points.h"
#include "bot/chat/corrections/fix_round.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/help/help.h"
#include "bot/chat/host/host_pages.h"
#include "bot/chat/host/letting_in.h"
#include "bot/chat/host/weekly_backup.h"
#include "bot/chat/import/draft_pages.h"
#include "bot/chat/import/imported.h"
#include "bot/chat/import/sending.h"
#include "bot/chat/lobby/lobby_screen.h"
#include "bot/chat/lobby/next_table.h"
#include "bot/chat/lobby/opening.h"
#include "bot/chat/lobby/options_pages.h"
#include "bot/chat/lobby/rules_pages.h"
#include "bot/chat/pad/next_pad.h"
#include "bot/chat/pad/pad_pages.h"
#include "bot/chat/pad/pad_scoreboard.h"
#include "bot/chat/pad/question_page.h"
#include "bot/chat/pad/scoring.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/chat/pad/typed_pad.h"
#include "bot/chat/people/guests.h"
#include "bot/chat/people/same_person.h"
#include "bot/chat/people/who_pages.h"
#include "bot/chat/puzzle/mornings.h"
#include "bot/chat/puzzle/proof_page.h"
#include "bot/chat/puzzle/puzzle_page.h"
#include "bot/chat/puzzle/solving.h"
#include "bot/chat/removals/bringing_back.h"
#include "bot/chat/removals/removal_pages.h"
#include "bot/chat/settings/changes.h"
#include "bot/chat/settings/quiet_pages.h"
#include "bot/chat/settings/settings_pages.h"
#include "bot/chat/settings/zone_question.h"
#include "bot/chat/stories/card_page.h"
#include "bot/chat/stories/grade_page.h"
#include "bot/chat/stories/profile_page.h"
#include "bot/chat/stories/season_pages.h"
#include "bot/chat/stories/tonight_page.h"
#include "bot/chat/stories/typed_book.h"
#include "bot/chat/stories/versus_page.h"
#include "bot/chat/table/games_page.h"
#include "bot/chat/table/hand.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/more_page.h"
#include "bot/chat/table/moves.h"
#include "bot/chat/table/pause.h"
#include "bot/chat/table/proposing.h"
#include "bot/chat/table/queueing.h"
#include "bot/chat/table/round_page.h"
#include "bot/chat/table/seats.h"
#include "bot/chat/table/seats_page.h"
#include "bot/chat/table/stall.h"
#include "bot/chat/table/stop.h"
#include "bot/chat/table/table_screen.h"
#include "bot/chat/table/touch_table.h"
#include "bot/chat/table/which_table.h"
#include "bot/chat/tournament/entering.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/chat/tournament/list_pages.h"
#include "bot/chat/tournament/players_page.h"
#include "bot/chat/tournament/returning.h"
#include "bot/chat/tournament/schedule_page.h"
#include "bot/chat/tournament/standings_scoreboard.h"

#define VERB(name, spelling, args, conditions, handler) [VERB_##name] = {handler, NULL},
#define PAGE(name, spelling, args, conditions, handler, renderer)                                  \
    [PAGE_##name] = {handler, renderer},

const Route ROUTES[VERB_COUNT] = {
#include "bot/chat/common/input/verbs.def"
};

bool route_fits_game(Verb verb, GameId id, Stage stage)
{
    if (!verb_has(verb, NEEDS_TABLE))
        return true;
    if (id && stage == STAGE_LOBBY)
        return !verb_has(verb, NEEDS_MATCH);
    return id && stage == STAGE_PLAYING && !verb_has(verb, NEEDS_LOBBY);
}

RouteCheck route_check(const Bot *bot, Verb verb, Standpoint standpoint)
{
    if (verb_has(verb, NEEDS_PERSON) && standpoint.is_anonymous)
        return ROUTE_NEEDS_PERSON;
    if (verb_has(verb, FOR_HOST) && standpoint.chat->telegram_id != access_host(bot))
        return ROUTE_NEEDS_HOST;
    if (verb_has(verb, NEEDS_GROUP) && standpoint.chat->is_private)
        return ROUTE_NEEDS_GROUP;
    if (!route_fits_game(verb, standpoint.game, standpoint.stage))
        return ROUTE_WRONG_STAGE;
    return verb_has(verb, NEEDS_SEAT) && standpoint.seat == NO_SEAT ? ROUTE_NEEDS_SEAT : ROUTE_OPEN;
}
