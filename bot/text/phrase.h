/* Short pieces of text, passed by value: `tile_text(move).text` lasts to the end of the
 * statement, and nothing needs freeing.
 *
 * Emphasis and mentions are marked with control characters, which names never hold, and each
 * front end turns them into its own markup. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define MARK_BOLD "\x01"
#define MARK_MENTION "\x02" /* then the user's id and a colon */
#define MARK_END "\x03"

#define LEFT_TO_RIGHT_MARK "\u200e"
#define RIGHT_TO_LEFT_MARK "\u200f"

/* In bytes, since compilers take these in any other spelling for an attack. */
#define LEFT_TO_RIGHT_ISOLATE "\xe2\x81\xa6"
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define END_ISOLATE "\xe2\x81\xa9"

typedef struct {
    char text[768];
} Phrase;

/* What does not fit is cut, between two characters. */
Phrase phrase(const char *format, ...) G_GNUC_PRINTF(1, 2);
Phrase phrase_va(const char *format, va_list arguments) G_GNUC_PRINTF(1, 0);

Phrase phrase_bold(const char *text);
Phrase phrase_mention(const char *text, int64_t user_id);

/* Someone's own text, kept from turning what stands around it. */
Phrase phrase_isolated(const char *text);

/* Such as "3–1", kept in that order within right-to-left text. */
Phrase phrase_left_to_right(const char *text);

/* Without emphasis and mentions. */
Phrase phrase_plain(const char *text);

/* As Telegram counts it. */
size_t phrase_utf16_length(const char *text);

/* Like g_strlcpy(), but cuts between two characters. */
void phrase_copy(char *buffer, const char *text, size_t size);
