/* For each verb: who does it, and who renders its page. */
#pragma once

#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"

typedef struct {
    void (*handle)(Request *request);
    void (*render)(Canvas *canvas); /* NULL unless it is a page */
} Route;

extern const Route ROUTES[VERB_COUNT];

/* Whether a game, with an id of 0 for none, is at a stage that the verb can work with. */
bool route_fits_game(Verb verb, GameId id, Stage stage);
