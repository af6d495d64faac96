#include "bot/web/controls.h"

#include <inttypes.h>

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
#include "bot/web/sheet.h"

static void render_notes(Canvas *canvas)
{
    if (canvas->game.was_redealt)
        screen_say(canvas->screen, N_("Too many doubles in one hand, so I dealt again."));
    if (canvas->game.was_taken_back)
        part_taken_back(canvas);
    hint_in_hand(canvas);
    queueing_words(canvas);
    stall_words(canvas);
    proposing_question(canvas);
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

static void render_watchers_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (!game->tournament && chairs_robots_own(game->chairs, game->match.seats) &&
        !chairs_hold(game->chairs, canvas->viewer.id))
        screen_button(canvas->screen, tr(canvas->language, "Take a robot's seat"),
                      ACTION(VERB_JOIN));
}

/* The chat's More, without what the page shows in the open. */
static void render_menu(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool in_play = canvas->game.stage == STAGE_PLAYING;
    if (in_play)
        screen_button(screen, tr(language, "The round so far"), ACTION(PAGE_ROUND));
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE));
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES));
    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_ME));
    if (in_play && !canvas->chat.is_private)
        screen_button(screen, tr(language, "Seats"), ACTION(PAGE_SEATS));
    if (in_play)
        more_match_buttons(canvas);
}

static void render_bare_ending(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (game->match.winner != NO_SIDE)
        part_winner(canvas);
    part_cut_short(canvas);
    part_scores(canvas, game->match.score);
    if (!game->tournament)
        screen_button(canvas->screen, tr(canvas->language, "Rematch"), ACTION(VERB_REMATCH))
            ->stands_out = true;
}

static void add_sheet(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    if (canvas->game.stage == STAGE_PLAYING) {
        cJSON_AddNullToObject(view, "sheet");
        return;
    }
    if (canvas->game.stage == STAGE_LOBBY)
        render_lobby(canvas);
    else if (canvas->game.stage == STAGE_FINISHED)
        render_ending(canvas);
    else
        render_bare_ending(canvas);
    cJSON_AddItemToObject(view, "sheet", sheet_json(visit, ACTION(VERB_NONE)));
}

/* The table that followed this one, or else a later one here that the viewer plays at, as in a
 * tournament. */
static int64_t next_key(const Canvas *canvas)
{
    Game game;
    if (!canvas->game.ended_at || !games_load(canvas->db, canvas->game.id, &game))
        return 0;
    Game latest = next_game_latest(canvas->bot, &game);
    if (latest.id != game.id)
        return latest.key;
    g_autoptr(GArray) open = games_open_at(canvas->db, game.chat, game.topic);
    for (guint i = 0; i < open->len; i++) {
        if (games_load(canvas->db, g_array_index(open, GameId, i), &latest) &&
            latest.id > game.id && chairs_hold(latest.chairs, canvas->viewer.id))
            return latest.key;
    }
    return 0;
}

void controls_add(cJSON *view, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    bool in_play = canvas->game.stage == STAGE_PLAYING;
    if (in_play)
        part_whose_turn(canvas, 0);
    sheet_add_text(view, "status", visit);

    if (in_play)
        render_notes(canvas);
    if (canvas->game.seen.seat != NO_SEAT)
        render_players_buttons(canvas);
    else if (in_play)
        render_watchers_buttons(canvas);
    sheet_add(view, "notes", "buttons", visit);

    render_menu(canvas);
    sheet_add(view, NULL, "menu", visit);
    add_sheet(view, visit);
    int64_t next = next_key(canvas);
    json_add_string_or_null(view, "next", next ? phrase("%" PRId64, next).text : NULL);
}
