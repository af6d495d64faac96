#include "bot/chat/lobby/rules_pages.h"

#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/match/lobby.h"

static bool applies(const Rules *rules, Rule rule)
{
    return game_has_rule(rules->game, rule) &&
           (rule != RULE_COUNT || rules->scoring == SCORING_PIPS);
}

static void list_rules(Canvas *canvas, const Rules *rules, bool manners)
{
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule) && (MANNERS >> rule & 1) == manners)
            screen_line(canvas->screen, "• %s", rule_words_sentence(rules, rule, canvas->language));
    }
}

static void explain(Canvas *canvas, const Rules *rules)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const GameWords *words = &GAME_WORDS[rules->game];
    screen_title(screen, "%s", rule_words_summary(rules, language).text);
    screen_gap(screen);
    screen_line(screen, "• %s", tr(language, words->deal));
    screen_line(screen, "• %s", tr(language, words->turn));
    for (size_t i = 0; i < G_N_ELEMENTS(words->more) && words->more[i]; i++)
        screen_line(screen, "• %s", tr(language, words->more[i]));
    list_rules(canvas, rules, false);
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++) {
        if (rules->bonuses[bonus])
            screen_line(screen, "• %s", rule_words_bonus_sentence(rules, bonus, language).text);
    }
    list_rules(canvas, rules, true);
    if (rules->scoring == SCORING_SIX_LOVE || rules_single_game(rules))
        return;
    if (rules->target == ONE_ROUND && rules_score_in_play(rules))
        screen_line(
            screen, "• %s",
            tr(language,
               "The most points after one round win the match. After a void round, play goes on."));
    else if (rules->target == ONE_ROUND)
        screen_line(screen, "• %s",
                    tr(language, "One round decides the match. A void round is played again."));
    else if (rules_score_in_play(rules))
        screen_line(
            screen, "• %s",
            phrase(tr(language,
                      "The first to reach %d wins the match, even in the middle of a round."),
                   rules->target)
                .text);
    else
        screen_line(
            screen, "• %s",
            phrase(tr(language, "The first to reach %d wins the match."), rules->target).text);
}

void render_rules(Canvas *canvas)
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
                  action_with_word(ACTION(VERB_RULE, .key = canvas->game.key), setting.text));
}

static void bonus_buttons(Canvas *canvas)
{
    const Rules *rules = &canvas->game.match.rules;
    if (!rules_game(rules)->has_bonuses || rules->scoring != SCORING_PIPS)
        return;
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++) {
        Phrase setting =
            phrase("%s=%d", BONUS_SPELLINGS[bonus], rules->bonuses[bonus] ? 0 : USUAL_BONUS);
        screen_row(canvas->screen);
        screen_button(canvas->screen, rule_words_bonus_label(rules, bonus, canvas->language).text,
                      action_with_word(ACTION(VERB_RULE, .key = canvas->game.key), setting.text));
    }
}

void render_house_rules(Canvas *canvas)
{
    static const int TARGETS[] = {30, 50, 100, 150, 200, 500};
    const GameView *game = &canvas->game;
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
                      action_with_word(ACTION(VERB_RULE, .key = game->key), PRESETS[preset].name));
    }
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule))
            rule_button(canvas, rule);
    }
    bonus_buttons(canvas);
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS) && rules->scoring == SCORING_PIPS; i++) {
        if (i % 3 == 0)
            screen_row(screen);
        screen_choice(screen, rule_words_target(TARGETS[i], canvas->language).text,
                      rules->target == TARGETS[i],
                      ACTION(VERB_TARGET, .key = game->key, .points = TARGETS[i]));
    }
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
