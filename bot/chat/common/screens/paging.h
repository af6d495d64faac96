/* Lists that are longer than a page. */
#pragma once

#include "bot/chat/common/screens/screen.h"

/* The part of a list that one page shows. A number past the end is the last one. */
typedef struct {
    int number;
    guint first;
    guint end;
    bool has_more;
} Slice;

Slice slice_of(guint length, int number, int size);

/* Previous and Next, as far as there are such pages. */
void slice_buttons(Screen *screen, Slice slice, Action action);
