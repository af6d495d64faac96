/* How the general model's players pick a move, seeing only the situation and their own hand. */
#pragma once

#include "core/cpu/general/network.h"
#include "core/cpu/policy.h"

/* How the skilled or the hasty style rates each move of the seat on turn. */
void general_policy_score(const GeneralNetwork *network, Style style, const Situation *situation,
                          TileSet hand, const MoveList *list, int scores[]);

/* The move of the seat on turn, which must have one. */
Move general_policy_move(const GeneralNetwork *network, Style style, const Situation *situation,
                         TileSet hand, Rng *rng);
