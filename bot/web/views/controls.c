#include "bot/web/views/controls.h"

#include "bot/chat/common/screens/credit_parts.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/lobby/lobby_screen.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/table/more_page.h"
#include "bot/chat/table/proposing.h"
#include "bot/chat/table/queueing.h"
#include "bot/chat/table/result_screen.h"
#include "bot/chat/table/stall.h"
#include "bot/match/chairs.h"
#include "bot/match/next_game.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "storage/book/removals.h"
#include "storage/match/queue.h"

/* A question stands alone, beside its buttons. */
static void render_notes(Canvas *canvas)
{
    proposing_question(canvas);
    if (canvas->screen->text->len)
        return;
    if (canvas->game.was_redealt)
        screen_say(canvas->screen, N_("Too many doubles in one hand, so I dealt again."));
    if (canvas->game.was_taken_back)
        part_taken_back(canvas);
    hint_in_hand(canvas);
    stall_words(canvas);
}

static void render_players_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (game->moves.count)
        part_yield_button(canvas);
    if (game->hint_state == HINT_UNASKED && game->moves.count > 1)
        hint_button(canvas);
    part_go_on_button(canvas);
    proposing_buttons(canvas);
    stall_buttons(canvas);
    proposing_take_back_button(canvas);
}

/* It takes the place of a hand, and says why she has none. */
static void add_watching(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    Seat owned = chairs_owned_by(canvas->game.chairs, canvas->viewer.id);
    int place = queue_place(canvas->db, canvas->game.id, canvas->viewer.id);
    if (owned != NO_SEAT)
        screen_line(canvas->screen, tr(language, "%s is playing your tiles."),
                    canvas->roster.player_names[owned].text);
    else if (place)
        screen_line(canvas->screen, "%s", queueing_place(place, language).text);
    else
        screen_say(canvas->screen, N_("You are watching this match."));
    more_seat_buttons(canvas);
    sheet_add(cJSON_AddObjectToObject(view, "watching"), "lines", "buttons", visit);
}

static void add_lobby(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    cJSON *lobby = cJSON_AddObjectToObject(view, "lobby");
    cJSON *seats = cJSON_AddArrayToObject(lobby, "seats");
    for (Seat seat = 0; seat < lobby_seats_shown(canvas); seat++) {
        LobbySeat shown = lobby_seat(canvas, seat);
        PersonId player = game->chairs[seat].player;
        cJSON *json = json_append(seats);
        text_add_plain(json, "name", shown.name);
        json_add_integer(json, "side", rules_side_of(&game->match.rules, seat));
        cJSON_AddStringToObject(json, "holder",
                                shown.is_robot                ? "robot"
                                : !player                     ? "nobody"
                                : player == canvas->viewer.id ? "you"
                                                              : "person");
        if (shown.may_sit && (!player || player != canvas->viewer.id))
            cJSON_AddStringToObject(
                json, "action",
                action_spell(ACTION(VERB_SIT, .key = game->key, .seat = seat)).text);
    }
    text_add_plain(lobby, "summary", lobby_summary(canvas));
    queueing_words(canvas);
    lobby_say_who_fills_it(canvas);
    lobby_buttons(canvas);
    sheet_add(lobby, "lines", "buttons", visit);
}

/* The table that followed this one, or else the viewer's next in its tournament. */
static bool find_next(const Canvas *canvas, Game *next)
{
    Game game;
    if (!games_load(canvas->db, canvas->game.id, &game))
        return false;
    *next = next_game_latest(canvas->bot, &game);
    if (next->id != game.id || !game.tournament)
        return next->id != game.id;
    g_autoptr(GArray) open = games_open_at(canvas->db, game.chat, game.topic);
    for (guint i = 0; i < open->len; i++) {
        if (games_load(canvas->db, g_array_index(open, GameId, i), next) &&
            next->tournament == game.tournament && chairs_hold(next->chairs, canvas->viewer.id))
            return true;
    }
    return false;
}

