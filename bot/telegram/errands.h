/* Calls whose result nobody waits for, such as the answer to a tap. They start at once, outside
 * any queue, and are tried again for as long as they are of use. */
#pragma once

#include "bot/telegram/api.h"

typedef struct Errands Errands;

Errands *errands_new(Api *api);

/* Call after api_free(). */
void errands_free(Errands *errands);

void errands_run(Errands *errands, Call call, Instant useful_for);

/* Starts the retries that are due. Returns how long it is until the next. */
Instant errands_retry(Errands *errands);

/* Those under way, and those that will be tried again. */
int errands_waiting(const Errands *errands);

bool errands_under_way(const Errands *errands);
