/* For each verb: what must hold first, and who then does it or draws it. */
#pragma once

#include "bot/chat/request.h"
#include "bot/chat/screens/canvas.h"

typedef enum {
    NEEDS_PERSON = 1 << 0, /* someone who is not writing anonymously */
    NEEDS_GROUP = 1 << 1,
    NEEDS_TABLE = 1 << 2, /* a lobby, or a match being played */
    NEEDS_LOBBY = 1 << 3 | NEEDS_TABLE,
    NEEDS_MATCH = 1 << 4 | NEEDS_TABLE,
    NEEDS_SEAT = 1 << 5 | NEEDS_TABLE | NEEDS_PERSON,

    FROM_AFAR = 1 << 6, /* a player may also do it from their private chat */
    PERSONAL = 1 << 7,  /* a page in its reader's language, and in their panel if they have one */
} RouteFlag;

typedef struct {
    void (*act)(Request *request);
    void (*draw)(Canvas *canvas); /* for a page */
    unsigned flags;
} Route;

extern const Route ROUTES[VERB_COUNT];

static inline bool route_has(const Route *route, RouteFlag flag)
{
    return (route->flags & flag) == flag;
}

/* Whether the game is at a stage that the route can work with. */
bool route_fits_game(const Route *route, const Game *game);
