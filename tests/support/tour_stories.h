/* The part of the tour that brings in a notebook, and reads what the book can tell. */
#pragma once

#include "tests/support/tour.h"

void tour_stories(Family *family, AnswerCheck check);
