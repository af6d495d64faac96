/* Reads what is typed after /pad. */
#pragma once

#include "bot/text/phrase.h"
#include "storage/pads.h"

/* "Amina & Lina vs Karim & Yacine 100", or with "six-love" in place of the target. A preset
 * such as "fives" may stand before the target. */
typedef struct {
    Phrase names[MAX_PAD_PLAYERS]; /* clean, side by side */
    int count;
    bool in_pairs;
    bool six_love;
    PresetId preset; /* or PRESET_TOTAL */
    int target;
} TypedSides;

typedef enum {
    SIDES_OK,
    SIDES_NOT_GIVEN, /* nothing stands between two sides */
    SIDES_MISSHAPEN, /* too many, or not all pairs or all alone */
    SIDES_BAD_TARGET,
} SidesError;

SidesError pad_words_read_sides(const char *words, TypedSides *sides);

/* "Lina 23" or "23 Lina". */
typedef struct {
    Phrase name; /* clean */
    int points;  /* -1 if there are none */
} TypedRound;

TypedRound pad_words_read_round(const char *words);

/* Whatever the letter case and the accents. An empty name is nobody's. */
bool pad_words_same_name(const char *one, const char *other);
