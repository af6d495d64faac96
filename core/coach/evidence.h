/* What a player could see at the table that points to a reason. */
#pragma once

#include "core/coach/facts.h"

/* Sets the reason's evidence and number, if anything in the view bears on its kind and seat. */
void evidence_add(Reason *reason, const Comparison *comparison);

/* Whether what the reason is about must follow from the better move, whatever is hidden. */
bool evidence_is_proof(const Reason *reason, const Comparison *comparison);
