/* Her verdict, a deal in which a wrong move loses, and why the answer wins. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* The `step` of PAGE_PROOF. Buttons carry it by number. */
typedef enum { PROOF_VERDICT, PROOF_ARGUMENT, PROOF_PLAN } ProofStep;

void render_proof(Canvas *canvas);
