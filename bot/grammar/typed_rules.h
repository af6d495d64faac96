/* The words after /new or /tournament, as people type them: "All Fives to 150.", "une manche". */
#pragma once

#include "core/rules.h"

/* As rules_parse(). The line must be valid UTF-8, with ASCII digits and spaces. */
RulesError typed_rules_read(Rules *rules, const char *line);
