/* The touch table's front end: a page with real tiles, on the same matches as the chat. */
#pragma once

#include "bot/web/auth.h"

typedef struct Web Web;

/* Listens on `address`, which is HOST:PORT; NULL if it cannot, with an errno as the error's code.
 * With a secret in place of a token,
 * it answers only to the name 127.0.0.1. It borrows the keys' strings. */
Web *web_open(Bot *bot, Loop *loop, const char *address, const AuthKeys *keys, GError **error);

/* Takes NULL too. */
void web_close(Web *web);

int web_port(const Web *web);

/* How many pages wait for a change. One that was closed counts until its wait is over. */
int web_pages(const Web *web);

/* Answers what has arrived, and the pages whose table has changed. It stops after a few
 * milliseconds however much is left, so that the chat has its turn. False if something could not be
 * written to the database, and was refused. */
bool web_serve(Web *web);

/* How long it is until web_serve() has more to do, if nothing arrives; or NEVER. */
Instant web_rest(const Web *web);
