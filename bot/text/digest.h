/* A quick hash (FNV-1a), for noticing that something has changed. It is stored, so it stays as it
 * is. */
#pragma once

#include <stdint.h>

typedef uint64_t Digest;

#define DIGEST_START UINT64_C(0xcbf29ce484222325)

static inline Digest digest_number(Digest digest, int64_t number)
{
    return (digest ^ (uint64_t)number) * UINT64_C(0x100000001b3);
}

static inline Digest digest_text(Digest digest, const char *text)
{
    for (; *text; text++)
        digest = digest_number(digest, (unsigned char)*text);
    return digest_number(digest, 0);
}

/* Above 0. */
static inline int64_t digest_finish(Digest digest)
{
    return (int64_t)(digest >> 1 | 1);
}
