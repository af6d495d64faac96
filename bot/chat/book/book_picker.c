#include "bot/chat/book/book_picker.h"

#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/paging.h"

enum { BOOKS_A_PAGE = 5 };

G_STATIC_ASSERT(BOOK_COUNT <= 2 * BOOKS_A_PAGE); /* a third page would have seven buttons */

void book_picker(Canvas *canvas, unsigned books, Book chosen, Action pick)
{
    Book offered[BOOK_COUNT];
    guint count = 0;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (books & 1U << book)
            offered[count++] = book;
    }
    Slice slice = slice_of(count, canvas->page.slice, BOOKS_A_PAGE);
    for (guint i = slice.first; i < MIN(slice.end, count); i++) {
        if ((i - slice.first) % 2 == 0)
            screen_row(canvas->screen);
        pick.book = (int)offered[i];
        screen_choice(canvas->screen, words_book(offered[i], canvas->language),
                      offered[i] == chosen, pick);
    }
    slice_buttons(canvas->screen, slice, canvas->page);
}
