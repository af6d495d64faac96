/* Calls whose result nobody waits for, such as the answer to a tap. They start at once, outside
 * any queue, and are tried again for as long as they are of use. */
#pragma once

#include "bot/telegram/api.h"

typedef struct DetachedCalls DetachedCalls;

DetachedCalls *detached_new(Api *api);

/* Call after api_free(). */
void detached_free(DetachedCalls *detached);

void detached_start(DetachedCalls *detached, Call call, Instant useful_for);

/* Starts the retries that are due. Returns how long it is until the next. */
Instant detached_retry(DetachedCalls *detached);

/* Those under way, and those that will be tried again. */
int detached_waiting(const DetachedCalls *detached);

bool detached_under_way(const DetachedCalls *detached);
