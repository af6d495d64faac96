#include "bot/chat/table/more_page.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/proposing.h"
#include "bot/match/chairs.h"
#include "storage/match/queue.h"

static void spectator_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_row(screen);
    if (queue_place(canvas->db, game->id, canvas->viewer.id))
        screen_button(screen, tr(language, "Leave the queue"),
                      ACTION(VERB_LEAVE_QUEUE, .key = game->key));
    else if (!game->tournament && !chairs_robots_own(game->chairs, game->match.seats))
        screen_button(screen, tr(language, "Join the queue"), ACTION(VERB_QUEUE, .key = game->key));
    screen_button(screen, tr(language, "Another table"), ACTION(VERB_NEW));
}

void more_match_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (chairs_played_by(game->chairs, canvas->viewer.id) == NO_SEAT)
        return;
    screen_row(screen);
    if (game->paused)
        screen_button(screen, tr(language, "Go on"), ACTION(VERB_RESUME, .key = game->key));
    else
        screen_button(screen, tr(language, "Pause"), ACTION(VERB_PAUSE, .key = game->key));
    if (game->can_concede)
        screen_button(screen, tr(language, "Concede"), ACTION(PAGE_CONCEDE, .key = game->key));
    screen_row(screen);
    if (!canvas_is_via_private(canvas))
        screen_button(screen, tr(language, "End the match"), ACTION(PAGE_STOP, .key = game->key));
}

void render_more(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    part_place(canvas);
    screen_line(screen, tr(language, "%s, what would you like?"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    proposing_take_back_button(canvas);
    if (game->may_have_hints)
        hint_button(canvas);

    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES, .key = game->key));
    screen_row(screen);
    if (!canvas->chat.is_private)
        screen_button(screen, tr(language, "Seats"), ACTION(PAGE_SEATS, .key = game->key));
    screen_button(screen, tr(language, "Settings"), ACTION(PAGE_SETTINGS));
    more_match_buttons(canvas);
    if (!canvas->chat.is_private && !chairs_hold(game->chairs, canvas->viewer.id))
        spectator_buttons(canvas);
    screen_row(screen);
    screen_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_button(screen, tr(language, "Close"), ACTION(VERB_CLOSE));
}
