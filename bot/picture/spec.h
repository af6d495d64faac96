/* What a picture shows. */
#pragma once

#include "bot/picture/card_spec.h"
#include "core/games.h"
#include "core/line.h"

/* A table while it is being played, as one person may see it. */
typedef struct {
    int hand_sizes[MAX_SEATS];
    bool awaits[MAX_SEATS]; /* whose turn it is */
    Seat viewer;            /* whose hand is shown, or NO_SEAT */
    TileSet hand;
    TileSet playable;
    TileSet just_drawn;
} LivePicture;

/* A round that has been played to its end, at its end or at an earlier move. */
typedef struct {
    TileSet hands[MAX_SEATS];
    Seat turn; /* NO_SEAT at the end */
} OpenPicture;

/* All zeroes is no picture. */
typedef struct {
    enum { PICTURE_NONE, PICTURE_LIVE, PICTURE_OPEN, PICTURE_CARD } kind;
    Line line;
    int seats;
    Side sides[MAX_SEATS]; /* 0 is red, 1 blue, 2 green and 3 yellow */
    char names[MAX_SEATS][SHORT_TEXT];
    int stock_size; /* or -1 in a game that has none */
    union {
        LivePicture live;
        OpenPicture open;
        Card card; /* which has no use for the fields above */
    };
} PictureSpec;
