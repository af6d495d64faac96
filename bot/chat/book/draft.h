/* A past match at the real table, while it is being written down. The draft lives in its menu's
 * page: see menu_read_form(). */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/entry.h"

/* Pages carry it by number. */
typedef enum {
    STEP_NAMES,
    STEP_POINTS,         /* it moves on by itself once a side's points can have no more digits */
    STEP_POINTS_BY_HAND, /* someone has chosen a side, so it stays there */
    STEP_DATE,
} DraftStep;

typedef struct {
    Book book;
    DraftStep step;
    int slice;                   /* of the names to pick from */
    PersonId members[MAX_SEATS]; /* the winners first; each is in this chat, or THE_GUEST */
    int count;
    int score[MAX_SIDES]; /* the winners' first; NO_DIGITS until it is given */
    Side side;            /* whose points are being tapped in */
    int month;            /* that the calendar shows, or 0 */
    int pad;              /* of the tournament's match that this is the result of, or 0 */
} Draft;

Draft draft_read(Db *db, ChatId chat, const Action *page);

static inline int draft_team_size(const Draft *draft)
{
    return book_has_pairs(draft->book) ? 2 : 1;
}

/* Enough have been chosen to go on. Without pairs, it may yet get more players. */
static inline bool draft_is_whole(const Draft *draft)
{
    return draft->count >= 2 * draft_team_size(draft);
}

static inline int draft_sides(const Draft *draft)
{
    return MAX(2, draft->count / draft_team_size(draft));
}

void handle_pick(Request *request);
void handle_names(Request *request);
void handle_points(Request *request);
void handle_draft_step(Request *request);
void handle_draft_key(Request *request);
void handle_draft_next(Request *request);
void handle_save(Request *request);
