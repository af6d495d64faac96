#include "bot/chat/table/more_page.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/proposing.h"
#include "bot/match/chairs.h"
#include "storage/match/queue.h"

static void watcher_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) waiting = queue_unseated(canvas->db, game->id);
    bool is_waiting = queue_place(canvas->db, game->id, canvas->viewer.id);
    if (is_waiting)
        screen_row_button(screen, tr(language, "Leave the queue"),
                          ACTION(VERB_LEAVE_QUEUE, .key = game->key));
    else if (!game->tournament && chairs_robots_own(game->chairs, game->match.seats) &&
             game_view_open_seats(canvas->bot, game->id, &canvas->viewer))
        screen_row_button(screen, tr(language, "Take a robot's seat"),
                          ACTION(VERB_JOIN, .key = game->key))
            ->stands_out = true;
    else if (!game->tournament)
        screen_row_button(screen, tr(language, "Join the queue"),
                          ACTION(VERB_QUEUE, .key = game->key))
            ->stands_out = true;
    if (is_waiting && waiting->len >= MAX_SEATS)
        screen_row_button(screen, tr(language, "A table for those waiting"),
                          ACTION(VERB_OWN_TABLE, .key = game->key))
            ->stands_out = true;
    else
        screen_row_button(screen, tr(language, "Another table"), ACTION(VERB_NEW));
}

void more_seat_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Seat owned = chairs_owned_by(game->chairs, canvas->viewer.id);
    if (canvas->chat.is_private || chairs_played_by(game->chairs, canvas->viewer.id) != NO_SEAT)
        return;
    if (owned == NO_SEAT)
        watcher_buttons(canvas);
    else
        screen_row_button(canvas->screen, tr(canvas->language, "Take my seat back"),
                          ACTION(VERB_SIT, .key = game->key, .seat = owned))
            ->stands_out = true;
}

void render_more(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    PersonId viewer = canvas->viewer.id;
    Seat played = chairs_played_by(game->chairs, viewer);
    part_place(canvas);
    screen_line(screen, tr(language, "%s, what would you like?"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    proposing_take_back_button(canvas);
    if (played != NO_SEAT && game->may_have_hints && game->awaits[played] && !game->paused)
        hint_button(canvas);
    more_seat_buttons(canvas);
    /* Translators: a button for the round so far, move by move. Up to 12 characters. */
    screen_button(screen, tr(language, "So far"), ACTION(PAGE_ROUND, .key = game->key));
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
    screen_row(screen);
    /* Translators: a button that leads to its rules and seats, and to pausing or ending it. */
    screen_button(screen, tr(language, "This match"), ACTION(PAGE_THIS_MATCH, .key = game->key));
    screen_button(screen, tr(language, "Settings"), ACTION(PAGE_SETTINGS, .key = game->key));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}

static void players_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (game->stage != STAGE_PLAYING ||
        chairs_played_by(game->chairs, canvas->viewer.id) == NO_SEAT)
        return;
    screen_row(screen);
    if (game->paused)
        screen_button(screen, tr(language, "Go on"), ACTION(VERB_RESUME, .key = game->key));
    else
        screen_button(screen, tr(language, "Pause"), ACTION(VERB_PAUSE, .key = game->key));
    if (game->can_concede)
        screen_button(screen, tr(language, "Concede"), ACTION(PAGE_CONCEDE, .key = game->key));
    if (!canvas_is_via_private(canvas))
        screen_row_button(screen, tr(language, "End the match"),
                          ACTION(PAGE_STOP, .key = game->key));
}

void more_this_match_buttons(Canvas *canvas)
{
    int64_t key = canvas->game.key;
    screen_button(canvas->screen, tr(canvas->language, "Rules"), ACTION(PAGE_RULES, .key = key));
    if (!canvas->chat.is_private)
        screen_button(canvas->screen, tr(canvas->language, "Seats"),
                      ACTION(PAGE_SEATS, .key = key));
    players_buttons(canvas);
}

void render_this_match(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    part_place(canvas);
    screen_title(screen, "%s", tr(language, "This match"));
    screen_line(screen, "%s", rule_words_summary(&game->match.rules, language).text);
    more_this_match_buttons(canvas);
    screen_row_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_back_and_close(screen, ACTION(PAGE_MORE, .key = game->key));
}