static void offer_after_stop(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Removal removal;
    if (game->tournament)
        screen_button(canvas->screen, tr(canvas->language, "Standings"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)game->tournament))
            ->stands_out = true;
    else
        screen_button(canvas->screen, tr(canvas->language, "New game"), ACTION(VERB_NEW))
            ->stands_out = true;
    if (chairs_hold(game->chairs, canvas->viewer.id) &&
        removals_find(canvas->db, game->chat, REMOVED_MATCH, game->id, canvas->bot->now, &removal))
        screen_button(canvas->screen, tr(canvas->language, "Bring it back"),
                      ACTION(VERB_BRING_BACK, .removal = (int)removal.id));
}

/* Once the next table is there, the way to it takes the place of the buttons that would open one.
 */
static void offer_next(Canvas *canvas, const Game *next)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    int place = queue_place(canvas->db, next->id, canvas->viewer.id);
    if (place && !chairs_hold(next->chairs, canvas->viewer.id))
        screen_line(canvas->screen, "%s", queueing_place(place, language).text);
    g_array_set_size(canvas->screen->buttons, 0);
    screen_button(canvas->screen,
                  chairs_hold(next->chairs, canvas->viewer.id)
                      ? tr(language, "Go to my next match")
                      : tr(language, "Watch the next match"),
                  ACTION(VERB_BOARD, .key = next->key))
        ->stands_out = true;
    if (game->tournament)
        screen_button(canvas->screen, tr(language, "Standings"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)game->tournament));
    screen_button(canvas->screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
}

static void add_ending(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    bool is_finished = canvas->game.stage == STAGE_FINISHED;
    cJSON *ending = cJSON_AddObjectToObject(view, "ending");
    Game next;
    json_add_count_or_null(ending, "winner", is_finished ? canvas->game.match.winner : NO_SIDE);
    part_name_the_credited(canvas);
    (is_finished ? ending_headline : part_cut_short)(canvas);
    sheet_add_text(ending, "headline", visit);
    if (is_finished) {
        part_cut_short(canvas);
        ending_remarks(canvas);
    } else {
        offer_after_stop(canvas);
    }
    if (find_next(canvas, &next))
        offer_next(canvas, &next);
    sheet_add(ending, "lines", "buttons", visit);
}

void controls_add(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    bool in_play = canvas->game.stage == STAGE_PLAYING;
    bool has_hand = canvas->game.seen.seat != NO_SEAT;
    if (in_play)
        part_whose_turn(canvas, 0);
    sheet_add_text(view, "status", visit);
    if (in_play)
        render_notes(canvas);
    if (has_hand)
        render_players_buttons(canvas);
    sheet_add(view, "notes", "buttons", visit);
    if (canvas->game.stage == STAGE_LOBBY)
        add_lobby(view, visit);
    else if (!in_play)
        add_ending(view, visit);
    else if (!has_hand)
        add_watching(view, visit);
}

cJSON *controls_menu_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_button(screen, tr(language, "The round so far"), ACTION(PAGE_ROUND, .key = game->key));
    if (game->round_number)
        screen_button(screen, tr(language, "Rounds and reviews"),
                      ACTION(PAGE_SCORE, .key = game->key));
    screen_button(screen, tr(language, "Score book"), ACTION(PAGE_SCORE));
    if (game->tournament)
        screen_button(screen, tr(language, "Standings"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)game->tournament));
    more_this_match_buttons(canvas);
    if (game->stage == STAGE_LOBBY && chairs_hold(game->chairs, canvas->viewer.id))
        screen_button(screen, tr(language, "Close the table"), ACTION(PAGE_STOP, .key = game->key));
    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_ME));
    queueing_words(canvas);
    cJSON *menu = cJSON_CreateObject();
    sheet_add(menu, "lines", "buttons", visit);
    return menu;
}
