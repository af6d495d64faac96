#include "bot/chat/common/paging.h"

Slice slice_of(guint length, int page, int page_size)
{
    int last = length ? (int)(length - 1) / page_size : 0;
    Slice slice = {.page = MIN(page, last), .has_more = page < last};
    slice.first = (guint)(slice.page * page_size);
    slice.end = MIN(length, slice.first + (guint)page_size);
    return slice;
}

void slice_buttons(Screen *screen, Slice slice, Action action)
{
    screen_row(screen);
    if (slice.page > 0) {
        action.page = slice.page - 1;
        screen_button(screen, tr(screen->language, "Previous page"), action);
    }
    if (slice.has_more) {
        action.page = slice.page + 1;
        screen_button(screen, tr(screen->language, "Next page"), action);
    }
    screen_row(screen);
}
