/* The table while a round is being played. It shows only what everyone knows. */
#include "bot/chat/screens/parts.h"
#include "bot/chat/screens/screens.h"
#include "bot/chat/waiting.h"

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
    const Game *game = &canvas->game;
    unsigned mentioned = 0;
    if (!post_is_alert(canvas->post) || game->paused)
        return 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        const Person *player = &canvas->roster.players[seat];
        if (!player->id || !round_awaits(&game->round, seat) ||
            !waiting_can_tell(canvas->bot, player, &canvas->chat))
            continue;
        canvas->is_notice = true;
        if (!waiting_tells_in_private(player))
            mentioned |= 1U << seat;
    }
    canvas->screen->makes_sound = mentioned != 0;
    return mentioned;
}

void draw_table(Canvas *canvas)
{
    const Game *game = &canvas->game;
    const Round *round = &game->round;
    Screen *screen = canvas->screen;

    part_heading(canvas);
    part_line(canvas, &round->line);
    if (round->deal.redealt && round_choices(round) == 0)
        screen_say(screen, N_("Too many doubles in one hand, so I dealt again."));
    part_turns(canvas, round, recent_turns(&round->history));
    if (round->line.length)
        part_tile_counts(canvas);
    part_whose_turn(canvas, give_notice(canvas));
    if (!game->paused && waiting_is_overdue(game, round->turn, canvas->bot->now))
        screen_say(screen, N_("Away for a while? A stand-in can play: tap More, then Seats."));

    MoveList fitting = line_moves(&round->line, ALL_TILES & ~round->line.played);
    part_move_buttons(canvas, &fitting);
    part_yield_button(canvas);
    if (game->paused)
        screen_button(screen, tr(canvas->language, "Go on"), ACTION(VERB_RESUME, game->key));
    part_footer(canvas);
}

void draw_which_end(Canvas *canvas)
{
    const int *args = canvas->page.args;
    screen_say(canvas->screen, N_("That tile fits both ends. On which one?"));
    for (int i = 0; i < 2; i++) {
        screen_button(canvas->screen,
                      phrase(tr(canvas->language, "On the %d"), args[1 + i] % SUIT_COUNT).text,
                      ACTION(VERB_PLAY, canvas->game.key,
                             {args[0], args[1 + i] % SUIT_COUNT, args[2 - i] % SUIT_COUNT}));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
