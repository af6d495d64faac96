/* What one seat may know. */
#pragma once

#include "core/match.h"

/* It has no field that could hold another seat's tiles, or the stock's. */
typedef struct {
    Rules rules;
    int seats;
    Seat seat;
    TileSet hand;
    TileSet just_drawn; /* those of its tiles that it has drawn since it last played */
    int hand_sizes[MAX_SEATS];
    int stock_size; /* that can still be drawn */
    Line line;
    History history;
    bool plays_for_match; /* false: `score` and the target mean nothing, only points do */
    int score[MAX_SIDES]; /* with what this round has scored in play */
} SeatView;

/* The line before the first turn of the history: empty, or a draw game's first tile. */
Line view_first_line(const SeatView *view);

/* The tiles that nobody has played, of those that the game uses. */
static inline TileSet view_unplayed(const SeatView *view)
{
    return rules_tiles(&view->rules, view->seats) & ~view->line.played;
}

/* Bit n is set if the seat has passed while n was an open end. */
unsigned view_passed_on(const SeatView *view, Seat seat);

/* `match` is NULL for a round played on its own. NO_SEAT gives what everyone knows. */
SeatView view_of(const Round *round, const Match *match, Seat seat);

/* The round from here on, with the viewer on turn, if the hands and the stock (`stock_size` tiles,
 * in drawing order) were these. Its history and its points in play start empty. */
void view_imagine(const SeatView *view, const TileSet hands[], const Tile stock[], Round *round);
