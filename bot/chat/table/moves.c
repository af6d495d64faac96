#include "bot/chat/table/moves.h"

#include "bot/chat/common/input/commands.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/table/hand.h"
#include "bot/chat/table/move_buttons.h"
#include "bot/match/seats.h"
#include "bot/match/turns.h"
#include "bot/text/tiles.h"

static Attempt attempt_by_sender(const Request *request, int position, Move move)
{
    return (Attempt){position, request->seat, move, BY_PLAYER};
}

static Phrase whose_turn(const Request *request)
{
    Roster roster = request_roster(request, request->language);
    GameView view = request_view(request);
    Seat seat = view.turn;
    if (!view.chairs[seat].player && view.awaits[seat_partner(seat)])
        seat = seat_partner(seat);
    return phrase(tr(request->language, "It is %s's turn."), roster.player_names[seat].text);
}

/* In public, a tile that is not held must sound the same as one that does not fit. */
static Phrase reason_for(const Request *request, Gate gate)
{
    const Language *language = request->language;
    if (gate == GATE_PAUSED)
        return phrase("%s", tr(language, "The match is paused. Tap ▶️ Go on to continue."));
    if (gate == GATE_STALE)
        return phrase("%s", tr(language, "The table has moved on since then."));
    if (gate == GATE_OUT_OF_TURN)
        return whose_turn(request);
    if (gate == GATE_NOT_HELD && (request_is_unseen(request) || request->chat.is_private))
        return phrase("%s", tr(language, "You do not have that tile."));
    return phrase("%s", tr(language, "That tile cannot be played now."));
}

static void refuse(Request *request, Gate gate)
{
    Phrase reason = reason_for(request, gate);
    if (request_is_tap(request))
        hand_pop_up(request, reason.text);
    else
        request_tell_and_offer(request, reason.text, tr(request->language, "My tiles"),
                               ACTION(VERB_TILES, .key = request->game.key));
    request->was_misread = gate == GATE_DOES_NOT_FIT || gate == GATE_NOT_HELD;
}

static bool is_last_move_of(const Request *request, const Attempt *attempt)
{
    GameView view = request_view(request);
    for (int i = view.seen.history.count - 1; i >= 0; i--) {
        const Turn *turn = &view.seen.history.turns[i];
        if (turn->seat == attempt->seat && turn->kind == TURN_PLAY)
            return move_equals(turn->move, attempt->move);
    }
    return false;
}

static void play(Request *request, const Attempt *attempt)
{
    request->is_free = true;
    if (request_is_via_private(request))
        seats_note_via_private(request->bot, &request->game, request->seat);
    request_show(request, turns_play(request->bot, &request->game, attempt));
}

/* For those who asked to be asked: the first tap only arms the move. */
static bool needs_second_tap(Request *request, const Attempt *attempt)
{
    if (!request->person.confirms_moves ||
        turns_confirm(request->bot, &request->game, attempt->move))
        return false;
    request_tell(request, tr(request->language, "Play %s? Tap it again to confirm."),
                 tile_text(attempt->move).text);
    return true;
}

static void play_tapped(Request *request)
{
    const Action *action = &request->action;
    if (action->touching > MAX_PIPS || action->open > MAX_PIPS || action->arm > ARM_SOUTH) {
        request_refuse_button(request);
        return;
    }
    Game *game = &request->game;
    Attempt attempt =
        attempt_by_sender(request, action->position,
                          move_on(move_from(action->touching, action->open), (Arm)action->arm));
    Phrase played = phrase(tr(request->language, "You played %s"), tile_text(attempt.move).text);
    Gate gate = turns_check(game, &attempt);
    if (gate == GATE_STALE && is_last_move_of(request, &attempt)) {
        request_toast(request, played.text); /* a double tap */
    } else if (gate != GATE_OPEN) {
        refuse(request, gate);
    } else if (!needs_second_tap(request, &attempt)) {
        play(request, &attempt);
        request_toast(request, played.text);
        menu_dismiss(request);
    }
}

