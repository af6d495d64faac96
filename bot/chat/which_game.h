/* Which game a button or a command is about. */
#pragma once

#include "bot/chat/common/request.h"

/* All zeroes if there is none. */
typedef struct {
    GameId game;       /* a button's may be any chat's */
    TournamentId list; /* instead, for /join and /deal */
    bool is_unclear;   /* it could be any of several tables */
} Meant;

Meant which_game(const Request *request);
