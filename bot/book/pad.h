/* Keeping the score of a real table, and entering it in the book. */
#pragma once

#include "bot/host/bot.h"
#include "storage/book/pads.h"

enum { MAX_PAD_ROUNDS = 500, MAX_PADS_IN_A_TOPIC = 6 };

static inline int pad_team_size(const Pad *pad)
{
    return book_has_pairs(pad->book) ? 2 : 1;
}

/* The sides that are complete. */
static inline int pad_sides(const Pad *pad)
{
    return pad->player_count / pad_team_size(pad);
}

/* Two sides at least, none of them short, and someone who has a name. */
bool pad_can_begin(const Pad *pad);

/* Where this record stands among its players, or -1. */
int pad_place_of(const Pad *pad, PersonId person);

/* False if they are on it already, or it is full. It saves nothing. `typed` may be empty. */
bool pad_add_player(Db *db, Pad *pad, PersonId person, const char *typed);

/* The book for pairs or for each alone, with points or by six-love. Pairs who count points keep
 * `preferred` if it is such a book. */
Book pad_book(bool in_pairs, bool six_love, Book preferred);

/* Goes round the books with points whose sides are of the same size. */
Book pad_next_book(Book book);

/* What its rounds add up to. The first side to reach the target is the winner. */
Entry pad_sum(const Pad *pad, const GArray *rounds);

/* No round is played as fast as this. */
#define SAME_MOMENT MINUTES(1)

/* Whether someone else has just written the same round, as two people at one table may. */
bool pad_would_repeat(Db *db, const Pad *pad, PadRound round, PersonId by, Instant now);

/* Each of the changes below saves the pad, and keeps the book in step: a pad enters it at the
 * target, and leaves it to go on when nobody has reached that any more. Unless the result is
 * PAD_CHANGED, nothing has changed. */
typedef enum {
    PAD_CHANGED,
    PAD_FULL,
    PAD_WON_EARLIER, /* one side would have won, and another passed it in rounds played after */
} PadChange;

/* A round with an id takes the place of the one that has it. */
PadChange pad_write_round(Bot *bot, Pad *pad, PadRound round, PersonId by);

/* It can be brought back. */
PadChange pad_remove_round(Bot *bot, Pad *pad, int64_t round, PersonId by);
PadChange pad_restore_round(Bot *bot, Pad *pad, int64_t round, PersonId by);

/* After its players, its game or its target have been changed in `pad`. */
PadChange pad_amend(Bot *bot, Pad *pad, PersonId by);
