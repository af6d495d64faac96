/* What the pages of tallies share: which book, period and page is open, and the buttons for it. */
#pragma once

#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/common/screens/paging.h"
#include "storage/book/entries.h"
#include "storage/book/tallies.h"

/* Buttons carry these by number. Without a month, a year or a season, they say which period. */
typedef enum { SPAN_ALL_TIME, SPAN_YEAR, SPAN_MONTH, SPAN_COUNT } Span;

typedef struct {
    Verb verb;
    Book book;
    int period;
    int slice;
    bool has_team;
    Team team; /* unchecked: it may be named only if it has a tally in this chat */
} TallyPage;

/* The period that the canvas's page names: all time if it is none of this chat's. */
int page_period(const Canvas *canvas);
Action page_with_period(Action page, int period);

TallyPage tally_page_read(const Canvas *canvas);
Action tally_page_action(TallyPage page);
Ledger tally_page_ledger(const Canvas *canvas, TallyPage page);

/* While a long book is being refiled, its figures are not final. */
void tally_page_warn_of_recount(Canvas *canvas, ChatId chat);

/* The title, and under it the book and the period. */
void tally_page_heading(Canvas *canvas, TallyPage page, const char *title);

/* Above a list: its caption (English, or NULL), or else that the period has no match. */
void tally_page_caption(Canvas *canvas, int period, guint length, const char *caption);

/* Buttons for another period and the chat's other books, then Back and Close. */
void tally_page_footer(Canvas *canvas, TallyPage page, Action back);

void tally_page_turners(Canvas *canvas, TallyPage page, Slice slice);

/* A team's member as a button's argument, which is never 0; and back. */
int member_to_argument(PersonId member);
PersonId member_from_argument(int argument);

/* The person whom such an argument names, if they have a match in this book or are in its chat; or
 * NOBODY. */
PersonId page_person(const Canvas *canvas, int argument);

/* "Amina & Lina  3–1" */
void tally_line(Canvas *canvas, const char *name, int won, int lost);

/* For a page that names something which this chat does not have. */
void render_not_in_book(Canvas *canvas);

/* Which game's tallies to see. */
void render_tally_game(Canvas *canvas);
