#include "bot/chat/lobby/rules_pages.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/match/chairs.h"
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
    bool is_choosing = canvas->page.key && canvas->game.stage == STAGE_LOBBY &&
                       chairs_hold(canvas->game.chairs, canvas->viewer.id);
    screen_back_and_close(canvas->screen, is_choosing
                                              ? ACTION(PAGE_HOUSE_RULES, .key = canvas->game.key)
                                              : part_way_home(canvas));
}

/* The pages of House rules. Buttons carry them by number. */
typedef enum { ABOUT_MANNERS, ABOUT_SCORING, ABOUT_PLAY, TOPIC_COUNT } Topic;

static Topic topic_of(Rule rule)
{
    if (MANNERS >> rule & 1)
        return ABOUT_MANNERS;
    return rule == RULE_SCORING || rule == RULE_COUNT || rule == RULE_BLOCK ? ABOUT_SCORING
                                                                            : ABOUT_PLAY;
}

static bool has_topic(const Rules *rules, Topic topic)
{
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule) && topic_of(rule) == topic)
            return true;
    }
    return false;
}

/* Only if the other rules allow it. */
static void setting_button(Canvas *canvas, const char *label, const char *setting)
{
    Rules tried = canvas->game.match.rules;
    if (rules_parse(&tried, setting) == RULES_OK)
        screen_row_button(canvas->screen, label,
                          action_with_word(ACTION(VERB_RULE, .key = canvas->game.key), setting));
}

/* A tap moves the rule on to its next value. */
static void offer_rule(Canvas *canvas, Rule rule)
{
    const Rules *rules = &canvas->game.match.rules;
    const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
    const char *next = spelling->values[rules_get(rules, rule) + 1];
    screen_line(canvas->screen, "• %s", rule_words_sentence(rules, rule, canvas->language));
    setting_button(canvas, rule_words_label(rules, rule, canvas->language),
                   phrase("%s=%s", spelling->name, next ? next : spelling->values[0]).text);
}

static void offer_bonus(Canvas *canvas, Bonus bonus)
{
    const Rules *rules = &canvas->game.match.rules;
    if (rules->bonuses[bonus])
        screen_line(canvas->screen, "• %s",
                    rule_words_bonus_sentence(rules, bonus, canvas->language).text);
    setting_button(
        canvas, rule_words_bonus_label(rules, bonus, canvas->language).text,
        phrase("%s=%d", BONUS_SPELLINGS[bonus], rules->bonuses[bonus] ? 0 : USUAL_BONUS).text);
}

void render_house_rules(Canvas *canvas)
{
    static const char *const TITLES[TOPIC_COUNT] = {N_("House rules"), N_("How it is scored"),
                                                    N_("How it is played")};
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    Screen *screen = canvas->screen;
    Topic topic = canvas->page.step < TOPIC_COUNT ? (Topic)canvas->page.step : ABOUT_MANNERS;
    screen_title(screen, "%s", tr(canvas->language, TITLES[topic]));
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (applies(rules, rule) && topic_of(rule) == topic)
            offer_rule(canvas, rule);
    }
    for (Bonus bonus = 0; topic == ABOUT_SCORING && bonus < BONUS_COUNT; bonus++)
        offer_bonus(canvas, bonus);
    screen_gap(screen);
    screen_say(screen, N_("Tap a rule to change it."));
    for (Topic other = ABOUT_SCORING; topic == ABOUT_MANNERS && other < TOPIC_COUNT; other++) {
        if (has_topic(rules, other))
            screen_row_button(screen, phrase("%s…", tr(canvas->language, TITLES[other])).text,
                              ACTION(PAGE_HOUSE_RULES, .key = game->key, .step = (int)other));
    }
    if (topic == ABOUT_MANNERS)
        screen_row_button(screen, tr(canvas->language, "Read all the rules"),
                          ACTION(PAGE_RULES, .key = game->key));
    screen_back_and_close(
        screen, ACTION(topic == ABOUT_MANNERS ? PAGE_OPTIONS : PAGE_HOUSE_RULES, .key = game->key));
}
