/* Every way in which some tokens of a line can be taken: as a name, a keyword, a date and so on. */
#pragma once

#include "bot/grammar/piece.h"
#include "bot/grammar/tokens.h"

/* What a line is read against. */
typedef struct {
    int today;                                          /* 20260316 */
    bool (*knows)(const void *people, const char *key); /* whether someone has this name_key() */
    const void *people;
} Setting;

/* In order of their first token, the least doubtful first. The caller frees the array of Piece. */
GArray *pieces_of(const GArray *tokens, const Setting *setting);
