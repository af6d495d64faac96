/* A date in an old notebook. Whether its day or its month comes first is left open, for the whole
 * notebook to settle. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "bot/grammar/piece.h"

enum { NO_TIME = -1 };

typedef struct {
    int days[DATE_ORDER_COUNT]; /* from DAY_FIRST on: 20260316, NO_SUCH_DAY or FUTURE_DAY */
    int minute;                 /* of the day, on the family's clock; or NO_TIME */
    int64_t seconds;            /* since 1970, if it was written with its time zone; or 0 */
} WrittenDate;

typedef enum { DATE_FOUND, DATE_MISSING, DATE_LACKS_YEAR } DateSearch;

/* Finds the longest date in a plain_text() line, and where it lies. */
DateSearch written_date_find(const char *line, int today, WrittenDate *date, const char **start,
                             const char **end);

/* Reads a cell, which may also hold a weekday and a time, or be a spreadsheet's count of days. */
DateSearch written_date_read(const char *cell, int today, WrittenDate *date);

/* "21:30", "21h30" or "9:30 pm" as a minute of the day; or NO_TIME. */
int written_time_read(const char *text);
