/* What people type, in one spelling. */
#pragma once

/* The text with the digits, dashes and commas of any keyboard as ASCII ones, without what cannot be
 * seen, and without spaces around an equals sign. The caller frees it. */
char *plain_text(const char *text);
