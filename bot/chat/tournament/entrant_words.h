/* A tournament's entrants and matches, in people's words. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "storage/match/tournaments.h"

/* Loads the one that the page names. If it is not this chat's, the page says so. */
bool entrant_words_load(Canvas *canvas, Tournament *tournament);

/* The number of whoever reads the page, unless they have dropped out; or NO_ENTRANT. */
int entrant_viewing(const Canvas *canvas, const Tournament *tournament);

/* One entrant, or with fixed partners the pair that begins with them. */
Phrase entrant_row_name(Canvas *canvas, const Tournament *tournament, int entrant);

/* The same, without a partner who dropped out and so has no title. Empty if neither has won. */
Phrase entrant_row_winners(Canvas *canvas, const Tournament *tournament, int entrant);

/* A line for each pair, with its score once it has one. */
void entrant_write_fixture(Canvas *canvas, const Tournament *tournament, const Fixture *fixture);

Phrase entrant_pair(Canvas *canvas, const Tournament *tournament, const Fixture *fixture,
                    Side side);

/* NULL for one that has been played. */
const char *entrant_fixture_state(const Fixture *fixture, const Language *language);
