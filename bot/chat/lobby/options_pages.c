#include "bot/chat/lobby/options_pages.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/lobby/lobby_screen.h"
#include "bot/chat/lobby/rule_choice.h"
#include "bot/match/chairs.h"

static bool may_add_robot(const GameView *game)
{
    const GameSpec *spec = rules_game(&game->match.rules);
    return spec->takes_robots && lobby_seats_to_deal(game) < spec->most_seats;
}

void render_options(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    part_place(canvas);
    screen_title(screen, "%s", tr(language, "Options"));
    screen_line(screen, "%s", lobby_summary(canvas).text);
    rule_choice_buttons(canvas, &game->match.rules, ACTION(PAGE_GAME, .key = game->key),
                        ACTION(PAGE_LENGTH, .key = game->key));
    if (lobby_robots_to_deal(game) || may_add_robot(game))
        screen_button(screen, tr(language, "Robots"), ACTION(PAGE_ROBOTS, .key = game->key));
    screen_button(screen, tr(language, "House rules"), ACTION(PAGE_HOUSE_RULES, .key = game->key));
    if (!canvas->on_web)
        screen_row_button(screen, tr(language, "Close the table"),
                          ACTION(PAGE_STOP, .key = game->key));
    screen_row(screen);
    /* In a group, others may still be joining. */
    if (canvas->chat.is_private)
        part_button(canvas, "▶️", N_("Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
            true;
    screen_way_back(screen, tr(language, "Done"), ACTION(VERB_CLOSE));
}

static RuleChoice choice_of(const GameView *game)
{
    return (RuleChoice){.rules = game->match.rules,
                        .people = chairs_people(game->chairs),
                        .rule = ACTION(VERB_RULE, .key = game->key),
                        .target = ACTION(VERB_TARGET, .key = game->key),
                        .back = ACTION(PAGE_OPTIONS, .key = game->key)};
}

void render_game(Canvas *canvas)
{
    RuleChoice choice = choice_of(&canvas->game);
    rule_choice_of_game(canvas, &choice);
}

void render_length(Canvas *canvas)
{
    RuleChoice choice = choice_of(&canvas->game);
    rule_choice_of_length(canvas, &choice);
}

void render_robots(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const GameSpec *spec = rules_game(&game->match.rules);
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int robots = lobby_robots_to_deal(game);
    int seats = lobby_seats_to_deal(game);
    screen_title(screen, tr(language, "Robots: %d"), robots);
    if (robots)
        screen_say(screen, N_("How well shall they play?"));
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT && robots; level++)
        screen_choice(screen, rule_words_level(level, language), game->level == level,
                      ACTION(VERB_LEVEL, .key = game->key, .level = (int)level));
    screen_row(screen);
    if (may_add_robot(game))
        screen_button(screen, tr(language, "Add a robot"),
                      ACTION(VERB_ROBOTS, .key = game->key, .robots = robots + 1));
    /* The last robot of someone alone goes back to being only needed. */
    if (spec->takes_robots && robots > 0 && seats > spec->fewest_seats)
        screen_button(screen, tr(language, "Remove a robot"),
                      ACTION(VERB_ROBOTS, .key = game->key,
                             .robots = seats - 1 > spec->fewest_seats ? robots - 1 : 0));
    screen_back_and_close(screen, ACTION(PAGE_OPTIONS, .key = game->key));
}
