#include "bot/chat/lobby/lobby_screen.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/table/queueing.h"
#include "bot/match/chairs.h"
#include "bot/match/lobby.h"

int lobby_seats_to_deal(const GameView *game)
{
    return lobby_seats(&game->match.rules, game->chairs, game->robots);
}

int lobby_robots_to_deal(const GameView *game)
{
    return lobby_seats_to_deal(game) - chairs_people(game->chairs);
}

/* In a group, a seat is shown as free unless a robot was added to it on purpose. */
static void list_seats(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    bool shows_robots =
        canvas->chat.is_private || (game->robots && rules_game(rules)->takes_robots);
    int seats = canvas->chat.is_private ? lobby_seats_to_deal(game) : game->match.seats;
    screen_gap(canvas->screen);
    for (Seat seat = 0; seat < seats; seat++) {
        const char *empty =
            shows_robots && seat < lobby_seats_to_deal(game) ? N_("Robot") : N_("free seat");
        const char *name = game->chairs[seat].player ? canvas->roster.seat_names[seat].text
                                                     : tr(canvas->language, empty);
        screen_line(canvas->screen, "%s %d · %s", roster_colour(rules_side_of(rules, seat)),
                    seat + 1, name);
    }
    screen_gap(canvas->screen);
}

Phrase lobby_summary(const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Phrase rules = rule_words_summary(&game->match.rules, canvas->language);
    return lobby_robots_to_deal(game)
               ? phrase("%s · %s", rules.text, rule_words_level(game->level, canvas->language))
               : rules;
}

static void group_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    bool is_full = chairs_people(game->chairs) == game->match.seats;
    part_button(canvas, "✋", N_("Join"), ACTION(VERB_JOIN, .key = game->key))->stands_out =
        !is_full;
    part_button(canvas, "▶️", N_("Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
        is_full;
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "Leave"),
                  ACTION(VERB_LEAVE, .key = game->key));
    if (rules_have_partners(&game->match.rules))
        screen_button(canvas->screen, tr(canvas->language, "Seats"),
                      ACTION(PAGE_PLACES, .key = game->key));
}

void render_lobby(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool is_alone = canvas->chat.is_private;
    part_place(canvas);
    screen_title(screen, "%s",
                 is_alone ? tr(language, "New game") : tr(language, "Dominoes! Who is playing?"));
    screen_line(screen, "%s", lobby_summary(canvas).text);
    list_seats(canvas);
    queueing_words(canvas);
    screen_gap(screen);
    if (is_alone) {
        part_button(canvas, "▶️", N_("Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
            true;
    } else {
        screen_say(screen, N_("Tap Join to play. Then any player taps Deal."));
        if (lobby_robots_to_deal(game))
            screen_say(screen, rules_have_partners(&game->match.rules)
                                   ? N_("Robots take the free seats.")
                                   : GAME_WORDS[game->match.rules.game].seating);
        group_buttons(canvas);
    }
    /* Translators: a button that leads to the game, its length and its rules. Up to 12 characters.
     */
    screen_button(screen, tr(language, "Options"), ACTION(PAGE_OPTIONS, .key = game->key));
    queueing_buttons(canvas);
    screen->makes_sound = !is_alone;
}

void render_places(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    bool is_seated = chairs_hold(game->chairs, canvas->viewer.id);
    part_place(canvas);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Seats"));
    list_seats(canvas);
    screen_say(canvas->screen, N_("Same colour, same team. Tap a number to change seats."));
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        Phrase label =
            phrase("%s %d", roster_colour(rules_side_of(&game->match.rules, seat)), seat + 1);
        if (is_seated || !game->chairs[seat].player)
            screen_button(canvas->screen, label.text,
                          ACTION(VERB_SIT, .key = game->key, .seat = seat));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
