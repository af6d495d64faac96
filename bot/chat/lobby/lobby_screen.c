#include "bot/chat/lobby/lobby_screen.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/table/queueing.h"
#include "bot/match/chairs.h"
#include "bot/match/lobby.h"
#include "storage/match/queue.h"

int lobby_seats_to_deal(const GameView *game)
{
    return lobby_seats(&game->match.rules, game->chairs, game->robots);
}

int lobby_robots_to_deal(const GameView *game)
{
    return lobby_seats_to_deal(game) - chairs_people(game->chairs);
}

/* In a group, a seat is shown as free unless a robot was added to it on purpose. */
LobbySeat lobby_seat(const Canvas *canvas, Seat seat)
{
    const GameView *game = &canvas->game;
    bool shows_robots =
        canvas->chat.is_private || (game->robots && rules_game(&game->match.rules)->takes_robots);
    bool is_taken = game->chairs[seat].player;
    LobbySeat found = {.is_robot = !is_taken && shows_robots && seat < lobby_seats_to_deal(game),
                       .may_sit = !canvas->chat.is_private &&
                                  (!is_taken || chairs_hold(game->chairs, canvas->viewer.id))};
    found.name = is_taken ? canvas->roster.seat_names[seat]
                          : phrase("%s", found.is_robot ? tr(canvas->language, "Robot")
                                                        : tr(canvas->language, "free seat"));
    return found;
}

int lobby_seats_shown(const Canvas *canvas)
{
    return canvas->chat.is_private ? lobby_seats_to_deal(&canvas->game) : canvas->game.match.seats;
}

static void list_seats(Canvas *canvas)
{
    screen_gap(canvas->screen);
    for (Seat seat = 0; seat < lobby_seats_shown(canvas); seat++)
        screen_line(canvas->screen, "%s %d · %s",
                    roster_colour(rules_side_of(&canvas->game.match.rules, seat)), seat + 1,
                    lobby_seat(canvas, seat).name.text);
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

/* The group's own message has no viewer, and has every button. */
static void group_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    bool is_full = chairs_people(game->chairs) == game->match.seats;
    bool is_in = chairs_hold(game->chairs, canvas->viewer.id) ||
                 queue_place(canvas->db, game->id, canvas->viewer.id);
    if (!is_in)
        part_button(canvas, "✋", N_("Join"), ACTION(VERB_JOIN, .key = game->key))->stands_out =
            !is_full || canvas->on_web;
    part_button(canvas, "▶️", N_("Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
        is_full || is_in;
    screen_row(canvas->screen);
    if (is_in || !canvas->on_web)
        screen_button(canvas->screen, tr(canvas->language, "Leave"),
                      ACTION(VERB_LEAVE, .key = game->key));
    if (rules_have_partners(&game->match.rules) && !canvas->on_web)
        screen_button(canvas->screen, tr(canvas->language, "Seats"),
                      ACTION(PAGE_PLACES, .key = game->key));
}

void lobby_say_who_fills_it(Canvas *canvas)
{
    const Rules *rules = &canvas->game.match.rules;
    if (!canvas->chat.is_private && lobby_robots_to_deal(&canvas->game))
        screen_say(canvas->screen, rules_have_partners(rules) ? N_("Robots take the free seats.")
                                                              : GAME_WORDS[rules->game].seating);
}

void lobby_buttons(Canvas *canvas)
{
    int64_t key = canvas->game.key;
    if (canvas->chat.is_private)
        part_button(canvas, "▶️", N_("Deal"), ACTION(VERB_DEAL, .key = key))->stands_out = true;
    else
        group_buttons(canvas);
    /* Translators: a button that leads to the game, its length and its rules. Up to 12 characters.
     */
    screen_button(canvas->screen, tr(canvas->language, "Options"),
                  ACTION(PAGE_OPTIONS, .key = key));
    queueing_buttons(canvas);
}

void render_lobby(Canvas *canvas)
{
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
    if (!is_alone)
        screen_say(screen, N_("Tap Join to play. Then any player taps Deal."));
    lobby_say_who_fills_it(canvas);
    lobby_buttons(canvas);
    screen->makes_sound = !is_alone;
}

void render_places(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    part_place(canvas);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Seats"));
    list_seats(canvas);
    screen_say(canvas->screen, N_("Same colour, same team. Tap a number to change seats."));
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        Phrase label =
            phrase("%s %d", roster_colour(rules_side_of(&game->match.rules, seat)), seat + 1);
        if (lobby_seat(canvas, seat).may_sit)
            screen_button(canvas->screen, label.text,
                          ACTION(VERB_SIT, .key = game->key, .seat = seat));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
