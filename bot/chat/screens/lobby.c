/* The table before the deal. */
#include "bot/chat/screens/rule_words.h"
#include "bot/chat/screens/screens.h"

static void list_seats(Canvas *canvas)
{
    const Game *game = &canvas->game;
    const char *empty = canvas->chat.is_private ? N_("Robot") : N_("free seat");
    int seats =
        canvas->chat.is_private && game->match.rules.game == GAME_DRAW ? 2 : game->match.seats;
    screen_gap(canvas->screen);
    for (Seat seat = 0; seat < seats; seat++) {
        const char *name = game->chairs[seat].player ? canvas->roster.seat_names[seat].text
                                                     : tr(canvas->language, empty);
        screen_line(canvas->screen, "%s %d · %s",
                    roster_colour(rules_side_of(&game->match.rules, seat)), seat + 1, name);
    }
    screen_gap(canvas->screen);
}

static void seat_buttons(Canvas *canvas)
{
    const Game *game = &canvas->game;
    Screen *screen = canvas->screen;
    screen_button(screen, tr(canvas->language, "Join"), ACTION(VERB_JOIN, game->key))->stands_out =
        true;
    screen_button(screen, tr(canvas->language, "Leave"), ACTION(VERB_LEAVE, game->key));
    if (game->match.rules.game == GAME_DRAW)
        return;
    screen_row(screen);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Phrase label =
            phrase("%s %d", roster_colour(rules_side_of(&game->match.rules, seat)), seat + 1);
        screen_button(screen, label.text, ACTION(VERB_SIT, game->key, {seat}));
    }
}

static void choice_buttons(Canvas *canvas)
{
    static const int TARGETS[] = {ONE_ROUND, 50, DEFAULT_TARGET};
    const Game *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;

    screen_row(screen);
    screen_choice(screen, tr(language, "Partners"), rules->game == GAME_PARTNERSHIP,
                  action_with_word(ACTION(VERB_RULE, game->key), "game=partnership"));
    screen_choice(screen, tr(language, "Draw game"), rules->game == GAME_DRAW,
                  action_with_word(ACTION(VERB_RULE, game->key), "game=draw"));
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS) && rules->scoring == SCORING_PIPS; i++)
        screen_choice(screen, rule_words_target(TARGETS[i], language).text,
                      rules->target == TARGETS[i], ACTION(VERB_TARGET, game->key, {TARGETS[i]}));

    screen_row(screen);
    bool has_robots = roster_people(game) < (rules->game == GAME_DRAW ? 2 : MAX_SEATS);
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT && has_robots; level++)
        screen_choice(screen, rule_words_level(level, language), game->level == level,
                      ACTION(VERB_LEVEL, game->key, {(int)level}));
}

void draw_lobby(Canvas *canvas)
{
    const Game *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;

    screen_title(screen, "%s",
                 canvas->chat.is_private ? tr(language, "New game")
                                         : tr(language, "Dominoes! Who is playing?"));
    screen_line(screen, "%s", rule_words_summary(&game->match.rules, language).text);
    list_seats(canvas);
    if (canvas->chat.is_private) {
        screen_say(screen,
                   N_("Choose the game, its length and how well the robots play. Then tap Deal."));
    } else if (game->match.rules.game == GAME_DRAW) {
        screen_say(screen, N_("For two or three. Someone alone plays against a robot."));
        screen_say(screen, N_("Tap Deal when everyone is in."));
    } else {
        screen_say(screen, N_("Same colour, same team. Tap a number to change seats."));
        screen_say(screen, N_("Tap Deal when everyone is in. Robots take the free seats."));
    }
    if (!canvas->chat.is_private)
        seat_buttons(canvas);
    choice_buttons(canvas);
    screen_row(screen);
    screen_button(screen, tr(language, "House rules"), ACTION(PAGE_HOUSE_RULES, game->key));
    screen_button(screen, tr(language, "Deal"), ACTION(VERB_DEAL, game->key))->stands_out = true;
    screen->makes_sound = !canvas->chat.is_private;
}
