/* The part of the tour that is about pads, corrections, guests and what can be brought back. */
#pragma once

#include "tests/support/tour.h"

void tour_real_table(Family *family, AnswerCheck check);
