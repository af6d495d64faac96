#include "bot/chat/common/screens/paging.h"

Slice slice_of(guint length, int number, int size)
{
    int last = length ? (int)(length - 1) / size : 0;
    Slice slice = {.number = MIN(number, last), .has_more = number < last};
    slice.first = (guint)(slice.number * size);
    slice.end = MIN(length, slice.first + (guint)size);
    return slice;
}

void slice_buttons(Screen *screen, Slice slice, Action action)
{
    screen_row(screen);
    if (slice.number > 0) {
        action.slice = slice.number - 1;
        screen_button(screen, tr(screen->language, "Previous page"), action);
    }
    if (slice.has_more) {
        action.slice = slice.number + 1;
        screen_button(screen, tr(screen->language, "Next page"), action);
    }
    screen_row(screen);
}
