/* A match at the real table, while it is being written down. The draft lives in its menu's page,
 * and each button carries only a change, so taps add up even before the message shows them. */
#pragma once

#include "bot/chat/common/canvas.h"
#include "bot/chat/common/request.h"
#include "storage/entries.h"

typedef struct {
    Book book;
    int page;                    /* of the names to pick from */
    PersonId members[MAX_SEATS]; /* the winners first; each is in this chat, or THE_GUEST */
    int count;
    int score[MAX_SIDES]; /* the winners' first */
} Draft;

/* The draft on the menu that was tapped. If there is none of theirs, the sender has been told. */
bool draft_tapped(Request *request, Draft *draft);

/* Enough have been chosen to save it. Without pairs, it may yet get more players. */
bool draft_is_whole(const Draft *draft);

/* Two, or more without pairs. */
int draft_sides(const Draft *draft);

/* Of a whole draft: side 0 won. */
Team draft_team(const Draft *draft, Side side);

void handle_pick(Request *request);
void handle_names(Request *request);
void handle_points(Request *request);

void render_draft(Canvas *canvas);
void render_which_book(Canvas *canvas);
