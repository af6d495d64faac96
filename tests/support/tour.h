/* A visit to every screen, for tests that look at all of them through `family->inspect`. */
#pragma once

#include "tests/support/family.h"

/* Sees each answer to a tap. */
typedef void (*AnswerCheck)(const Answer *answer);

/* Plays each game in a group of its own and in private, with refusals, notices and stand-ins, and
 * opens every page that a button leads to. The family's names and languages are the caller's. */
void tour_everything(Family *family, AnswerCheck check);

/* Starts a draw game for two in which Amina, on turn, holds 20 tiles. */
void tour_deal_twenty_tiles(Family *family, int64_t chat);
