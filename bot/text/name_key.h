/* Comparing names as people type them. */
#pragma once

#include <stdbool.h>

#include "bot/text/phrase.h"

/* The same for two spellings of one name: whatever the letter case, accents, apostrophes, hyphens
 * and emoji, and the ways to write an Arabic letter. Words are one space apart. */
Phrase name_key(const char *name);

/* Whether every word of one key is a word of the other, as a first name is of a full one. */
bool name_key_is_part(const char *part, const char *whole);

/* Whether one key may be meant for the other: by a slip, a part, or the sound, even in another
 * script. It is a reason to ask, never to decide. */
bool name_key_is_like(const char *one, const char *other);
