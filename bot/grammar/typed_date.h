/* The dates that a line may hold: 2024-04-02, 2/4/24, 2 April, yesterday. */
#pragma once

#include <glib.h>

/* Adds a Piece for each day that some tokens can mean, so 2/4/24 gives two. The pieces must
 * already hold the line's keywords. A date without a year is the latest such day. */
void typed_date_find_all(const GArray *tokens, int today, GArray *pieces);
