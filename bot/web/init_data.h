/* What Telegram gives a Mini App to prove who opened it. It is a credential: never log one. */
#pragma once

#include <stdbool.h>

#include "storage/types.h"

#define PROOF_LASTS DAYS(1)

typedef struct {
    uint8_t bytes[32];
} InitDataKey;

InitDataKey init_data_key(const char *token);

typedef struct {
    int64_t user_id;
    char name[NAME_SIZE];
    char surname[NAME_SIZE];
    char language[LANGUAGE_SIZE];
} Identity;

typedef enum { AUTH_GOOD, AUTH_BAD, AUTH_EXPIRED } AuthVerdict;

/* `proof` is any bytes. Unless it is bad, `who` is filled in, with names from name_tidy(). */
AuthVerdict init_data_check(const InitDataKey *key, const char *proof, Instant now, Identity *who);

#define FINGERPRINT_PATH "/mark"

typedef struct {
    char text[17];
} Fingerprint;

/* What a bot serves at that path, so that `dominobot check` can tell it from any other. It gives
 * away neither the token nor the key. */
Fingerprint token_fingerprint(const char *token);
