#include "bot/chat/table/table_screen.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/move_buttons.h"
#include "bot/chat/table/proposing.h"
#include "bot/chat/table/queueing.h"
#include "bot/chat/table/stall.h"
#include "bot/match/chairs.h"
#include "bot/match/quiet.h"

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

    part_place(canvas);
    part_heading(canvas);
    part_live_line(canvas, false);
    if (game->was_redealt)
        screen_say(screen, N_("Too many doubles in one hand, so I dealt again."));
    /* Two tiles, so that a move is still there after the next has been made. */
    part_turns(canvas, part_this_round(game), part_latest_turns(canvas, &seen->history, 2));
    if (game->was_taken_back)
        part_taken_back(canvas);
    if (seen->line.length || canvas->wants_picture)
        part_tile_counts(canvas);
    queueing_words(canvas);
    stall_words(canvas);
    proposing_question(canvas);
    part_whose_turn(canvas, give_notice(canvas));

    MoveList fitting = line_moves(&seen->line, view_unplayed(seen));
    move_buttons(canvas, &fitting);
    part_yield_button(canvas);
    part_go_on_button(canvas);
    proposing_buttons(canvas);
    stall_buttons(canvas);
    screen_row(screen);
    if (!canvas->chat.is_private && !game->tournament && game->proposal.kind == PROPOSAL_NONE &&
        chairs_robots_own(game->chairs, game->match.seats))
        part_button(canvas, "🪑", N_("Take a robot's seat"), ACTION(VERB_JOIN, .key = game->key));
    hint_table_button(canvas);
    part_footer(canvas);
}

void handle_board(Request *request)
{
    show_after_typing(request->bot, &request->game, &request->person, request->chat.id);
    if (request->tapped.person == request->person.id && !menu_holds_draft(&request->tapped))
        menu_dismiss(request);
}
