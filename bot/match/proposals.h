/* What takes another player's yes: taking a tile back, and conceding the match. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"

typedef enum {
    TAKE_BACK_OK,
    TAKE_BACK_FORBIDDEN, /* by a house rule */
    TAKE_BACK_TOO_LATE,  /* another person has moved, it was refused, or there is no such tile */
    TAKE_BACK_AFTER_DRAW,
} TakeBackStatus;

TakeBackStatus proposals_take_back_status(const Game *game, PersonId person);

/* Whoever owns and plays a seat may, in a match of two sides. */
bool proposals_may_concede(const Game *game, PersonId person);

/* Makes a proposal that is allowed, in place of any other. With nobody to ask it is carried out. */
MUST_SHOW News proposals_make(Bot *bot, Game *game, ProposalKind kind, PersonId by);

/* Bit n is set if the person of seat n can say yes to the open proposal. */
unsigned proposals_who_decides(const Game *game);
bool proposals_may_accept(const Game *game, PersonId person);

MUST_SHOW News proposals_answer(Bot *bot, Game *game, bool yes);
