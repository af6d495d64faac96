#include "core/rules.h"

#include "core/text_buffer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const RuleSpelling RULE_SPELLINGS[RULE_TOTAL] = {
    [RULE_GAME] = {"game", {"partnership", "draw", "block", "fives"}},
    [RULE_SCORING] = {"scoring", {"pips", "six-love"}},
    [RULE_BLOCK] = {"block", {"player", "team"}},
    [RULE_COUNT] = {"count", {"opponents", "all"}},
    [RULE_LEAD] = {"lead", {"winners", "rotate", "double-six"}},
    [RULE_REDEAL] = {"redeal", {"5", "6", "never"}},
    [RULE_STOCK] = {"stock", {"ends", "play-on"}},
    [RULE_UNDO] = {"undo", {"on", "off"}},
    [RULE_SPINNER] = {"spinner", {"first", "none"}},
    [RULE_HINTS] = {"hints", {"off", "on"}},
};

const char *const BONUS_SPELLINGS[BONUS_COUNT] = {"capicua", "all-pass"};

const Preset PRESETS[PRESET_TOTAL] = {
    [PRESET_PARTNERSHIP] = {"partnership", {.target = DEFAULT_TARGET}},
    [PRESET_LATIN] = {"latin",
                      {.target = DEFAULT_TARGET,
                       .block = BLOCK_TEAM,
                       .lead = LEAD_ROTATE,
                       .redeal = REDEAL_NEVER}},
    [PRESET_ALL_PIPS] =
        {"all-pips",
         {.target = 200, .block = BLOCK_TEAM, .count = COUNT_ALL, .redeal = REDEAL_NEVER}},
    [PRESET_SIX_LOVE] =
        {"six-love", {.target = SIX_LOVE_RUN, .scoring = SCORING_SIX_LOVE, .redeal = REDEAL_NEVER}},
    [PRESET_DRAW] = {"draw", {.game = GAME_DRAW, .target = ONE_ROUND, .redeal = REDEAL_NEVER}},
    [PRESET_BLOCK] = {"block",
                      {.game = GAME_BLOCK, .target = DEFAULT_TARGET, .redeal = REDEAL_NEVER}},
    [PRESET_FIVES] = {"fives", {.game = GAME_FIVES, .target = 150, .redeal = REDEAL_NEVER}},
    [PRESET_DOMINICAN] = {"dominican",
                          {.target = 200,
                           .count = COUNT_ALL,
                           .redeal = REDEAL_NEVER,
                           .bonuses = {USUAL_BONUS, USUAL_BONUS}}},
};

PresetId rules_usual_preset(GameKind game)
{
    PresetId preset = 0;
    while (preset + 1 < PRESET_TOTAL && PRESETS[preset].rules.game != game)
        preset++;
    return preset;
}

/* A rule that the game lets nobody choose stays as it usually is. */
static RulesError check_choices(const Rules *rules)
{
    const Rules *usual = &PRESETS[rules_usual_preset(rules->game)].rules;
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        if (!game_has_rule(rules->game, rule) && rules_get(rules, rule) != rules_get(usual, rule))
            return rule == RULE_STOCK     ? RULES_ONLY_FOR_DRAW
                   : rule == RULE_SPINNER ? RULES_ONLY_FOR_FIVES
                                          : RULES_ONLY_FOR_PARTNERS;
    }
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++) {
        if (rules->bonuses[bonus] < 0 || rules->bonuses[bonus] > MAX_BONUS)
            return RULES_BONUS_OUT_OF_RANGE;
    }
    return rules_have_bonuses(rules) && !rules_game(rules)->has_bonuses ? RULES_ONLY_FOR_PARTNERS
                                                                        : RULES_OK;
}

RulesError rules_check(const Rules *rules)
{
    if (rules->target < ONE_ROUND || rules->target > MAX_TARGET)
        return RULES_TARGET_OUT_OF_RANGE;
    RulesError error = check_choices(rules);
    if (error != RULES_OK)
        return error;
    if (rules_single_game(rules) && rules->target != ONE_ROUND)
        return RULES_SINGLE_GAME_HAS_NO_TARGET;
    if (rules->scoring == SCORING_SIX_LOVE && rules->target != SIX_LOVE_RUN)
        return RULES_SIX_LOVE_HAS_NO_TARGET;
    if (rules->scoring == SCORING_SIX_LOVE && rules->count != COUNT_OPPONENTS)
        return RULES_SIX_LOVE_COUNTS_NO_PIPS;
    if (rules->scoring == SCORING_SIX_LOVE && rules_have_bonuses(rules))
        return RULES_SIX_LOVE_HAS_NO_BONUS;
    return RULES_OK;
}

