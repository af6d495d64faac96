/* The rules of a match: which game, and the house rules. */
#pragma once

#include <stddef.h>

#include "core/games.h"
#include "core/line.h"

enum {
    ONE_ROUND = 1, /* as a target */
    DEFAULT_TARGET = 100,
    MAX_TARGET = 5000,
    SIX_LOVE_RUN = 6,
    USUAL_BONUS = 25,
    MAX_BONUS = 100,
};

/* In each of these the first value is the default. */
typedef enum { SCORING_PIPS, SCORING_SIX_LOVE } Scoring;
typedef enum { BLOCK_PLAYER, BLOCK_TEAM } BlockRule;
typedef enum { COUNT_OPPONENTS, COUNT_ALL } CountRule;
typedef enum { LEAD_WINNERS, LEAD_ROTATE, LEAD_DOUBLE_SIX } LeadRule;
typedef enum { REDEAL_AT_FIVE, REDEAL_AT_SIX, REDEAL_NEVER } RedealRule;
typedef enum { STOCK_ENDS, STOCK_PLAY_ON } StockRule;
typedef enum { UNDO_ON, UNDO_OFF } UndoRule;
typedef enum { HINTS_OFF, HINTS_ON } HintRule;
typedef enum { SPINNER_FIRST, SPINNER_NONE } SpinnerRule;

/* Carried by buttons. */
typedef enum {
    BONUS_CAPICUA,  /* for going out with a tile whose two different numbers are the two ends */
    BONUS_ALL_PASS, /* for a tile after which the other three pass, and its player can play again */
    BONUS_COUNT
} Bonus;

typedef struct {
    GameKind game;
    int target;
    Scoring scoring;
    BlockRule block;
    CountRule count;
    LeadRule lead;
    RedealRule redeal;
    StockRule stock;
    UndoRule undo;
    HintRule hints;
    SpinnerRule spinner;
    int bonuses[BONUS_COUNT]; /* the points for each, or 0 */
    int pairs; /* nobody's choice: 2 where four seats have made partners, as rules_at_table() finds
                */
} Rules;

enum { MAX_RULE_VALUES = 4 };

typedef struct {
    const char *name;
    const char *values[MAX_RULE_VALUES + 1]; /* ends with NULL */
} RuleSpelling;

typedef struct {
    const char *name;
    Rules rules;
} Preset;

typedef enum {
    PRESET_PARTNERSHIP,
    PRESET_LATIN,
    PRESET_ALL_PIPS,
    PRESET_SIX_LOVE,
    PRESET_DRAW,
    PRESET_BLOCK,
    PRESET_FIVES,
    PRESET_DOMINICAN,
    PRESET_TOTAL
} PresetId;

extern const RuleSpelling RULE_SPELLINGS[RULE_TOTAL];
extern const char *const BONUS_SPELLINGS[BONUS_COUNT];
extern const Preset PRESETS[PRESET_TOTAL];

typedef enum {
    RULES_OK,
    RULES_UNKNOWN_WORD,
    RULES_TARGET_OUT_OF_RANGE,
    RULES_SIX_LOVE_HAS_NO_TARGET,
    RULES_SIX_LOVE_COUNTS_NO_PIPS,
    RULES_ONLY_FOR_PARTNERS,
    RULES_ONLY_FOR_DRAW,
    RULES_SINGLE_GAME_HAS_NO_TARGET,
    RULES_ONLY_FOR_FIVES,
    RULES_BONUS_OUT_OF_RANGE,
    RULES_SIX_LOVE_HAS_NO_BONUS,
} RulesError;

RulesError rules_check(const Rules *rules);

int rules_get(const Rules *rules, Rule rule);

/* Each makes one choice, with what it implies: six-love sets the target, and a draw game with a
 * target plays on. On an error the rules are unchanged. */
RulesError rules_choose(Rules *rules, Rule rule, int value);
RulesError rules_choose_target(Rules *rules, int target);
RulesError rules_choose_bonus(Rules *rules, Bonus bonus, int points);

/* Applies words such as "latin 150 count=all", in any order and letter case.
 * On an error the rules are unchanged. */
RulesError rules_parse(Rules *rules, const char *words);

typedef struct {
    char text[256];
} RulesText;

/* Every setting, in words that rules_parse() reads back. */
RulesText rules_spell(const Rules *rules);

/* The preset that these rules are, whatever their target and their manners; PRESET_TOTAL if there
 * is none. */
PresetId rules_preset(const Rules *rules);

/* A game's first preset, which has its usual rules. */
PresetId rules_usual_preset(GameKind game);

/* What a whole match of that game goes to, where it is played for points. */
static inline int rules_usual_target(GameKind game)
{
    int target = PRESETS[rules_usual_preset(game)].rules.target;
    return target == ONE_ROUND ? DEFAULT_TARGET : target;
}

static inline const GameSpec *rules_game(const Rules *rules)
{
    return &GAMES[rules->game];
}

/* The rules for a table of so many seats, which decides whether All Fives has partners. Those of a
 * Match, a Round and a SeatView have been through this. */
static inline Rules rules_at_table(const Rules *rules, int seats)
{
    Rules seated = *rules;
    bool pair_up = rules_game(rules)->four_are_partners && seats == MAX_SEATS;
    seated.pairs = pair_up && !game_is_for_partners_only(rules->game) ? 2 : 0;
    return seated;
}

static inline bool rules_have_partners(const Rules *rules)
{
    return rules->pairs || game_is_for_partners_only(rules->game);
}

static inline bool rules_have_bonuses(const Rules *rules)
{
    return rules->bonuses[BONUS_CAPICUA] || rules->bonuses[BONUS_ALL_PASS];
}

static inline bool rules_score_in_play(const Rules *rules)
{
    return rules_game(rules)->scores_fives || rules->bonuses[BONUS_ALL_PASS];
}

static inline LineKind rules_line(const Rules *rules)
{
    return !rules_game(rules)->scores_fives ? LINE_PLAIN
           : rules->spinner == SPINNER_NONE ? LINE_COUNTED
                                            : LINE_SPINNING;
}

static inline int rules_hand_size(const Rules *rules, int seats)
{
    return rules_game(rules)->hand_sizes[seats];
}

/* The tiles that are shuffled: where the hands take all but one, that one is [0|0]. */
static inline TileSet rules_tiles(const Rules *rules, int seats)
{
    bool one_over = seats * rules_hand_size(rules, seats) == TILE_COUNT - 1;
    return one_over ? ALL_TILES & ~tileset_of(DOUBLE_BLANK) : ALL_TILES;
}

static inline int rules_max_seats(const Rules *rules)
{
    return rules_game(rules)->most_seats;
}

/* How many seats a table has that this many people sit at. */
static inline int rules_seats_for(const Rules *rules, int people)
{
    const GameSpec *game = rules_game(rules);
    return people < game->fewest_seats ? game->fewest_seats
           : people > game->most_seats ? game->most_seats
                                       : people;
}

static inline int rules_sides(const Rules *rules, int seats)
{
    return rules_have_partners(rules) ? 2 : seats;
}

static inline Side rules_side_of(const Rules *rules, Seat seat)
{
    return rules_have_partners(rules) ? seat % 2 : seat;
}

/* Whether the match is one game that ends with its stock, won or lost without points. */
static inline bool rules_single_game(const Rules *rules)
{
    return game_has_rule(rules->game, RULE_STOCK) && rules->stock == STOCK_ENDS;
}
