/* Which score book a match goes into. Each book is a game, or a game with one house rule. */
#pragma once

#include "core/rules.h"

typedef struct {
    GameKind game;
    Rule rule; /* with `value`, what sets it apart; RULE_GAME for the game's usual book */
    int value;
    bool has_points;
} BookSpec;

extern const BookSpec BOOKS[];

Book book_of(const Rules *rules);

static inline bool book_has_pairs(Book book)
{
    return GAMES[BOOKS[book].game].has_partners;
}

static inline bool book_has_points(Book book)
{
    return BOOKS[book].has_points;
}
