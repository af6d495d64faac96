/* Which model plays which game. */
#pragma once

#include "core/cpu/model.h"

/* The model that the game's row names. */
const Model *model_for(const Rules *rules);
