/* What a puzzle's pages, in the chat and on the touch table, say alike. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/chat/puzzle/asked.h"

/* "You", "Right", "Partner", "Left" */
const char *puzzle_seat_name(Seat seat, const Language *language);

/* Its day, or whose it is; and its level, or that it is for practice. */
Phrase puzzle_dated_title(const Asked *asked, const Language *language);
Phrase puzzle_subtitle(const Asked *asked, const Language *language);

Phrase puzzle_date(int date, const Language *language);

/* "2, 5": the numbers that a seat has passed on. Empty if it never has. */
Phrase puzzle_passes(const Round *round, Seat seat, const Language *language);

/* Names the answer. */
Phrase puzzle_verdict(const Puzzle *puzzle, Move move, const Language *language);

/* One turn of a round that is played out from a puzzle, and how that round has ended. */
Phrase puzzle_turn(const Turn *turn, const Language *language);
Phrase puzzle_ending(const Round *finished, const Language *language);

/* Adds the lines that say who has solved it, and the chat's streak. */
void puzzle_say_solvers(Canvas *canvas, const Asked *asked);

/* Adds why there is no puzzle to show. */
void puzzle_say_not_ready(Canvas *canvas, const Asked *asked);
