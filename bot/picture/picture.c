#include "bot/picture/picture.h"

#include "bot/picture/png.h"

GBytes *picture_of_line(const Line *line)
{
    return picture_of(&(PictureSpec){
        .kind = PICTURE_LIVE, .line = *line, .stock_size = -1, .live = {.viewer = NO_SEAT}});
}

GBytes *picture_of_table_and_hand(const Line *line, TileSet hand, TileSet playable)
{
    return picture_of(&(PictureSpec){.kind = PICTURE_LIVE,
                                     .line = *line,
                                     .stock_size = -1,
                                     .live = {.hand = hand, .playable = playable}});
}
