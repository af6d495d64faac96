/* The rules in people's words. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "core/cpu/cpu.h"

const char *rule_words_preset(PresetId preset, const Language *language);
const char *rule_words_level(CpuLevel level, const Language *language);

/* For a button: "1 round", "To 100". */
Phrase rule_words_target(int target, const Language *language);

/* "to 100" */
Phrase rule_words_length(const Rules *rules, const Language *language);

/* "Partners · to 100" */
Phrase rule_words_summary(const Rules *rules, const Language *language);

/* A rule's present value: as a button, and as a sentence. Not for RULE_GAME. */
const char *rule_words_label(const Rules *rules, Rule rule, const Language *language);
const char *rule_words_sentence(const Rules *rules, Rule rule, const Language *language);

/* Its name; then, with its points, as a button and as a sentence. */
const char *rule_words_bonus(Bonus bonus, const Language *language);
Phrase rule_words_bonus_label(const Rules *rules, Bonus bonus, const Language *language);
Phrase rule_words_bonus_sentence(const Rules *rules, Bonus bonus, const Language *language);

const char *rule_words_error(RulesError error, const Language *language);

/* "Partners"; or "House rules", if they are no preset's. */
const char *rule_words_game(const Rules *rules, const Language *language);
