#include "bot/chat/lobby/lobby_screen.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/table/queueing.h"
#include "bot/match/chairs.h"
#include "bot/match/lobby.h"

static int seats_to_deal(const GameView *game)
{
    return lobby_seats(&game->match.rules, game->chairs, game->robots);
}

static int robots_to_deal(const GameView *game)
{
    return seats_to_deal(game) - chairs_people(game->chairs);
}

/* In a group, a seat is shown as free unless a robot was added to it on purpose. */
static void list_seats(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    bool shows_robots =
        canvas->chat.is_private || (game->robots && rules_game(rules)->takes_robots);
    int seats = canvas->chat.is_private ? seats_to_deal(game) : game->match.seats;
    screen_gap(canvas->screen);
    for (Seat seat = 0; seat < seats; seat++) {
        const char *empty =
            shows_robots && seat < seats_to_deal(game) ? N_("Robot") : N_("free seat");
        const char *name = game->chairs[seat].player ? canvas->roster.seat_names[seat].text
                                                     : tr(canvas->language, empty);
        screen_line(canvas->screen, "%s %d · %s", roster_colour(rules_side_of(rules, seat)),
                    seat + 1, name);
    }
    screen_gap(canvas->screen);
}

static void robot_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const GameSpec *spec = rules_game(&game->match.rules);
    int robots = robots_to_deal(game);
    int seats = seats_to_deal(game);
    screen_row(canvas->screen);
    if (spec->takes_robots && seats < spec->most_seats)
        screen_button(canvas->screen, tr(canvas->language, "Add a robot"),
                      ACTION(VERB_ROBOTS, .key = game->key, .robots = robots + 1));
    /* The last robot of someone alone goes back to being only needed. */
    if (spec->takes_robots && robots > 0 && seats > spec->fewest_seats)
        screen_button(canvas->screen, tr(canvas->language, "Remove a robot"),
                      ACTION(VERB_ROBOTS, .key = game->key,
                             .robots = seats - 1 > spec->fewest_seats ? robots - 1 : 0));
}

static void seat_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    screen_button(screen, tr(canvas->language, "Join"), ACTION(VERB_JOIN, .key = game->key))
        ->stands_out = true;
    screen_button(screen, tr(canvas->language, "Leave"), ACTION(VERB_LEAVE, .key = game->key));
    if (!rules_have_partners(&game->match.rules))
        return;
    screen_row(screen);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Phrase label =
            phrase("%s %d", roster_colour(rules_side_of(&game->match.rules, seat)), seat + 1);
        screen_button(screen, label.text, ACTION(VERB_SIT, .key = game->key, .seat = seat));
    }
}

static void choice_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const int targets[] = {ONE_ROUND, 50, rules_usual_target(rules->game)};

    for (GameKind kind = 0; kind < GAME_COUNT; kind++) {
        if (kind % 2 == 0)
            screen_row(screen);
        Phrase choice = phrase("game=%s", RULE_SPELLINGS[RULE_GAME].values[kind]);
        screen_choice(screen, rule_words_preset(rules_usual_preset(kind), language),
                      rules->game == kind,
                      action_with_word(ACTION(VERB_RULE, .key = game->key), choice.text));
    }
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(targets) && rules->scoring == SCORING_PIPS; i++)
        screen_choice(screen, rule_words_target(targets[i], language).text,
                      rules->target == targets[i],
                      ACTION(VERB_TARGET, .key = game->key, .points = targets[i]));

    if (game_has_rule(rules->game, RULE_STOCK)) {
        bool plays_on = rules->stock == STOCK_PLAY_ON;
        Phrase choice = plays_on ? phrase("stock=ends") : phrase("stock=play-on,%d", rules->target);
        screen_switch(screen, tr(language, "Play on when the stock is out"), plays_on,
                      action_with_word(ACTION(VERB_RULE, .key = game->key), choice.text));
    }
    robot_buttons(canvas);
    screen_row(screen);
    bool has_robots = robots_to_deal(game) > 0;
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT && has_robots; level++)
        screen_choice(screen, rule_words_level(level, language), game->level == level,
                      ACTION(VERB_LEVEL, .key = game->key, .level = (int)level));
}

void render_lobby(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;

    part_place(canvas);
    screen_title(screen, "%s",
                 canvas->chat.is_private ? tr(language, "New game")
                                         : tr(language, "Dominoes! Who is playing?"));
    screen_line(screen, "%s", rule_words_summary(&game->match.rules, language).text);
    list_seats(canvas);
    queueing_words(canvas);
    screen_gap(screen);
    if (canvas->chat.is_private) {
        screen_say(screen,
                   N_("Choose the game, its length and how well the robots play. Then tap Deal."));
    } else {
        const Rules *rules = &game->match.rules;
        screen_say(screen, rules_have_partners(rules)
                               ? N_("Same colour, same team. Tap a number to change seats.")
                               : GAME_WORDS[rules->game].seating);
        screen_say(screen, GAME_WORDS[rules->game].dealing);
    }
    if (!canvas->chat.is_private)
        seat_buttons(canvas);
    queueing_buttons(canvas);
    choice_buttons(canvas);
    screen_row(screen);
    screen_button(screen, tr(language, "House rules"), ACTION(PAGE_HOUSE_RULES, .key = game->key));
    screen_button(screen, tr(language, "Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
        true;
    screen->makes_sound = !canvas->chat.is_private;
}
