#include "bot/chat/table/hand_screen.h"

#include "bot/chat/common/parts.h"
#include "bot/match/quiet.h"
#include "bot/text/tiles.h"

/* Enough for a lap of the table with passes and draws, and still within a panel's length. */
enum { MAX_TURNS_SHOWN = 8 };

/* What a stand-in played for the seat is news to its owner. */
static int turn_after_own_last(const Canvas *canvas, Seat seat)
{
    const History *history = &canvas->game.seen.history;
    bool stands_in = canvas->game.chairs[seat].owner != canvas->viewer.id;
    int first = history->count;
    for (; first > 0; first--) {
        const Turn *turn = &history->turns[first - 1];
        if (turn->seat == seat && turn->kind == TURN_PLAY && turn->stand_in == stands_in)
            break;
    }
    return first;
}

static void catch_up(Canvas *canvas, Seat seat)
{
    const GameView *game = &canvas->game;
    const History *history = &game->seen.history;
    int first = turn_after_own_last(canvas, seat);
    int first_shown = history->count;
    for (int lines = 0; first_shown > first && lines < MAX_TURNS_SHOWN; first_shown--)
        lines += history->turns[first_shown - 1].kind != TURN_DRAW;
    RoundResult before;
    bool missed_result =
        first == 0 && rounds_result(canvas->db, game->id, game->round_number - 1, &before);
    if (first == history->count && !missed_result)
        return;
    if (first_shown > 0 || missed_result)
        screen_say(canvas->screen, N_("Since your last turn:"));
    if (missed_result)
        screen_line(canvas->screen, "%s",
                    part_verdict(canvas, before.number, &before.outcome).text);
    if (first_shown > first)
        screen_line(canvas->screen, "…");
    part_turns(canvas, history, first_shown);
}

static void render_no_hand(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (game->id && game->ended_at) {
        screen_say(canvas->screen, N_("This match is over."));
        if (game->chat != canvas->chat.id && !rules_single_game(&game->match.rules))
            part_scores(canvas, game->match.score);
    } else {
        screen_say(canvas->screen, N_("You have no tiles at the moment."));
    }
    canvas->screen->is_final = true;
}

static void render_tiles(Canvas *canvas, TileSet hand, bool on_turn)
{
    Screen *screen = canvas->screen;
    const Line *line = &canvas->game.seen.line;
    if (canvas->wants_picture)
        screen->picture = (PictureSpec){PICTURE_TABLE_AND_HAND, *line, hand,
                                        on_turn ? line_fitting(line, hand) : 0};
    screen_gap(screen);
    screen_title(screen, "%s", tr(canvas->language, "Your tiles:"));
    screen_line(screen, "%s", hand_text(hand).text);
}

void render_hand(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    Seat seat = game->seen.seat;
    if (game->stage != STAGE_PLAYING || seat == NO_SEAT) {
        render_no_hand(canvas);
        return;
    }
    bool in_panel = canvas->post->kind == POST_PANEL;
    bool below_table = !in_panel && game->chat == canvas->chat.id;
    Chat group;
    chats_load(canvas->db, game->chat, &group);
    if (in_panel) {
        part_line(canvas, &game->seen.line);
        catch_up(canvas, seat);
    } else if (!below_table) {
        screen_title(screen, "%s", phrase_isolated(group.title).text);
        part_heading(canvas);
        part_line(canvas, &game->seen.line);
        catch_up(canvas, seat);
        part_tile_counts(canvas);
    }
    MoveList moves = game->moves;
    render_tiles(canvas, game->seen.hand, moves.count > 0);
    if (!below_table)
        part_whose_turn(canvas, 0);
    part_move_buttons(canvas, &moves);
    if (moves.count)
        part_yield_button(canvas);
    if (below_table)
        part_footer(canvas);
    screen->makes_sound =
        moves.count > 0 && quiet_may_disturb(&canvas->viewer, &group, canvas->bot->now);
}
