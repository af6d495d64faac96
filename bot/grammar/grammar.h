/* Reads a score line: what is typed after /pad. It finds every reading that accounts for all the
 * words, and keeps those with the fewest new names. Choosing among them is for whoever typed it. */
#pragma once

#include "bot/grammar/pieces.h"
#include "bot/grammar/reading.h"

enum { MAX_LINE_BYTES = 1000 };

typedef struct {
    GArray *readings; /* of Reading; empty if there is a fault */
    Fault fault;
    Phrase word; /* for FAULT_WORD: where it stopped making sense; empty if it ended too soon */
} Readings;

/* The line is as tokens_of() takes it. */
Readings grammar_read(const char *line, const Setting *setting);

void readings_clear(Readings *readings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Readings, readings_clear)
