/* The time zones that can be picked from buttons, each by a city on its clock. */
#pragma once

#include "storage/types.h"

typedef struct {
    const char *zone;
    const char *city; /* English, for tr() */
} City;

enum { MAX_CITIES = 16, REGION_COUNT = 5 };

typedef struct {
    const char *name;            /* English, for tr() */
    City cities[MAX_CITIES + 1]; /* ends with a NULL zone */
} Region;

extern const Region REGIONS[REGION_COUNT];

/* NULL if it is not on the list. */
const City *zones_find(const char *zone);

/* The same, or else a city of its continent that keeps the same time all year. `zone` may be any
 * text. */
const City *zones_find_like(const char *zone, Instant now);
