/* What a player could see at the table that points to a reason. */
#pragma once

#include "core/cpu/facts.h"

/* Sets the reason's sight and number, if anything in the view bears on its kind and seat. */
void sights_add(Reason *reason, const Comparison *comparison);