/* On the end with this number, or on any if it is -1. */
static int ways_to_play(const Line *line, Move move, int end)
{
    MoveList moves = line_moves(line, tileset_of(move_tile(move)));
    int ways = 0;
    for (int i = 0; i < moves.count; i++)
        ways += end < 0 || moves.moves[i].touching == end;
    return ways;
}

static void play_typed(Request *request)
{
    Game *game = &request->game;
    TypedMove typed;
    if (!command_read_move(request->words, &typed)) {
        request_tell(request, tr(request->language, "Type the tile's two numbers, like this: %s"),
                     phrase_left_to_right("/play 6-3").text);
        request->was_misread = true;
        return;
    }
    GameView view = request_view(request);
    const Line *line = &view.seen.line;
    Move move = typed.tile;
    if (typed.end >= 0 ? move.touching != typed.end : !line_accepts(line, move))
        move = move_flipped(move);
    Attempt attempt = attempt_by_sender(request, game_position(game), move);
    Gate gate = turns_check(game, &attempt);
    if (typed.end >= 0 && move.touching != typed.end && gate == GATE_OPEN)
        gate = GATE_DOES_NOT_FIT;

    /* In public it is asked whether or not the tile is held, or the question would give that away.
     */
    bool end_matters = move.arm == ANY_ARM && ways_to_play(line, move, typed.end) > 1 &&
                       (tileset_count(view.seen.hand) > 1 || line->kind != LINE_PLAIN);
    if (end_matters &&
        (gate == GATE_OPEN || (gate == GATE_NOT_HELD && !request_is_unseen(request)))) {
        menu_show(request, ACTION(PAGE_WHICH_END, .key = game->key, .position = attempt.position,
                                  .touching = move.touching, .open = move.open));
    } else if (gate != GATE_OPEN) {
        refuse(request, gate);
    } else {
        if (!request_is_unseen(request))
            show_after_typing(request->bot, game, &request->person, request->chat.id);
        play(request, &attempt);
    }
}

void handle_play(Request *request)
{
    if (request_is_tap(request))
        play_tapped(request);
    else
        play_typed(request);
}

void handle_yield(Request *request)
{
    int position = request->action.position;
    Gate gate = turns_check_yield(&request->game, position, request->seat);
    if (gate != GATE_OPEN) {
        refuse(request, gate);
        return;
    }
    request_show(request, turns_yield(request->bot, &request->game, position, request->seat));
    request_toast(request, tr(request->language, "Your partner leads."));
}

static Phrase end_label(const Canvas *canvas, Move move)
{
    int points = line_points_for(&canvas->game.seen.line, move);
    Phrase label = phrase(tr(canvas->language, "On the %d"), move.touching);
    if (move.arm != ANY_ARM)
        label = phrase("%s %s", label.text, arm_arrow(move.arm));
    return points ? phrase("%s · %s", label.text, gain_text(points).text) : label;
}

void render_which_end(Canvas *canvas)
{
    const Action *page = &canvas->page;
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    Tile tile = tile_of(page->touching % SUIT_COUNT, page->open % SUIT_COUNT);
    MoveList moves = line_moves(&game->seen.line, tileset_of(tile));
    if (page->position != game->position)
        screen_say(screen, N_("The table has moved on since then."));
    else if (game->seen.line.kind == LINE_PLAIN)
        screen_say(screen, N_("That tile fits both ends. On which one?"));
    else
        screen_say(screen, N_("That tile fits more than one end. On which one?"));
    for (int i = 0; i < moves.count && page->position == game->position; i++) {
        if (game->seen.line.kind != LINE_PLAIN)
            screen_row(screen);
        screen_button(screen, end_label(canvas, moves.moves[i]).text,
                      move_action(game, page->position, moves.moves[i]));
    }
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
