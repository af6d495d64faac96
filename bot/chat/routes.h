/* For each verb: who does it, and who renders its page. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

typedef struct {
    void (*handle)(Request *request);
    void (*render)(Canvas *canvas); /* NULL unless it is a page */
} Route;

extern const Route ROUTES[VERB_COUNT];

/* Who is asking, and where. */
typedef struct {
    const Chat *chat;
    bool is_anonymous;
    GameId game; /* or 0 */
    Stage stage;
    Seat seat; /* that they play there */
} Standpoint;

typedef enum {
    ROUTE_OPEN,
    ROUTE_NEEDS_PERSON,
    ROUTE_NEEDS_HOST,
    ROUTE_NEEDS_GROUP,
    ROUTE_WRONG_STAGE,
    ROUTE_NEEDS_SEAT
} RouteCheck;

/* The first of the verb's conditions that is not met. The chat refuses by it, and the touch table
 * leaves its button out. */
RouteCheck route_check(const Bot *bot, Verb verb, Standpoint standpoint);

/* Whether a game, with an id of 0 for none, is at a stage that the verb can work with. */
bool route_fits_game(Verb verb, GameId id, Stage stage);
