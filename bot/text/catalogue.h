/* The bot's words in each language. The code holds the English; each po/ file, compiled into the
 * program, holds another language. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MAX_PLURAL_FORMS = 6 };

typedef struct {
    const char *english;
    const char *forms[MAX_PLURAL_FORMS];
} Translation;

typedef struct {
    const char *code; /* "fr" */
    const char *name; /* in the language itself */
    bool right_to_left;
    int (*plural_form)(unsigned long n);
    const Translation *translations; /* ends with a NULL `english` */
} Language;

extern const Language ENGLISH;

/* English first; ends with NULL. */
extern const Language *const LANGUAGES[];

/* The language of a tag such as "fr", "fr-CA" or "fr_FR.UTF-8", or else `fallback`. */
const Language *language_find(const char *tag, const Language *fallback);

/* The text in that language, or in English if the catalogue lacks it. */
const char *tr(const Language *language, const char *english) __attribute__((format_arg(2)));
const char *trn(const Language *language, const char *one, const char *many, long count)
    __attribute__((format_arg(2), format_arg(3)));

/* Marks text in a table for the catalogues. It goes through tr() where it is used. */
#define N_(english) english
