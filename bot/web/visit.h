/* One query while it is being answered: who is asking, and whether they may see its table or chat.
 */
#pragma once

#include "bot/chat/common/screens/canvas.h"
#include "bot/host/runtime/json.h"
#include "bot/web/init_data.h"
#include "bot/web/query.h"
#include "bot/web/watch.h"

typedef struct {
    HttpStatus status;
    cJSON *json; /* which its receiver frees */
} Served;

typedef struct {
    const Identity *who;
    const Query *query;
    bool awaits_membership; /* Telegram has been asked */
    Canvas canvas;          /* in their language; at a table, with their own hand */
    Post post;
    Screen screen;
    Watch watch;
} Visit;

/* `english` is from the catalogues. */
Served visit_refusal(HttpStatus status, const Language *language, const char *english);

/* Fills in the visit, or else gives a refusal. visit_clear() releases it either way. */
bool visit_begin(Visit *visit, Bot *bot, Served *refusal);

/* Makes this the canvas's chat. False if the visitor may not see it, or not yet. */
bool visit_enter_chat(Visit *visit, ChatId chat);

/* Makes this the canvas's game, if it is of its chat. With 0 there is none. */
void visit_look_at(Visit *visit, GameId game);

/* Reads everything again, as after a move. */
void visit_refresh(Visit *visit);

/* Leaves the screen blank for the next part. */
void visit_wipe(Visit *visit);

void visit_clear(Visit *visit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visit, visit_clear)
