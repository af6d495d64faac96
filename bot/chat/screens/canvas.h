/* All that a screen is drawn from. Drawing reads the database, and never writes to it. */
#pragma once

#include "bot/chat/bot.h"
#include "bot/chat/roster.h"
#include "bot/chat/screen.h"

typedef struct {
    Bot *bot;
    Db *db;
    const Post *post;
    Chat chat;
    Person viewer; /* whose hand or menu it is; with an id of NOBODY if it is nobody's */
    Action page;   /* its arguments came from a button, so they may be anything */
    Game game;     /* the post's, or the one that the page names if it is this chat's; or id 0 */
    Roster roster; /* of that game */
    bool wants_picture;

    const Language *language;
    Screen *screen;
    bool is_notice; /* set by the table when it tells someone that it is their turn */
} Canvas;
