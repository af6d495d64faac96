#include "bot/chat/lobby/lobby_screen.h"

#include "bot/chat/common/game_words.h"
#include "bot/chat/common/rule_words.h"
#include "bot/match/chairs.h"

static void list_seats(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const char *empty = canvas->chat.is_private ? N_("Robot") : N_("free seat");
    int seats =
        canvas->chat.is_private ? rules_seats_for(&game->match.rules, 1) : game->match.seats;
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
    static const int TARGETS[] = {ONE_ROUND, 50, DEFAULT_TARGET};
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;

    screen_row(screen);
    for (GameKind kind = 0; kind < GAME_COUNT; kind++) {
        Phrase choice = phrase("game=%s", RULE_SPELLINGS[RULE_GAME].values[kind]);
        screen_choice(screen, rule_words_preset(rules_usual_preset(kind), language),
                      rules->game == kind,
                      action_with_word(ACTION(VERB_RULE, .key = game->key), choice.text));
    }
    screen_row(screen);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS) && rules->scoring == SCORING_PIPS; i++)
        screen_choice(screen, rule_words_target(TARGETS[i], language).text,
                      rules->target == TARGETS[i],
                      ACTION(VERB_TARGET, .key = game->key, .points = TARGETS[i]));

    screen_row(screen);
    bool has_robots = chairs_people(game->chairs) < rules_game(rules)->fewest_seats;
    for (CpuLevel level = 0; level < CPU_LEVEL_COUNT && has_robots; level++)
        screen_choice(screen, rule_words_level(level, language), game->level == level,
                      ACTION(VERB_LEVEL, .key = game->key, .level = (int)level));
}

void render_lobby(Canvas *canvas)
{
    const GameView *game = &canvas->game;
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
    } else {
        screen_say(screen, GAME_WORDS[game->match.rules.game].seating);
        screen_say(screen, GAME_WORDS[game->match.rules.game].dealing);
    }
    if (!canvas->chat.is_private)
        seat_buttons(canvas);
    choice_buttons(canvas);
    screen_row(screen);
    screen_button(screen, tr(language, "House rules"), ACTION(PAGE_HOUSE_RULES, .key = game->key));
    screen_button(screen, tr(language, "Deal"), ACTION(VERB_DEAL, .key = game->key))->stands_out =
        true;
    screen->makes_sound = !canvas->chat.is_private;
}
