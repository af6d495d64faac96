/* What the pages of tallies share: which book, period and page is open, and the buttons for it. */
#pragma once

#include "bot/chat/book/words.h"
#include "bot/chat/screens/canvas.h"
#include "storage/tallies.h"

/* Buttons carry these by number. */
typedef enum { SPAN_ALL_TIME, SPAN_YEAR, SPAN_MONTH, SPAN_COUNT } Span;

/* As a button's arguments: book, span, page, and the team's two members. */
typedef struct {
    Verb verb;
    Book book;
    Span span;
    int page;
    bool has_team;
    Team team; /* unchecked: it may be named only if it has a tally in this chat */
} Leaf;

Leaf leaf_read(const Canvas *canvas);
Action leaf_action(Leaf leaf);
Ledger leaf_ledger(const Canvas *canvas, Leaf leaf);

/* The title, and under it the book and the period. */
void leaf_heading(Canvas *canvas, Leaf leaf, const char *title);

/* Above a list: its caption (English, or NULL), or else that the period has no match. */
void leaf_caption(Canvas *canvas, Span span, guint length, const char *caption);

/* Buttons for the periods and the chat's other books, then Back and Close. */
void leaf_footer(Canvas *canvas, Leaf leaf, Action back);

/* The part of a list that one page shows. A page past the end is the last one. */
typedef struct {
    int page;
    guint first;
    guint end;
    bool has_more;
} Slice;

Slice slice_of(guint length, int page, int page_size);

/* Previous and Next, as far as there are such pages. Argument `index` of `action` is the page. */
void slice_buttons(Screen *screen, Slice slice, Action action, int index);
void leaf_page_buttons(Canvas *canvas, Leaf leaf, Slice slice);

/* A team's member as a button's argument, which is never 0; and back. */
int member_to_argument(PersonId member);
PersonId member_from_argument(int argument);

/* "Amina & Lina  3–1" */
void leaf_tally_line(Canvas *canvas, const char *name, int won, int lost);

/* For a page that names something which this chat does not have. */
void leaf_missing(Canvas *canvas);
