#include "core/rules.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const RuleSpelling RULE_SPELLINGS[RULE_TOTAL] = {
    [RULE_GAME] = {"game", {"partnership", "draw"}},
    [RULE_SCORING] = {"scoring", {"pips", "six-love"}},
    [RULE_BLOCK] = {"block", {"player", "team"}},
    [RULE_COUNT] = {"count", {"opponents", "all"}},
    [RULE_LEAD] = {"lead", {"winners", "rotate", "double-six"}},
    [RULE_REDEAL] = {"redeal", {"5", "6", "never"}},
    [RULE_STOCK] = {"stock", {"ends", "play-on"}},
};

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
};

static RulesError check_draw(const Rules *rules)
{
    if (rules->scoring != SCORING_PIPS || rules->block != BLOCK_PLAYER ||
        rules->count != COUNT_OPPONENTS || rules->lead != LEAD_WINNERS ||
        rules->redeal != REDEAL_NEVER)
        return RULES_ONLY_FOR_PARTNERS;
    if (rules->stock == STOCK_ENDS && rules->target != ONE_ROUND)
        return RULES_SINGLE_GAME_HAS_NO_TARGET;
    return RULES_OK;
}

RulesError rules_check(const Rules *rules)
{
    if (rules->target < ONE_ROUND || rules->target > MAX_TARGET)
        return RULES_TARGET_OUT_OF_RANGE;
    if (rules->game == GAME_DRAW)
        return check_draw(rules);
    if (rules->stock != STOCK_ENDS)
        return RULES_ONLY_FOR_DRAW;
    if (rules->scoring == SCORING_SIX_LOVE && rules->target != SIX_LOVE_RUN)
        return RULES_SIX_LOVE_HAS_NO_TARGET;
    if (rules->scoring == SCORING_SIX_LOVE && rules->count != COUNT_OPPONENTS)
        return RULES_SIX_LOVE_COUNTS_NO_PIPS;
    return RULES_OK;
}

int rules_get(const Rules *rules, Rule rule)
{
    const unsigned values[RULE_TOTAL] = {
        [RULE_GAME] = rules->game,   [RULE_SCORING] = rules->scoring, [RULE_BLOCK] = rules->block,
        [RULE_COUNT] = rules->count, [RULE_LEAD] = rules->lead,       [RULE_REDEAL] = rules->redeal,
        [RULE_STOCK] = rules->stock,
    };
    return (int)values[rule];
}

/* What someone asked for. The rest follows from it, or stays as it was. */
enum { NOT_ASKED = -1 };
typedef struct {
    int preset;
    int target;
    int values[RULE_TOTAL];
} Wishes;

static Wishes no_wishes(void)
{
    Wishes wishes = {.preset = NOT_ASKED, .target = NOT_ASKED};
    for (Rule rule = 0; rule < RULE_TOTAL; rule++)
        wishes.values[rule] = NOT_ASKED;
    return wishes;
}

static Rules starting_point(const Rules *rules, const Wishes *wishes)
{
    if (wishes->preset != NOT_ASKED)
        rules = &PRESETS[wishes->preset].rules;
    int game = wishes->values[RULE_GAME];
    if (game != NOT_ASKED && game != (int)rules->game)
        return PRESETS[game == GAME_DRAW ? PRESET_DRAW : PRESET_PARTNERSHIP].rules;
    return *rules;
}

static unsigned wished(const Rules *rules, const Wishes *wishes, Rule rule)
{
    return (unsigned)(wishes->values[rule] == NOT_ASKED ? rules_get(rules, rule)
                                                        : wishes->values[rule]);
}

static RulesError grant(Rules *rules, const Wishes *wishes)
{
    const Rules base = starting_point(rules, wishes);
    Rules chosen = {
        .game = base.game,
        .target = base.target,
        .scoring = wished(&base, wishes, RULE_SCORING),
        .block = wished(&base, wishes, RULE_BLOCK),
        .count = wished(&base, wishes, RULE_COUNT),
        .lead = wished(&base, wishes, RULE_LEAD),
        .redeal = wished(&base, wishes, RULE_REDEAL),
        .stock = wished(&base, wishes, RULE_STOCK),
    };
    if (wishes->target != NOT_ASKED) {
        chosen.target = wishes->target;
        if (chosen.game == GAME_DRAW && wishes->values[RULE_STOCK] == NOT_ASKED)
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
    Wishes wishes = no_wishes();
    wishes.values[rule] = value;
    return grant(rules, &wishes);
}

RulesError rules_choose_target(Rules *rules, int target)
{
    if (target < ONE_ROUND)
        return RULES_TARGET_OUT_OF_RANGE;
    Wishes wishes = no_wishes();
    wishes.target = target;
    return grant(rules, &wishes);
}

static RulesError read_target(Wishes *wishes, const char *word)
{
    char *end = NULL;
    long target = strtol(word, &end, 10);
    if (end == word || *end)
        return RULES_UNKNOWN_WORD;
    if (target < ONE_ROUND || target > MAX_TARGET)
        return RULES_TARGET_OUT_OF_RANGE;
    wishes->target = (int)target;
    return RULES_OK;
}

static RulesError read_setting(Wishes *wishes, const char *name, const char *value)
{
    if (strcmp(name, "target") == 0)
        return read_target(wishes, value);
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
        for (int i = 0; spelling->values[i]; i++) {
            if (strcmp(name, spelling->name) == 0 && strcmp(value, spelling->values[i]) == 0) {
                wishes->values[rule] = i;
                return RULES_OK;
            }
        }
    }
    return RULES_UNKNOWN_WORD;
}

static RulesError read_word(Wishes *wishes, char *word)
{
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        return read_setting(wishes, word, equals + 1);
    }
    for (int preset = 0; preset < PRESET_TOTAL; preset++) {
        if (strcmp(word, PRESETS[preset].name) == 0) {
            wishes->preset = preset;
            return RULES_OK;
        }
    }
    return read_target(wishes, word);
}

RulesError rules_parse(Rules *rules, const char *words)
{
    static const char SPACES[] = " \t\r\n,";
    Wishes wishes = no_wishes();
    for (words += strspn(words, SPACES); *words; words += strspn(words, SPACES)) {
        char word[32] = {0};
        size_t length = strcspn(words, SPACES);
        if (length >= sizeof word)
            return RULES_UNKNOWN_WORD;
        for (size_t i = 0; i < length; i++)
            word[i] = (char)tolower((unsigned char)*words++);
        RulesError error = read_word(&wishes, word);
        if (error != RULES_OK)
            return error;
    }
    return grant(rules, &wishes);
}

RulesText rules_spell(const Rules *rules)
{
    RulesText out;
    int length = snprintf(out.text, sizeof out.text, "target=%d", rules->target);
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
        length += snprintf(out.text + length, sizeof out.text - (size_t)length, " %s=%s",
                           spelling->name, spelling->values[rules_get(rules, rule)]);
    }
    return out;
}

PresetId rules_preset(const Rules *rules)
{
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        Rule rule = 0;
        while (rule < RULE_TOTAL &&
               rules_get(rules, rule) == rules_get(&PRESETS[preset].rules, rule))
            rule++;
        if (rule == RULE_TOTAL)
            return preset;
    }
    return PRESET_TOTAL;
}
