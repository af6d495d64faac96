/* Buttons for choosing among the games that have a book each. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* Bit n of `books` offers book n. `pick` is given it as its `book`. The canvas's page turns through
 * them by its `slice`. `chosen` may be BOOK_COUNT. */
void book_picker(Canvas *canvas, unsigned books, Book chosen, Action pick);
