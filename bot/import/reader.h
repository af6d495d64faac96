/* Reads an old notebook, whatever its form: a sheet, our own export, or lines as typed for the pad.
 */
#pragma once

#include "bot/import/notebook.h"

/* Safe on any thread. Afterwards the notebook has at least
 * one match, or a fault. */
void notebook_read(Notebook *notebook, GBytes *source);

/* The fault of a file that is past the limit on size. */
Phrase notebook_too_big(const Language *language);
