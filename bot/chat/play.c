#include "bot/chat/play.h"

#include "bot/chat/commands.h"
#include "bot/chat/flow.h"
#include "bot/chat/hand.h"
#include "bot/chat/menu.h"
#include "bot/chat/show.h"
#include "bot/chat/waiting.h"
#include "storage/rounds.h"

#define CONFIRM_WITHIN MINUTES(1)

static Attempt attempt_by_sender(const Request *request, int position, Move move)
{
    return (Attempt){position, request->seat, move, BY_PLAYER};
}

static Phrase whose_turn(const Request *request)
{
    Roster roster;
    roster_load(&roster, request->db, &request->game, request->language);
    const Round *round = &request->game.round;
    Seat seat = round->turn;
    if (!request->game.chairs[seat].player && round_awaits(round, seat_partner(seat)))
        seat = seat_partner(seat);
    return phrase(tr(request->language, "It is %s's turn."), roster.player_names[seat].text);
}

/* In public, a tile that is not held must sound the same as one that does not fit. */
static Phrase reason_for(const Request *request, Gate gate)
{
    const Language *language = request->language;
    if (gate == GATE_PAUSED)
        return phrase("%s", tr(language, "The match is paused. Tap Go on to continue."));
    if (gate == GATE_STALE)
        return phrase("%s", tr(language, "The table has moved on since then."));
    if (gate == GATE_OUT_OF_TURN)
        return whose_turn(request);
    if (gate == GATE_NOT_HELD && request_is_tap(request))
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
                               ACTION(VERB_TILES, request->game.key));
}

static bool is_last_move_of(const Round *round, const Attempt *attempt)
{
    for (int i = round->history.count - 1; i >= 0; i--) {
        const Turn *turn = &round->history.turns[i];
        if (turn->seat == attempt->seat && turn->kind == TURN_PLAY)
            return move_equals(turn->move, attempt->move);
    }
    return false;
}

/* For those who asked to be asked: the first tap only arms the move. */
static bool needs_second_tap(Request *request, const Attempt *attempt)
{
    Game *game = &request->game;
    int armed = 1 + attempt->move.touching * SUIT_COUNT + attempt->move.open;
    Instant now = request->bot->now;
    if (!request->person.confirms_moves ||
        (game->wait.armed == armed && now - game->wait.armed_at < CONFIRM_WITHIN))
        return false;
    game->wait.armed = armed;
    game->wait.armed_at = now;
    games_save(request->db, game);
    request_tell(request, tr(request->language, "Play %s? Tap it again to confirm."),
                 phrase_tile(attempt->move).text);
    return true;
}

static void play_tapped(Request *request)
{
    const int *args = request->action.args;
    if (args[1] > MAX_PIPS || args[2] > MAX_PIPS) {
        request_refuse_button(request);
        return;
    }
    Game *game = &request->game;
    Attempt attempt =
        attempt_by_sender(request, args[0], (Move){(uint8_t)args[1], (uint8_t)args[2]});
    Phrase played = phrase(tr(request->language, "You played %s"), phrase_tile(attempt.move).text);
    Gate gate = flow_check(game, &attempt);
    if (gate == GATE_STALE && is_last_move_of(&game->round, &attempt)) {
        request_toast(request, played.text); /* a double tap */
    } else if (gate != GATE_OPEN) {
        refuse(request, gate);
    } else if (!needs_second_tap(request, &attempt)) {
        request->is_free |= flow_play(request->bot, game, &attempt) == GATE_OPEN;
        request_toast(request, played.text);
        menu_dismiss(request);
    }
}

