#include "bot/chat/table/move_buttons.h"

#include "bot/text/tiles.h"

Action move_action(const GameView *game, int position, Move move)
{
    return ACTION(VERB_PLAY, .key = game->key, .position = position, .touching = move.touching,
                  .open = move.open, .arm = move.arm);
}

/* Where the moves for the same end as the first one stop. One hand's leads go together. */
static int end_of_group(const Line *line, const MoveList *moves, int first)
{
    if (line->length == 0 && moves->count <= HAND_SIZE)
        return moves->count;
    int end = first + 1;
    while (end < moves->count && moves->moves[end].touching == moves->moves[first].touching &&
           moves->moves[end].arm == moves->moves[first].arm)
        end++;
    return end;
}

/* How many buttons as wide as this one a phone shows side by side. */
static int room_for(const Line *line, Move move)
{
    bool scores = line_points_for(line, move) > 0;
    bool has_arrow = move.arm != ANY_ARM;
    return scores && has_arrow ? 3 : scores || has_arrow ? 4 : HAND_SIZE;
}

static void group_buttons(Canvas *canvas, const Move *moves, int count)
{
    const GameView *game = &canvas->game;
    const Line *line = &game->seen.line;
    int room = HAND_SIZE;
    for (int i = 0; i < count; i++)
        room = MIN(room, room_for(line, moves[i]));
    int rows = (count + room - 1) / room;
    for (int i = 0; i < count; i++) {
        if (i % ((count + rows - 1) / rows) == 0)
            screen_row(canvas->screen);
        screen_button(canvas->screen, move_label(line, moves[i]).text,
                      move_action(game, game->position, moves[i]));
    }
}

void move_buttons(Canvas *canvas, const MoveList *moves)
{
    for (int first = 0, end = 0; first < moves->count && !canvas->game.paused; first = end) {
        end = end_of_group(&canvas->game.seen.line, moves, first);
        group_buttons(canvas, &moves->moves[first], end - first);
    }
}
