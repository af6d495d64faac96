/* A match from its deal to its end. Each function saves the game. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"

/* Deals the first round. */
MUST_SHOW News progress_start(Bot *bot, Game *game);

/* After a change to the current round: on to the next turn, the next round or the end. */
MUST_SHOW News progress_go_on(Bot *bot, Game *game);

/* Voids a round that is damaged, and deals the next. Does nothing to any other. */
MUST_SHOW News progress_mend(Bot *bot, Game *game);

/* With NOBODY, play goes on. */
MUST_SHOW News progress_set_paused(Bot *bot, Game *game, PersonId by);

/* Gives a match of two sides to the one that this person is not on. */
MUST_SHOW News progress_concede(Bot *bot, Game *game, PersonId by);

/* Closes a lobby, or ends a match without a winner. */
MUST_SHOW News progress_stop(Bot *bot, Game *game, PersonId by);

/* Goes on with a match that was stopped or conceded, from where it stood. */
MUST_SHOW News progress_bring_back(Bot *bot, Game *game);

bool progress_may_stop(const Game *game, PersonId person, Instant now);
