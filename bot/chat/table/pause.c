#include "bot/chat/table/pause.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/match/progress.h"

static void set_paused(Request *request, bool paused)
{
    Game *game = &request->game;
    request_show(request,
                 progress_set_paused(request->bot, game, paused ? request->person.id : NOBODY));
    show_table(request->bot, game,
               request->tapped.kind == POST_TABLE || request_is_via_private(request) ? SHOW_IN_PLACE
                                                                                     : SHOW_ANEW);

    if (request_is_via_private(request))
        show_hand(request->bot, game, &request->person, SHOW_ANEW);
    menu_dismiss(request);
}

void handle_pause(Request *request)
{
    if (request->game.paused)
        request_say(request, N_("The match is already paused."));
    else
        set_paused(request, true);
}

void handle_resume(Request *request)
{
    if (request->game.paused)
        set_paused(request, false);
    else
        request_say(request, N_("The match is not paused."));
}
