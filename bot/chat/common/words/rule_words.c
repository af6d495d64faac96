#include "bot/chat/common/words/rule_words.h"

#include "bot/text/tiles.h"

static const struct {
    const char *label;
    const char *sentence;
} WORDS[RULE_TOTAL][MAX_RULE_VALUES] = {
    [RULE_SCORING] =
        {
            [SCORING_PIPS] = {N_("Scoring: pips"),
                              N_("Whoever plays their last tile wins the round for their team.")},
            [SCORING_SIX_LOVE] =
                {N_("Scoring: six in a row"),
                 N_("Whoever plays their last tile wins the round for their team. Pips do not score: six rounds in a row win the match, and a loss puts both teams back to nothing.")},
        },
    [RULE_BLOCK] =
        {
            [BLOCK_PLAYER] =
                {N_("Block: lightest player"),
                 N_("If nobody can play (tebla3 la3b), the player with the fewest pips wins. If opponents tie, the round is void (ma7roga).")},
            [BLOCK_TEAM] =
                {N_("Block: lighter team"),
                 N_("If nobody can play (tebla3 la3b), the team with fewer pips wins. If they tie, the round is void (ma7roga).")},
        },
    [RULE_COUNT] =
        {
            [COUNT_OPPONENTS] =
                {N_("Count: opponents' pips"),
                 N_("The winners score the pips, or dots, left in both opponents' hands.")},
            [COUNT_ALL] = {N_("Count: all pips"),
                           N_("The winners score every pip left in any hand.")},
        },
    [RULE_LEAD] =
        {
            [LEAD_WINNERS] =
                {N_("Lead: the winners"),
                 N_("The double six opens the first round, and the one after a void round. Otherwise either winner leads, with any tile.")},
            [LEAD_ROTATE] =
                {N_("Lead: each in turn"),
                 N_("The double six opens the first round. Then the lead moves on a seat each round, with any tile.")},
            [LEAD_DOUBLE_SIX] = {N_("Lead: the double six"),
                                 N_("The double six opens every round.")},
        },
    [RULE_REDEAL] =
        {
            [REDEAL_AT_FIVE] = {N_("Redeal: at 5 doubles"),
                                N_("Five doubles or more in one hand mean a new deal.")},
            [REDEAL_AT_SIX] = {N_("Redeal: at 6 doubles"),
                               N_("Six doubles or more in one hand mean a new deal.")},
            [REDEAL_NEVER] = {N_("Redeal: never"),
                              N_("Every deal is played, however many doubles a hand has.")},
        },
    [RULE_STOCK] =
        {
            [STOCK_ENDS] =
                {N_("Empty stock: game ends"),
                 N_("Whoever plays their last tile wins the game. If someone must draw and the stock is empty, nobody wins.")},
            [STOCK_PLAY_ON] =
                {N_("Empty stock: play on"),
                 N_("With the stock empty, you pass instead. Whoever plays their last tile wins the round; if nobody can play, the lightest hand wins, and a tie scores nothing. The winner scores the others' pips. The first turn moves on a seat each round.")},
        },
    [RULE_UNDO] =
        {
            [UNDO_ON] =
                {N_("Take back: allowed"),
                 N_("Until another person moves or anyone draws, you can take your last tile back if an opponent allows it. Robots always do.")},
            [UNDO_OFF] = {N_("Take back: never"), N_("A tile that has been played stays played.")},
        },
    [RULE_HINTS] =
        {
            [HINTS_OFF] = {N_("Hints: off"),
                           N_("Only someone who plays alone with robots can ask for a hint.")},
            [HINTS_ON] =
                {N_("Hints: on"),
                 N_("On your turn you can ask me for a hint. Only you see it, but everyone sees that you had one.")},
        },
    [RULE_SPINNER] =
        {
            [SPINNER_FIRST] =
                {N_("Spinner: first double"),
                 N_("The round's first double is the spinner. Once both its sides are covered it counts nothing, and you can also play above it and below it.")},
            [SPINNER_NONE] = {N_("Spinner: none"),
                              N_("There is no spinner: the line keeps two ends.")},
        },
};

const char *rule_words_label(const Rules *rules, Rule rule, const Language *language)
{
    return tr(language, WORDS[rule][rules_get(rules, rule)].label);
}

const char *rule_words_sentence(const Rules *rules, Rule rule, const Language *language)
{
    return tr(language, WORDS[rule][rules_get(rules, rule)].sentence);
}

