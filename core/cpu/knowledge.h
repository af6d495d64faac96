/* What one seat knows for certain of a partnership round, from its hand and the others' passes. */
#pragma once

#include "core/view.h"

typedef struct {
    TileSet hand;
    TileSet unseen;            /* the other three hands together */
    uint8_t sizes[MAX_SEATS];  /* of the hands */
    uint8_t passed[MAX_SEATS]; /* bit n is set if the seat has passed on n */
    uint8_t ends[2];           /* the lower first */
    int8_t seat;               /* whose knowledge it is */
    int8_t turn;
} Knowledge;

/* What the seat on turn may do in some deal that fits. */
typedef struct {
    Move moves[2 * SUIT_COUNT];
    int count;
    bool may_pass;
} Options;

/* With the view's seat on turn, and a tile on the table. */
Knowledge knowledge_of(const SeatView *view);

Options knowledge_options(const Knowledge *known);
Knowledge knowledge_after_move(const Knowledge *known, Move move);
Knowledge knowledge_after_pass(const Knowledge *known);

/* The seat that has no tile left, or NO_SEAT. */
Seat knowledge_who_is_out(const Knowledge *known);

/* Whether no unplayed tile fits. */
bool knowledge_is_blocked(const Knowledge *known);

/* For another seat on turn: whether it has passed on every unseen tile that fits. */
bool knowledge_passes_show_no_move(const Knowledge *known);

/* The tiles that a seat holds in some deal that fits, and those that it holds in every one. */
TileSet knowledge_may_hold(const Knowledge *known, Seat seat);
TileSet knowledge_must_hold(const Knowledge *known, Seat seat);

/* Visits the deals that fit, always in the same order, for as long as `visit` gives true. Returns
 * whether it did so for all. */
typedef bool (*DealVisitor)(const TileSet hands[MAX_SEATS], void *context);
bool knowledge_each_deal(const Knowledge *known, DealVisitor visit, void *context);
