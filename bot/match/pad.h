/* Keeping the score of a real table, and entering it in the book. */
#pragma once

#include "bot/host/bot.h"
#include "storage/pads.h"

enum { MAX_ROUND_POINTS = 999, MAX_PAD_ROUNDS = 500 };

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

/* False if they are on it already, or it is full. It saves nothing. */
bool pad_add_player(Pad *pad, PersonId person);

/* The book for pairs or for each alone, with points or by six-love. Pairs who count points keep
 * `preferred` if it is such a book. */
Book pad_book(bool in_pairs, bool six_love, Book preferred);

/* Goes round the books with points whose sides are of the same size. */
Book pad_next_book(Book book);

/* What its rounds add up to. It has a winner once a side has reached the target. */
Entry pad_sum(const Pad *pad, const GArray *rounds);

/* Saves the pad. At the target it ends, and enters the book. False if it has no room for more. */
bool pad_add_round(Bot *bot, Pad *pad, PadRound round, PersonId by);

/* Saves the pad. One that has ended leaves the book and goes on. False if it has no round. */
bool pad_undo(Bot *bot, Pad *pad, PersonId by);
