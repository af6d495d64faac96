#include "bot/chat/table/table_screen.h"

#include "bot/chat/common/parts.h"
#include "bot/chat/common/show.h"
#include "bot/match/quiet.h"

/* From the last tile but one, so that a move is still there after the next has been made. */
static int recent_turns(const History *history)
{
    int first = history->count;
    for (int tiles = 0; first > 0 && tiles < 2; first--)
        tiles += turn_lays_tile(&history->turns[first - 1]);
    return first;
}

/* Those who are told in private, or are asleep, are not mentioned here. */
static unsigned give_notice(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    unsigned mentioned = 0;
    if (!post_is_alert(canvas->post) || game->paused)
        return 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        const Person *player = &canvas->roster.players[seat];
        if (!player->id || !game->awaits[seat] ||
            !quiet_may_disturb(player, &canvas->chat, canvas->bot->now))
            continue;
        canvas->is_notice = true;
        if (!person_is_told_in_private(player))
            mentioned |= 1U << seat;
    }
    canvas->screen->makes_sound = mentioned != 0;
    return mentioned;
}

void render_table(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const SeatView *seen = &game->seen;
    Screen *screen = canvas->screen;

    part_heading(canvas);
    part_line(canvas, &seen->line);
    if (game->was_redealt)
        screen_say(screen, N_("Too many doubles in one hand, so I dealt again."));
    part_turns(canvas, &seen->history, recent_turns(&seen->history));
    if (seen->line.length)
        part_tile_counts(canvas);
    part_whose_turn(canvas, give_notice(canvas));
    if (!game->paused && game->overdue[game->turn])
        screen_say(screen, N_("Away for a while? A stand-in can play: tap More, then Seats."));

    MoveList fitting = line_moves(&seen->line, ALL_TILES & ~seen->line.played);
    part_move_buttons(canvas, &fitting);
    part_yield_button(canvas);
    if (game->paused)
        screen_button(screen, tr(canvas->language, "Go on"), ACTION(VERB_RESUME, .key = game->key));
    part_footer(canvas);
}

void handle_board(Request *request)
{
    show_table(request->bot, &request->game, SHOW_ANEW);
}
