#include "bot/chat/table/stop.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/match/progress.h"

static bool may_stop(Request *request)
{
    if (progress_may_stop(&request->game, request->person.id, request->bot->now))
        return true;
    request_say(request, N_("Only someone seated at the table can end it."));
    return false;
}

void handle_stop_page(Request *request)
{
    if (may_stop(request))
        menu_open(request);
}

void handle_stop(Request *request)
{
    if (!may_stop(request))
        return;
    /* They agreed to close a lobby. If it has been dealt since, that must not end the match. */
    if (request->action.only_lobby && request->game.stage != STAGE_LOBBY) {
        request_say(request, N_("The table has moved on since then."));
        menu_dismiss(request);
        return;
    }
    Game *game = &request->game;
    bool is_lobby = game->stage == STAGE_LOBBY;
    request_show(request, progress_stop(request->bot, game, request->person.id));
    menu_dismiss(request);
    bulletin_removed(request->bot,
                     (Removal){.chat = game->chat,
                               .kind = is_lobby ? REMOVED_LOBBY : REMOVED_MATCH,
                               .subject = game->id,
                               .removed_by = request->person.id},
                     game->topic);
}

void render_stop(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    part_place(canvas);
    if (canvas->game.stage == STAGE_LOBBY)
        screen_say(screen, N_("Close this table?"));
    else
        screen_say(
            screen,
            N_("End this match for everyone? It will not count. For a break, pause it instead."));
    screen_button(screen,
                  canvas->game.stage == STAGE_LOBBY ? tr(language, "Yes, close it")
                                                    : tr(language, "Yes, end it"),
                  ACTION(VERB_STOP, .key = canvas->game.key,
                         .only_lobby = canvas->game.stage == STAGE_LOBBY));
    screen_way_back(screen,
                    canvas->game.stage == STAGE_LOBBY ? tr(language, "No, keep it")
                                                      : tr(language, "No, play on"),
                    ACTION(VERB_CLOSE));
}
