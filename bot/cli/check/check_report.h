/* One line of the report of `dominobot check`. */
#pragma once

#include <glib.h>

/* Prints it, as a problem unless `status` is EX_OK, and returns `status`. */
int finding(int status, const char *subject, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Something that works, but is unwise. */
void finding_note(const char *subject, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The status of two findings together: that of the first problem. */
static inline int finding_worst(int first, int second)
{
    return first ? first : second;
}
