/* Names as people give them, made fit to show. */
#pragma once

#include "bot/text/phrase.h"

/* In characters, of up to four bytes each. */
enum { MAX_NAME_LENGTH = 20, MAX_STORED_NAME_LENGTH = 64 };

/* One line of valid UTF-8 that cannot turn the text around it: the real name, to store. Empty if
 * nothing visible is left. `raw` may be any bytes, or NULL. */
Phrase name_tidy(const char *raw);

/* The same to show: short, and unable to pass for a tile, a command, a link or a mention. */
Phrase name_clean(const char *raw);

/* These take a clean name, and cut only between what a reader sees as characters. */
Phrase name_shorten(const char *name, int length);
Phrase name_initial(const char *name);