int rules_get(const Rules *rules, Rule rule)
{
    const unsigned values[RULE_TOTAL] = {
        [RULE_GAME] = rules->game,       [RULE_SCORING] = rules->scoring,
        [RULE_BLOCK] = rules->block,     [RULE_COUNT] = rules->count,
        [RULE_LEAD] = rules->lead,       [RULE_REDEAL] = rules->redeal,
        [RULE_STOCK] = rules->stock,     [RULE_UNDO] = rules->undo,
        [RULE_SPINNER] = rules->spinner, [RULE_HINTS] = rules->hints,
    };
    return (int)values[rule];
}

/* What someone asked for. The rest follows from it, or stays as it was. */
enum { NOT_ASKED = -1 };
typedef struct {
    int preset;
    int target;
    int values[RULE_TOTAL];
    int bonuses[BONUS_COUNT];
} RuleChoices;

static RuleChoices no_choices(void)
{
    RuleChoices choices = {
        .preset = NOT_ASKED, .target = NOT_ASKED, .bonuses = {NOT_ASKED, NOT_ASKED}};
    for (Rule rule = 0; rule < RULE_TOTAL; rule++)
        choices.values[rule] = NOT_ASKED;
    return choices;
}

static Rules starting_point(const Rules *rules, const RuleChoices *choices)
{
    if (choices->preset != NOT_ASKED)
        rules = &PRESETS[choices->preset].rules;
    int game = choices->values[RULE_GAME];
    if (game != NOT_ASKED && game != (int)rules->game)
        return PRESETS[rules_usual_preset((GameKind)game)].rules;
    return *rules;
}

static unsigned chosen_value(const Rules *rules, const RuleChoices *choices, Rule rule)
{
    return (unsigned)(choices->values[rule] == NOT_ASKED ? rules_get(rules, rule)
                                                         : choices->values[rule]);
}

static RulesError apply_choices(Rules *rules, const RuleChoices *choices)
{
    const Rules base = starting_point(rules, choices);
    Rules chosen = {
        .game = base.game,
        .target = base.target,
        .scoring = chosen_value(&base, choices, RULE_SCORING),
        .block = chosen_value(&base, choices, RULE_BLOCK),
        .count = chosen_value(&base, choices, RULE_COUNT),
        .lead = chosen_value(&base, choices, RULE_LEAD),
        .redeal = chosen_value(&base, choices, RULE_REDEAL),
        .stock = chosen_value(&base, choices, RULE_STOCK),
        .undo = chosen_value(rules, choices, RULE_UNDO), /* manners outlast a change of game */
        .hints = chosen_value(rules, choices, RULE_HINTS),
        .spinner = chosen_value(&base, choices, RULE_SPINNER),
        .pairs = base.game == rules->game ? rules->pairs : 0,
    };
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        chosen.bonuses[bonus] =
            choices->bonuses[bonus] == NOT_ASKED ? base.bonuses[bonus] : choices->bonuses[bonus];
    if (choices->target != NOT_ASKED) {
        chosen.target = choices->target;
        if (game_has_rule(chosen.game, RULE_STOCK) && choices->values[RULE_STOCK] == NOT_ASKED)
            chosen.stock = chosen.target == ONE_ROUND ? STOCK_ENDS : STOCK_PLAY_ON;
    } else if (chosen.scoring != base.scoring) {
        chosen.target = chosen.scoring == SCORING_SIX_LOVE ? SIX_LOVE_RUN : DEFAULT_TARGET;
    } else if (chosen.stock != base.stock) {
        chosen.target = chosen.stock == STOCK_ENDS ? ONE_ROUND : DEFAULT_TARGET;
    }
    RulesError error = rules_check(&chosen);
    if (error == RULES_OK)
        *rules = chosen;
    return error;
}