static void play_typed(Request *request)
{
    Game *game = &request->game;
    TypedMove typed;
    if (!command_read_move(request->words, &typed)) {
        request_tell(request, tr(request->language, "Type the tile's two numbers, like this: %s"),
                     phrase_left_to_right("/play 6-3").text);
        return;
    }
    const Line *line = &game->round.line;
    Move move = typed.tile;
    if (typed.end >= 0 ? move.touching != typed.end : !line_accepts(line, move))
        move = move_flipped(move);
    Attempt attempt = attempt_by_sender(request, flow_position(game), move);
    Gate gate = flow_check(game, &attempt);
    if (typed.end >= 0 && move.touching != typed.end && gate == GATE_OPEN)
        gate = GATE_DOES_NOT_FIT;

    /* Asked whether or not the tile is held, or the question would give that away. */
    bool end_matters = typed.end < 0 && line_moves(line, tileset_of(move_tile(move))).count > 1 &&
                       tileset_count(game->round.hands[request->seat]) > 1;
    if (end_matters && (gate == GATE_OPEN || gate == GATE_NOT_HELD)) {
        menu_show(request,
                  ACTION(PAGE_WHICH_END, game->key, {attempt.position, move.touching, move.open}));
    } else if (gate != GATE_OPEN) {
        refuse(request, gate);
    } else {
        /* The typed line has pushed the table up the chat. */
        show_table(request->bot, game, SHOW_ANEW);
        request->is_free |= flow_play(request->bot, game, &attempt) == GATE_OPEN;
    }
}

void play_move(Request *request)
{
    if (request_is_tap(request))
        play_tapped(request);
    else
        play_typed(request);
}

void play_yield_lead(Request *request)
{
    Game *game = &request->game;
    if (game->paused) {
        refuse(request, GATE_PAUSED);
    } else if (!round_awaits(&game->round, request->seat)) {
        refuse(request, GATE_OUT_OF_TURN);
    } else if (request->action.args[0] != flow_position(game) ||
               !round_yield_lead(&game->round, request->seat)) {
        refuse(request, GATE_STALE);
    } else {
        rounds_save(request->db, game);
        waiting_begin(request->bot, game);
        request_toast(request, tr(request->language, "Your partner leads."));
    }
}

void play_board(Request *request)
{
    show_table(request->bot, &request->game, SHOW_ANEW);
}

static void set_paused(Request *request, bool paused)
{
    Game *game = &request->game;
    game->paused = paused;
    show_table(request->bot, game, request->tapped.kind == POST_TABLE ? SHOW_IN_PLACE : SHOW_ANEW);
    waiting_begin(request->bot, game);
    menu_dismiss(request);
}

void play_pause(Request *request)
{
    if (request->game.paused)
        request_say(request, N_("The match is already paused."));
    else
        set_paused(request, true);
}

void play_resume(Request *request)
{
    if (request->game.paused)
        set_paused(request, false);
    else
        request_say(request, N_("The match is not paused."));
}

/* Nothing is lost with a lobby, so anyone may close one that its players have left standing. */
static bool may_stop(Request *request)
{
    const Game *game = &request->game;
    bool forgotten = game->stage == STAGE_LOBBY &&
                     (roster_people(game) == 0 || request->bot->now - game->started_at > DAYS(2));
    if (forgotten || request->seat != NO_SEAT ||
        roster_seat_owned_by(game, request->person.id) != NO_SEAT)
        return true;
    request_say(request, N_("Only someone seated at the table can end it."));
    return false;
}

void play_ask_to_stop(Request *request)
{
    if (may_stop(request))
        menu_open(request);
}

void play_stop(Request *request)
{
    if (!may_stop(request))
        return;
    /* A yes to closing a lobby is no yes to ending the match that it has become. */
    if (request->action.args[0] && request->game.stage != STAGE_LOBBY) {
        request_tell(request, "%s", reason_for(request, GATE_STALE).text);
        menu_dismiss(request);
        return;
    }
    const Language *language = roster_chat_language(&request->chat);
    Phrase name = roster_person_name(&request->person, language);
    Phrase news = request->game.stage == STAGE_LOBBY
                      ? phrase(tr(language, "%s closed the table."), name.text)
                      : phrase(tr(language, "%s ended the match."), name.text);
    flow_stop(request->bot, &request->game);
    menu_dismiss(request);
    request_announce(request, news.text, tr(language, "New game"), ACTION(VERB_NEW));
}