const char *rule_words_bonus(Bonus bonus, const Language *language)
{
    /* Translators: the bonus for going out with a tile that fits both ends. */
    return bonus == BONUS_CAPICUA
               ? tr(language, "Capicúa")
               /* Translators: the bonus for making the other three pass: pase corrido. */
               : tr(language, "All pass");
}

Phrase rule_words_bonus_label(const Rules *rules, Bonus bonus, const Language *language)
{
    int points = rules->bonuses[bonus];
    return phrase("%s · %s", rule_words_bonus(bonus, language),
                  points ? gain_text(points).text : tr(language, "no bonus"));
}

Phrase rule_words_bonus_sentence(const Rules *rules, Bonus bonus, const Language *language)
{
    Phrase points = gain_text(rules->bonuses[bonus]);
    if (bonus == BONUS_CAPICUA)
        return phrase(
            tr(language,
               "Capicúa: %s for going out with a tile whose two different numbers are the two open ends."),
            points.text);
    return phrase(
        tr(language,
           "All pass: %s at once, when the other three pass after your tile and you can play again."),
        points.text);
}

const char *rule_words_preset(PresetId preset, const Language *language)
{
    static const char *const NAMES[PRESET_TOTAL + 1] = {
        [PRESET_PARTNERSHIP] = N_("Partners"), [PRESET_LATIN] = N_("Latin"),
        [PRESET_ALL_PIPS] = N_("All pips"),    [PRESET_SIX_LOVE] = N_("Six-love"),
        [PRESET_DRAW] = N_("Draw game"),       [PRESET_BLOCK] = N_("Block"),
        [PRESET_FIVES] = N_("All Fives"),      [PRESET_DOMINICAN] = N_("Dominican"),
        [PRESET_TOTAL] = N_("House rules"),
    };
    return tr(language, NAMES[preset]);
}

const char *rule_words_level(CpuLevel level, const Language *language)
{
    static const char *const NAMES[CPU_LEVEL_COUNT] = {
        [CPU_EASY] = N_("🤖 Easy"),
        [CPU_NORMAL] = N_("🤖 Normal"),
        [CPU_EXPERT] = N_("🤖 Expert"),
    };
    return tr(language, NAMES[level]);
}

Phrase rule_words_target(int target, const Language *language)
{
    return target == ONE_ROUND ? phrase("%s", tr(language, "1 round"))
                               : phrase(tr(language, "To %d"), target);
}

Phrase rule_words_length(const Rules *rules, const Language *language)
{
    if (rules->scoring == SCORING_SIX_LOVE)
        return phrase("%s", tr(language, "six in a row"));
    if (rules->target == ONE_ROUND)
        return phrase("%s", tr(language, "one round"));
    return phrase(tr(language, "to %d"), rules->target);
}

const char *rule_words_game(const Rules *rules, const Language *language)
{
    /* The other games keep their name whatever is chosen. */
    return rule_words_preset(game_is_for_partners_only(rules->game)
                                 ? rules_preset(rules)
                                 : rules_usual_preset(rules->game),
                             language);
}

Phrase rule_words_summary(const Rules *rules, const Language *language)
{
    return phrase("%s · %s", rule_words_game(rules, language),
                  rule_words_length(rules, language).text);
}

const char *rule_words_error(RulesError error, const Language *language)
{
    static const char *const REASONS[] = {
        [RULES_OK] = "",
        /* Translators: the names of the games are typed as they stand here. */
        [RULES_UNKNOWN_WORD] = N_(
            "I do not know that game. The games are partnership, latin, all-pips, six-love, dominican, draw, block and fives. For example:\n/new latin 150"),
        [RULES_TARGET_OUT_OF_RANGE] = N_("The target can be from 1, for a single round, to 5000."),
        [RULES_SIX_LOVE_HAS_NO_TARGET] =
            N_("Six-love has no target: it is won by six rounds in a row."),
        [RULES_SIX_LOVE_COUNTS_NO_PIPS] =
            N_("Six-love scores no pips, so it cannot count them all."),
        [RULES_ONLY_FOR_PARTNERS] = N_("That rule is only for the partners' game."),
        [RULES_ONLY_FOR_DRAW] = N_("The stock rule is only for the draw game."),
        [RULES_SINGLE_GAME_HAS_NO_TARGET] =
            N_("A draw game that ends with its stock is a single game, so it has no target."),
        [RULES_ONLY_FOR_FIVES] = N_("Only All Fives has a spinner."),
        [RULES_BONUS_OUT_OF_RANGE] = N_("A bonus can be from 0, for none, to 100."),
        [RULES_SIX_LOVE_HAS_NO_BONUS] = N_("Six-love scores no points, so it has no bonuses."),
    };
    return tr(language, REASONS[error]);
}
