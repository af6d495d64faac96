/* All that a screen is rendered from. Rendering reads the database, and never writes to it. */
#pragma once

#include "bot/chat/common/screens/screen.h"
#include "bot/chat/common/words/roster.h"
#include "bot/host/access.h"
#include "storage/members.h"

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
    bool is_away;  /* `chat` is a group whose book is being read in private */
    bool wants_picture;
    bool on_web;        /* for the touch table, which draws the tiles itself */
    bool lists_unshown; /* a table names every turn since its last delivery */
    bool terse;         /* the screen was too long, and is being rendered again */

    const Language *language;
    Screen *screen;
    bool is_notice; /* set by the table when it tells someone that it is their turn */
} Canvas;

/* Whether it is in the host's private chat. */
static inline bool canvas_is_for_host(const Canvas *canvas)
{
    return canvas->chat.is_private && canvas->chat.telegram_id == access_host(canvas->bot);
}

/* Whether it is in a private chat, about a group's game. */
static inline bool canvas_is_via_private(const Canvas *canvas)
{
    return canvas->game.id && canvas->game.chat != canvas->chat.id;
}

/* For a page with SHOWS_RIGHTS. */
static inline bool canvas_is_for_admin(const Canvas *canvas)
{
    return canvas->chat.is_private ||
           members_load(canvas->db, canvas->chat.id, canvas->viewer.id).is_admin;
}
