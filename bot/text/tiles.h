/* Tiles as people read them. */
#pragma once

#include "bot/text/phrase.h"
#include "core/line.h"

/* "[6|3]", with an arrow if it names its arm, to stand within a sentence. */
Phrase tile_text(Move move);

/* "[6|3]", to stand alone, as on a button. */
Phrase tile_label(Move move);

/* "[6|3]↑+10": with its arm if it names one, and what it would score on this line. */
Phrase move_label(const Line *line, Move move);

/* "↑", or nothing for ANY_ARM. */
const char *arm_arrow(Arm arm);

/* "+10", to stand within a sentence. */
Phrase gain_text(int points);

/* "12 + 4 + 1 = 17": the ends that count, in the order that line_text() shows them. */
Phrase ends_text(const Line *line);

/* A few tiles, to stand within a sentence. */
Phrase tiles_in_line(TileSet tiles);

/* These fill whole lines, a few tiles to each. The line of play has its ends in bold. Once its
 * spinner has branches, that stands alone, and each arm runs from it to its end behind an arrow. */
Phrase line_text(const Line *line);
Phrase hand_text(TileSet hand);
