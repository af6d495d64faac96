/* What to tell someone whose score line cannot be obeyed. */
#pragma once

#include "bot/grammar/grammar.h"
#include "bot/text/catalogue.h"

typedef enum { EXAMPLE_SIDES, EXAMPLE_ROUND, EXAMPLE_RESULT } Example;

/* A sentence, and under it a line that would do. */
Phrase line_with_example(const char *sentence, Example example, const Language *language);

/* `usual` is what they most likely tried to type. */
Phrase line_fault_in_words(const Readings *readings, Example usual, const Language *language);
