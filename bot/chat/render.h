/* From a post to the screen that shows it. */
#pragma once

#include "bot/chat/common/screens/canvas.h"

/* One version of a post, rendered. */
typedef struct {
    Post post; /* as it was then */
    Chat chat;
    Screen screen;    /* blank for a message that is to be deleted or stripped */
    int64_t digest;   /* of the screen */
    bool anew;        /* to be sent as a new message, not as an edit */
    int64_t receiver; /* the user whose panel it is */
    int position;     /* of the game, for a table that is being played; or 0 */
    int turns;        /* of its round so far */
    bool is_notice;   /* it tells someone that it is their turn */
} Delivery;

/* False if there is nothing to show; the post is then gone, or put off. Otherwise the caller
 * reports with a function of outbox.h, or not at all to have it tried again, and clears `screen`.
 */
bool render_post(Bot *bot, const Post *post, Delivery *delivery);

/* The menu that the canvas names. */
void render_page(Canvas *canvas);
