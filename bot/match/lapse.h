/* A question at the table that nobody answered in time. */
#pragma once

#include "bot/match/news.h"
#include "storage/match/game.h"

/* Drops the open proposal, if there is one. The caller saves the game. */
static inline News lapse_proposal(Game *game)
{
    ProposalKind kind = game->proposal.kind;
    game->proposal.kind = PROPOSAL_NONE;
    return kind == PROPOSAL_TAKE_BACK ? NEWS_TAKE_BACK_LAPSED
           : kind == PROPOSAL_CONCEDE ? NEWS_CONCESSION_LAPSED
                                      : NO_NEWS;
}
