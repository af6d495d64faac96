/* Tiles as people read them. */
#pragma once

#include "bot/text/phrase.h"
#include "core/line.h"

/* "[6|3]", to stand within a sentence. */
Phrase tile_text(Move move);

/* "[6|3]", to stand alone, as on a button. */
Phrase tile_label(Move move);

/* These fill whole lines, a few tiles to each. The line of play has its two ends in bold. */
Phrase line_text(const Line *line);
Phrase hand_text(TileSet hand);
Phrase moves_text(const MoveList *moves);
