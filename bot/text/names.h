/* Names as people give them, made fit to show. */
#pragma once

#include "bot/text/phrase.h"

enum { MAX_NAME_LENGTH = 20 }; /* in characters, of up to four bytes each */

/* One short line of valid UTF-8 that cannot turn the text around it, or pass for a tile, a command,
 * a link or a mention. Empty if nothing visible is left. `raw` may be any bytes, or NULL. */
Phrase name_clean(const char *raw);

/* These take a clean name, and cut only between what a reader sees as characters. */
Phrase name_shorten(const char *name, int length);
Phrase name_initial(const char *name);
