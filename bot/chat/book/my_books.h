/* The score books that a person may read: this chat's, and in private those of their groups. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

/* The ChatId of each that has a match, the latest match first. The caller frees the array. */
GArray *my_books(const Bot *bot, const Chat *here, PersonId person);

/* Whether `here` is their private chat, and `book` a served group that they are in. */
bool my_books_may_read(const Bot *bot, const Chat *here, PersonId person, ChatId book);

/* For a page with IN_BOOK, in private: makes the canvas's chat the group whose book is open. */
void my_books_go_to_open(Canvas *canvas);

/* A button for each, which is given the book as its `chat`. */
void my_books_buttons(Canvas *canvas, Action action);

/* The group's title, or "Our private chat". */
Phrase my_books_name(const Canvas *canvas, ChatId book);

/* For /score and /history, which in private open the likeliest book. */
void handle_book_page(Request *request);
void handle_open_book(Request *request);
void render_my_books(Canvas *canvas);

/* In private, the book's pages are from now on about this one, if the sender may read it. */
void my_books_open(Request *request, ChatId book);

/* The same for the one last written in, which is returned. In a group that is its own. */
ChatId my_books_open_latest(Request *request);
