#include "bot/chat/pad/line_faults.h"

#include "bot/chat/common/words/rule_words.h"

Phrase line_with_example(const char *sentence, Example example, const Language *language)
{
    /* Translators: what to type after /pad. Each must be made of words from the lists with |. */
    static const char *const EXAMPLES[] = {
        [EXAMPLE_SIDES] = N_("Amina & Lina vs Karim & Yacine 100"),
        [EXAMPLE_ROUND] = N_("Lina 23"),
        [EXAMPLE_RESULT] = N_("Amina & Lina 104, Karim & Yacine 78 yesterday"),
    };
    return phrase("%s\n%s %s", sentence, phrase_left_to_right("/pad").text,
                  tr(language, EXAMPLES[example]));
}

Phrase line_fault_in_words(const Readings *readings, Example usual, const Language *language)
{
    switch (readings->fault) {
    case FAULT_SHAPE:
        return line_with_example(
            tr(language, "A pad has two to four sides, all pairs or all alone, like this:"),
            EXAMPLE_SIDES, language);
    case FAULT_TARGET:
        return phrase("%s", rule_words_error(RULES_TARGET_OUT_OF_RANGE, language));
    case FAULT_SIX_LOVE_TARGET:
        return phrase("%s", rule_words_error(RULES_SIX_LOVE_HAS_NO_TARGET, language));
    case FAULT_GAME_IN_PAIRS:
        return phrase("%s", tr(language, "That game is played in pairs."));
    case FAULT_GAME_ALONE:
        return phrase("%s", tr(language, "That game is not played in pairs."));
    case FAULT_ROUND_POINTS:
        return line_with_example(
            tr(language, "Type a winner's name and the points, up to 999, like this:"),
            EXAMPLE_ROUND, language);
    case FAULT_SCORES:
    case FAULT_NO_WINNER:
        return line_with_example(
            tr(language, "For a past match, give each side its points, up to 9999, like this:"),
            EXAMPLE_RESULT, language);
    case FAULT_NO_SUCH_DAY:
        return phrase("%s", tr(language, "I know no such date. The book begins in 1971."));
    case FAULT_FUTURE_DAY:
        return phrase("%s", tr(language, "That date is still to come."));
    case FAULT_TOO_LONG:
        return line_with_example(tr(language, "That is too long for me. Type it like this:"), usual,
                                 language);
    default:
        break;
    }
    Phrase word = phrase_isolated(name_clean(readings->word.text).text);
    Phrase sentence =
        phrase("%s", tr(language, "Something is missing, so I wrote nothing. Type it like this:"));
    if (*readings->word.text)
        sentence = phrase(
            tr(language, "I got lost at “%s”, so I wrote nothing. Type it like this:"), word.text);
    return line_with_example(sentence.text, usual, language);
}
