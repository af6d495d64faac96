/* The model for any game. It has no rules of its own: each rollout is a Round of the core. */
#pragma once

#include "core/cpu/model.h"

extern const Model GENERAL_MODEL;
