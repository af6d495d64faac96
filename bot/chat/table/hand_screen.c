#include "bot/chat/table/hand_screen.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/move_buttons.h"
#include "bot/chat/table/proposing.h"
#include "bot/chat/table/stall.h"
#include "bot/text/tiles.h"

/* Enough for a lap of the table with passes and draws, and still within a panel's length. */
enum { MAX_TURNS_SHOWN = 8 };

static void catch_up(Canvas *canvas, Seat seat)
{
    const GameView *game = &canvas->game;
    const History *history = &game->seen.history;
    int first = part_turn_after_own_last(canvas);
    int first_shown = history->count;
    for (int lines = 0; first_shown > first && lines < MAX_TURNS_SHOWN; first_shown--)
        lines += history->turns[first_shown - 1].kind != TURN_DRAW;
    RoundResult before;
    bool has_result =
        canvas_is_via_private(canvas) && game->chairs[seat].private_round >= game->round_number - 1;
    bool missed_result = first == 0 && !has_result &&
                         rounds_result(canvas->db, game->id, game->round_number - 1, &before);
    if (first == history->count && !missed_result)
        return;
    if (first_shown > 0 || missed_result)
        screen_say(canvas->screen, N_("Since your last turn:"));
    if (missed_result)
        screen_line(canvas->screen, "%s",
                    part_verdict(canvas, before.number, &before.outcome).text);
    if (first_shown > first)
        screen_line(canvas->screen, "…");
    part_turns(canvas, part_this_round(game), first_shown);
}

static void render_no_hand(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (game->id && game->ended_at) {
        if (canvas_is_via_private(canvas) && game->match.winner != NO_SIDE)
            part_winner(canvas);
        else
            screen_say(canvas->screen, N_("This match is over."));
        if (canvas_is_via_private(canvas) && !rules_single_game(&game->match.rules))
            part_scores(canvas, game->match.score);
    } else if (!canvas->screen->text->len) {
        screen_say(canvas->screen, N_("You have no tiles at the moment."));
    }
    canvas->screen->is_final = true;
}

static void render_tiles(Canvas *canvas, TileSet hand)
{
    Screen *screen = canvas->screen;
    screen_gap(screen);
    screen_title(screen, "%s", tr(canvas->language, "Your tiles:"));
    screen_line(screen, "%s", hand_text(hand).text);
    if (canvas->game.seen.just_drawn) {
        screen_say(screen, N_("Just drawn:"));
        screen_line(screen, "%s", hand_text(canvas->game.seen.just_drawn).text);
    }
}

void hand_screen_answer(Canvas *canvas)
{
    const Post *post = canvas->post;
    if (*post->text &&
        (canvas->game.seen.seat == NO_SEAT || post->round == canvas->game.position)) {
        screen_title(canvas->screen, "%s", post->text);
        screen_gap(canvas->screen);
    }
}

/* Where the group has pictures, every hand is one. A terminal has none. */
static void picture_button(Canvas *canvas)
{
    bool is_on = canvas->viewer.pictures;
    if (canvas->bot->username && (!canvas->chat.pictures || canvas->chat.is_private))
        part_button(canvas, is_on ? "🔢" : "🖼", is_on ? N_("As numbers") : N_("As a picture"),
                    ACTION(VERB_HAND_PICTURE, .key = canvas->game.key, .on = !is_on));
}

static void add_buttons(Canvas *canvas, bool below_table)
{
    const GameView *game = &canvas->game;
    move_buttons(canvas, &game->moves);
    if (game->moves.count)
        part_yield_button(canvas);
    if (game->hint_state == HINT_UNASKED)
        hint_button(canvas);
    if (!below_table) {
        part_go_on_button(canvas);
        proposing_buttons(canvas);
        stall_buttons(canvas);
    }
    proposing_take_back_button(canvas);
    part_footer(canvas);
    picture_button(canvas);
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

    if (in_panel) {
        part_place(canvas);
        part_live_line(canvas, true);
        catch_up(canvas, seat);
        if (canvas->wants_picture)
            part_tile_counts(canvas);
    } else if (!below_table) {
        part_place(canvas);
        part_heading(canvas);
        part_live_line(canvas, true);
        catch_up(canvas, seat);
        part_tile_counts(canvas);
    } else if (canvas->wants_picture) {
        part_live_line(canvas, true);
    }
    render_tiles(canvas, game->seen.hand);
    if (!below_table) {
        stall_words(canvas);
        proposing_question(canvas);
        part_whose_turn(canvas, 0);
    }
    hint_in_hand(canvas);
    add_buttons(canvas, below_table);
    screen->makes_sound = game->moves.count > 0;
}
