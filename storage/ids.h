/* The arrays of ids that storage/ gives out. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* NULL is an empty one. */
static inline bool ids_hold(const GArray *ids, int64_t id)
{
    for (guint i = 0; ids && i < ids->len; i++) {
        if (g_array_index(ids, int64_t, i) == id)
            return true;
    }
    return false;
}

static inline void ids_remove(GArray *ids, int64_t id)
{
    for (guint i = ids->len; i-- > 0;) {
        if (g_array_index(ids, int64_t, i) == id)
            g_array_remove_index(ids, i);
    }
}
