/* The model for the partnership and draw games. It knows only a line with two ends that do not
 * score, which makes its rollouts quick. */
#pragma once

#include "core/cpu/model.h"

extern const Model FAST_MODEL;
