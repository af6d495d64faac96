/* Which score book a match goes into. Each book is a game, or one way of playing it. */
#pragma once

#include "core/rules.h"

/* That a real table can be credited with. */
enum { MAX_ROUND_POINTS = 999, MAX_MATCH_POINTS = 9999 };

typedef struct {
    PresetId preset; /* the rules that it is named after */
    bool has_pairs;
    bool has_points;
} BookSpec;

extern const BookSpec BOOKS[];

Book book_of(const Rules *rules);

static inline GameKind book_game(Book book)
{
    return PRESETS[BOOKS[book].preset].rules.game;
}

static inline bool book_has_pairs(Book book)
{
    return BOOKS[book].has_pairs;
}

/* How many sides one of its matches can have. */
static inline int book_most_sides(Book book)
{
    const GameSpec *game = &GAMES[book_game(book)];
    return book_has_pairs(book) ? 2 : game->most_seats - game->four_are_partners;
}

static inline bool book_has_points(Book book)
{
    return BOOKS[book].has_points;
}
