/* The words of a score line, in every language at once: families mix them. */
#pragma once

#include <glib.h>

#include "bot/grammar/piece.h"

typedef struct {
    PieceKind kind;
    int value; /* a Book, a Side, a month from 1, or a number of days */
} Keyword;

/* What the words with this name_key() can mean: an array of Keyword that lasts for good, or NULL.
 */
const GArray *vocabulary_find(const char *key);
