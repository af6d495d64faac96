#include "bot/chat/table/more_page.h"

#include "bot/match/chairs.h"

void render_more(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_line(screen, tr(language, "%s, what would you like?"),
                roster_person_name(&canvas->viewer, language).text);

    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES, .key = game->key));
    screen_row(screen);
    if (!canvas->chat.is_private)
        screen_button(screen, tr(language, "Seats"), ACTION(PAGE_SEATS, .key = game->key));
    screen_button(screen, tr(language, "Settings"), ACTION(PAGE_SETTINGS));
    if (chairs_played_by(game->chairs, canvas->viewer.id) != NO_SEAT) {
        screen_row(screen);
        if (game->paused)
            screen_button(screen, tr(language, "Go on"), ACTION(VERB_RESUME, .key = game->key));
        else
            screen_button(screen, tr(language, "Pause"), ACTION(VERB_PAUSE, .key = game->key));
        screen_button(screen, tr(language, "End the match"), ACTION(PAGE_STOP, .key = game->key));
    }
    screen_row(screen);
    screen_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_button(screen, tr(language, "Close"), ACTION(VERB_CLOSE));
}
