#include "bot/chat/lobby/rule_choice.h"

#include "bot/chat/common/words/rule_words.h"

static bool suits(const RuleChoice *choice, const Rules *rules)
{
    Rules seated = rules_at_table(rules, MAX_SEATS);
    return choice->people <= rules_max_seats(rules) &&
           (!choice->needs_partners || rules_have_partners(&seated));
}

void rule_choice_of_game(Canvas *canvas, const RuleChoice *choice)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool lists_variants = canvas->page.step != 0;
    screen_title(screen, "%s", tr(language, "Which game?"));
    for (int preset = 0, shown = 0; preset < PRESET_TOTAL; preset++) {
        const Rules *rules = &PRESETS[preset].rules;
        bool is_variant = (PresetId)preset != rules_usual_preset(rules->game);
        if (is_variant != lists_variants || !suits(choice, rules))
            continue;
        if (shown++ % 2 == 0)
            screen_row(screen);
        screen_choice(screen, rule_words_preset((PresetId)preset, language),
                      rules_preset(&choice->rules) == (PresetId)preset,
                      action_with_word(choice->rule, PRESETS[preset].name));
    }
    Action other = canvas->page;
    other.step = !lists_variants;
    if (!lists_variants)
        screen_row_button(screen, tr(language, "Other games for partners"), other);
    screen_back_and_close(screen, lists_variants ? other : choice->back);
}

void rule_choice_of_length(Canvas *canvas, const RuleChoice *choice)
{
    static const int TARGETS[] = {ONE_ROUND, 30, 50, 100, 150, 200, 500};
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "How long a match?"));
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        Rules tried = choice->rules;
        Action action = choice->target;
        action.points = TARGETS[i];
        if (i % 3 == 1)
            screen_row(screen);
        if (rules_choose_target(&tried, TARGETS[i]) == RULES_OK)
            screen_choice(screen, rule_words_target(TARGETS[i], canvas->language).text,
                          choice->rules.target == TARGETS[i], action);
    }
    bool plays_on = choice->rules.stock == STOCK_PLAY_ON;
    if (game_has_rule(choice->rules.game, RULE_STOCK))
        screen_switch(
            screen, tr(canvas->language, "Play on when the stock is out"), plays_on,
            action_with_word(choice->rule,
                             plays_on ? "stock=ends"
                                      : phrase("stock=play-on,%d", choice->rules.target).text));
    screen_back_and_close(screen, choice->back);
}

void rule_choice_buttons(Canvas *canvas, const Rules *rules, Action game, Action length)
{
    const Language *language = canvas->language;
    screen_row_button(canvas->screen,
                      phrase(tr(language, "Game: %s"), rule_words_game(rules, language)).text,
                      game);
    if (rules->scoring == SCORING_PIPS)
        screen_row_button(
            canvas->screen,
            phrase(tr(language, "Length: %s"), rule_words_length(rules, language).text).text,
            length);
}