RulesError rules_choose(Rules *rules, Rule rule, int value)
{
    if (rule >= RULE_TOTAL || value < 0 || value >= MAX_RULE_VALUES ||
        !RULE_SPELLINGS[rule].values[value])
        return RULES_UNKNOWN_WORD;
    RuleChoices choices = no_choices();
    choices.values[rule] = value;
    return apply_choices(rules, &choices);
}

RulesError rules_choose_target(Rules *rules, int target)
{
    if (target < ONE_ROUND)
        return RULES_TARGET_OUT_OF_RANGE;
    RuleChoices choices = no_choices();
    choices.target = target;
    return apply_choices(rules, &choices);
}

RulesError rules_choose_bonus(Rules *rules, Bonus bonus, int points)
{
    if (bonus >= BONUS_COUNT)
        return RULES_UNKNOWN_WORD;
    if (points < 0)
        return RULES_BONUS_OUT_OF_RANGE;
    RuleChoices choices = no_choices();
    choices.bonuses[bonus] = points;
    return apply_choices(rules, &choices);
}

static RulesError read_bonus(RuleChoices *choices, Bonus bonus, const char *word)
{
    char *end = NULL;
    long points = strtol(word, &end, 10);
    if (end == word || *end || points < 0 || points > MAX_BONUS)
        return RULES_BONUS_OUT_OF_RANGE;
    choices->bonuses[bonus] = (int)points;
    return RULES_OK;
}

static RulesError read_target(RuleChoices *choices, const char *word)
{
    char *end = NULL;
    long target = strtol(word, &end, 10);
    if (end == word || *end)
        return RULES_UNKNOWN_WORD;
    if (target < ONE_ROUND || target > MAX_TARGET)
        return RULES_TARGET_OUT_OF_RANGE;
    choices->target = (int)target;
    return RULES_OK;
}

static RulesError read_setting(RuleChoices *choices, const char *name, const char *value)
{
    if (strcmp(name, "target") == 0)
        return read_target(choices, value);
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++) {
        if (strcmp(name, BONUS_SPELLINGS[bonus]) == 0)
            return read_bonus(choices, bonus, value);
    }
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
        for (int i = 0; spelling->values[i]; i++) {
            if (strcmp(name, spelling->name) == 0 && strcmp(value, spelling->values[i]) == 0) {
                choices->values[rule] = i;
                return RULES_OK;
            }
        }
    }
    return RULES_UNKNOWN_WORD;
}

static RulesError read_word(RuleChoices *choices, char *word)
{
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        return read_setting(choices, word, equals + 1);
    }
    for (int preset = 0; preset < PRESET_TOTAL; preset++) {
        if (strcmp(word, PRESETS[preset].name) == 0) {
            choices->preset = preset;
            return RULES_OK;
        }
    }
    return read_target(choices, word);
}

RulesError rules_parse(Rules *rules, const char *words)
{
    static const char SPACES[] = " \t\r\n,";
    RuleChoices choices = no_choices();
    for (words += strspn(words, SPACES); *words; words += strspn(words, SPACES)) {
        char word[32] = {0};
        size_t length = strcspn(words, SPACES);
        if (length >= sizeof word)
            return RULES_UNKNOWN_WORD;
        for (size_t i = 0; i < length; i++)
            word[i] = (char)tolower((unsigned char)*words++);
        RulesError error = read_word(&choices, word);
        if (error != RULES_OK)
            return error;
    }
    return apply_choices(rules, &choices);
}

RulesText rules_spell(const Rules *rules)
{
    RulesText text;
    TextBuffer out = text_buffer_on(text.text, sizeof text.text);
    text_buffer_add(&out, "target=%d", rules->target);
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
        text_buffer_add(&out, " %s=%s", spelling->name, spelling->values[rules_get(rules, rule)]);
    }
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        text_buffer_add(&out, " %s=%d", BONUS_SPELLINGS[bonus], rules->bonuses[bonus]);
    return text;
}

PresetId rules_preset(const Rules *rules)
{
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        Rule rule = 0;
        while (rule < RULE_TOTAL &&
               (MANNERS >> rule & 1 ||
                rules_get(rules, rule) == rules_get(&PRESETS[preset].rules, rule)))
            rule++;
        if (rule == RULE_TOTAL &&
            memcmp(rules->bonuses, PRESETS[preset].rules.bonuses, sizeof rules->bonuses) == 0)
            return preset;
    }
    return PRESET_TOTAL;
}
