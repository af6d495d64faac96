/* All that a screen is rendered from. Rendering reads the database, and never writes to it. */
#pragma once

#include "bot/chat/common/roster.h"
#include "bot/chat/common/screen.h"
#include "bot/host/bot.h"

typedef struct {
    Bot *bot;
    Db *db;
    const Post *post;
    Chat chat;
    Person viewer; /* whose hand or menu it is; with an id of NOBODY if it is nobody's */
    Action page;   /* its arguments came from a button, so they may be anything */
    /* The post's, or the one that the page names if it is this chat's; or an id of 0. It has the
     * viewer's hand only where nobody else can see the screen. */
    GameView game;
    Roster roster; /* of that game */
    bool wants_picture;

    const Language *language;
    Screen *screen;
    bool is_notice; /* set by the table when it tells someone that it is their turn */
} Canvas;
