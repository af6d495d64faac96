/* Who is asking, and whether they have asked too often. None of it touches the database. */
#pragma once

#include "bot/web/serving.h"

/* Either the token or the secret is set. */
typedef struct {
    const char *token;  /* Telegram's proofs are checked against it */
    const char *secret; /* whoever has it is `owner`: for `dominobot play --web` */
    Identity owner;
    bool pacing;
} AuthKeys;

typedef struct Auth Auth;

Auth *auth_new(const AuthKeys *keys);
void auth_free(Auth *auth);

/* Fills in the asked, or else gives a refusal. */
bool auth_admits(Auth *auth, const Exchange *exchange, const HttpRequest *request,
                 WebRequest *asked, Served *refusal);

/* Forgets those who have not asked for a while. */
void auth_prune(Auth *auth);
