/* One query while it is being answered: who may see the table, and what they see of it. */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/host/membership.h"
#include "bot/host/runtime/json.h"
#include "bot/web/init_data.h"
#include "bot/web/query.h"

typedef struct {
    HttpStatus status;
    cJSON *json; /* which its receiver frees */
} Served;

typedef struct {
    const Identity *who;
    const Query *query;
    Membership membership; /* of the table's chat */
    Canvas canvas;         /* in their language, with their own hand */
    Post post;
    Screen screen;
} Visit;

/* `english` is from the catalogues. */
Served visit_refusal(HttpStatus status, const Language *language, const char *english);

/* Fills in the visit, or else gives a refusal. visit_clear() releases it either way. */
bool visit_begin(Visit *visit, Bot *bot, Served *refusal);

/* Looks at the table again, as after a move. */
void visit_refresh(Visit *visit);

/* Leaves the screen blank for the next part. */
void visit_wipe(Visit *visit);

void visit_clear(Visit *visit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visit, visit_clear)
