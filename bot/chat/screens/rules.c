/* This table's rules in plain words, and the page where they are chosen. */
#include "bot/chat/lobby.h"
#include "bot/chat/screens/rule_words.h"
#include "bot/chat/screens/screens.h"

static bool applies(const Rules *rules, Rule rule)
{
    if (rules->game == GAME_DRAW || rule == RULE_STOCK || rule == RULE_GAME)
        return rules->game == GAME_DRAW && rule == RULE_STOCK;
    return rule != RULE_COUNT || rules->scoring == SCORING_PIPS;
}

static void explain(Canvas *canvas, const Rules *rules)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", rule_words_summary(rules, language).text);
    screen_gap(screen);
    if (rules->game == GAME_DRAW) {
        screen_line(
            screen, "• %s",
            tr(language,
               "Each plays alone, with seven tiles. The rest are the stock, and one of them starts the line."));
        screen_line(
            screen, "• %s",
            tr(language,
               "In turn, play a tile that matches an open end. With none that fits, you draw until one does: I do that for you."));
    } else {
        screen_line(screen, "• %s", tr(language, "Two teams of two, with seven tiles each."));
        screen_line(
            screen, "• %s",
            tr(language,
               "In turn, play a tile that matches an open end. With none that fits, you pass (tiaret): I do that for you."));
    }
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule))
            screen_line(screen, "• %s", rule_words_sentence(rules, rule, language));
    }
    if (rules->scoring == SCORING_SIX_LOVE || rules_single_game(rules))
        return;
    if (rules->target == ONE_ROUND)
        screen_line(screen, "• %s",
                    tr(language, "One round decides the match. A void round is played again."));
    else
        screen_line(
            screen, "• %s",
            phrase(tr(language, "The first to reach %d wins the match."), rules->target).text);
}

void draw_rules(Canvas *canvas)
{
    Rules rules = canvas->game.id ? canvas->game.match.rules : lobby_usual_rules(&canvas->chat);
    explain(canvas, &rules);
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}

/* A tap moves the rule on to its next value. */
static void rule_button(Canvas *canvas, Rule rule)
{
    const Rules *rules = &canvas->game.match.rules;
    const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
    const char *next = spelling->values[rules_get(rules, rule) + 1];
    Phrase setting = phrase("%s=%s", spelling->name, next ? next : spelling->values[0]);
    screen_row(canvas->screen);
    screen_button(canvas->screen, rule_words_label(rules, rule, canvas->language),
                  action_with_word(ACTION(VERB_RULE, canvas->game.key), setting.text));
}

void draw_house_rules(Canvas *canvas)
{
    static const int TARGETS[] = {30, 50, 100, 150, 200, 500};
    const Game *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    Screen *screen = canvas->screen;
    explain(canvas, rules);
    screen_gap(screen);
    screen_say(screen, N_("Pick a game, or tap a rule to change it."));

    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        if (preset % 2 == 0)
            screen_row(screen);
        screen_choice(screen, rule_words_preset(preset, canvas->language),
                      rules_preset(rules) == preset,
                      action_with_word(ACTION(VERB_RULE, game->key), PRESETS[preset].name));
    }
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule))
            rule_button(canvas, rule);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS) && rules->scoring == SCORING_PIPS; i++) {
        if (i % 3 == 0)
            screen_row(screen);
        screen_choice(screen, rule_words_target(TARGETS[i], canvas->language).text,
                      rules->target == TARGETS[i], ACTION(VERB_TARGET, game->key, {TARGETS[i]}));
    }
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
