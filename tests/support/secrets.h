/* Whether what the bot says gives a tile away. */
#pragma once

#include "bot/chat/render.h"
#include "storage/match/games.h"

/* The tiles that a user, or with 0 the whole chat, may be shown of a game. */
TileSet secrets_known_to(Db *db, const Game *game, int64_t user);

/* The tiles that a text names; and those of a screen's text and picture. */
TileSet secrets_named_in(const char *text);
TileSet secrets_shown_on(const Screen *screen);

/* Its tiles are of no game. */
bool secrets_is_daily_puzzle(const Post *post);

typedef struct {
    TileSet own;    /* shown from its reader's hand */
    TileSet leaked; /* shown or hinted at, though its reader may not know where they are */
} Disclosure;

Disclosure secrets_disclosed_by(Db *db, const Delivery *delivery);
