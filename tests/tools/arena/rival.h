/* The door to another commit's expert, which is built with rival.c into a library. It takes only
 * plain types, since the core's own differ from one commit to another. It thinks in the caller's
 * thread and by the caller's clock, so both sides have the same time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Answers a `move` request of the engine protocol with a touching and an open number.
 * Returns NULL, or the reason for refusing. */
typedef const char *RivalChoose(const char *request, uint64_t seed, int samples,
                                bool (*out_of_time)(void *clock), void *clock, int numbers[2]);

__attribute__((visibility("default"))) RivalChoose rival_choose;
