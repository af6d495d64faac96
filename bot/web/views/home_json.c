#include "bot/web/views/home_json.h"

#include <inttypes.h>

#include "bot/book/pad.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/chat/settings/zones.h"
#include "bot/chat/table/queueing.h"
#include "bot/match/chairs.h"
#include "bot/web/views/address.h"
#include "bot/web/views/pad_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "bot/web/views/view_json.h"
#include "storage/match/queue.h"
#include "storage/match/tournaments.h"

static bool awaits(const GameView *game, PersonId person)
{
    Seat seat = chairs_played_by(game->chairs, person);
    return game->stage == STAGE_PLAYING && !game->paused && seat != NO_SEAT && game->awaits[seat];
}

void home_add_waiting(cJSON *view, Visit *visit)
{
    const Canvas *canvas = &visit->canvas;
    QueryKind kind = visit->query->kind;
    GameId in_view = kind == QUERY_VIEW || kind >= QUERY_MOVE ? canvas->game.id : 0;
    cJSON *waiting = cJSON_AddArrayToObject(view, "waiting");
    g_autoptr(GArray) games = games_played_by(canvas->db, canvas->viewer.id);
    for (guint i = 0; i < games->len; i++) {
        GameId id = g_array_index(games, GameId, i);
        if (id == in_view)
            continue;
        GameView game = game_view_load(canvas->bot, id, NOBODY);
        Chat chat;
        watch_game(&visit->watch, id);
        if (!awaits(&game, canvas->viewer.id) || !chats_load(canvas->db, game.chat, &chat) ||
            !access_serves(canvas->bot, &chat))
            continue;
        cJSON *json = json_append(waiting);
        text_add_plain(json, "title", title_of_table(canvas, &chat, &game));
        address_add(json, canvas, ACTION(VERB_BOARD, .key = game.key));
    }
}

static cJSON *table_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "key", phrase("%" PRId64, game->key).text);
    cJSON_AddBoolToObject(json, "your_turn", awaits(game, canvas->viewer.id));
    text_add_plain(json, "title", title_of_table(canvas, &canvas->chat, game));
    text_add_plain(json, "heading", view_heading(canvas, game->round_number));
    address_add(json, canvas, ACTION(VERB_BOARD, .key = game->key));
    if (game->stage == STAGE_LOBBY) {
        cJSON_AddArrayToObject(json, "sides");
        screen_say(canvas->screen, N_("Dominoes! Who is playing?"));
    } else {
        view_add_sides(json, canvas, game->match.score);
        int place = queue_place(canvas->db, game->id, canvas->viewer.id);
        if (place && !chairs_hold(game->chairs, canvas->viewer.id))
            screen_line(canvas->screen, "%s", queueing_place(place, canvas->language).text);
        else
            part_whose_turn(canvas, 0);
    }
    sheet_add_text(json, "status", visit);
    return json;
}

/* Those that wait for her come first. */
static void add_tables(cJSON *own, cJSON *others, Visit *visit)
{
    const Canvas *canvas = &visit->canvas;
    g_autoptr(GArray) open = games_open_in(canvas->db, canvas->chat.id);
    for (guint i = 0; i < open->len; i++) {
        visit_look_at(visit, g_array_index(open, GameId, i));
        watch_game(&visit->watch, canvas->game.id);
        if (awaits(&canvas->game, canvas->viewer.id))
            cJSON_InsertItemInArray(own, 0, table_json(visit));
        else
            cJSON_AddItemToArray(chairs_hold(canvas->game.chairs, canvas->viewer.id) ? own : others,
                                 table_json(visit));
    }
    visit_look_at(visit, 0);
}

static void add_pads(cJSON *others, const Canvas *canvas)
{
    g_autoptr(GArray) open = pads_open_in(canvas->db, canvas->chat.id);
    for (guint i = 0; i < open->len; i++) {
        Pad pad;
        if (!pads_load(canvas->db, g_array_index(open, PadId, i), &pad))
            continue;
        cJSON *json = json_append(others);
        cJSON_AddStringToObject(json, "title", tr(canvas->language, "Score pad"));
        text_add_plain(json, "heading", pad_length_in_words(&pad, canvas->language));
        cJSON_AddStringToObject(json, "status", "");
        pad_json_add_sides(json, canvas, &pad);
        address_add(json, canvas, ACTION(PAGE_PAD, .pad = (int)pad.id));
    }
}

static void render_buttons(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) tournaments = tournaments_open_in(canvas->db, canvas->chat.id);
    screen_button(screen, tr(language, "New game"), ACTION(VERB_NEW))->stands_out = true;
    if (canvas->chat.id)
        screen_button(screen, tr(language, "Score book"), ACTION(PAGE_SCORE));
    screen_button(screen, tr(language, "Score pad"), ACTION(VERB_PAD_ANOTHER));
    screen_button(screen, tr(language, "🧩 Puzzle"), ACTION(PAGE_PUZZLE));
    for (guint i = 0; i < tournaments->len; i++)
        screen_button(screen, phrase("🏅 %s", tr(language, "Tournament")).text,
                      ACTION(PAGE_TOURNAMENT,
                             .tournament = (int)g_array_index(tournaments, TournamentId, i)));
    TournamentId last =
        tournaments_find_last_won(canvas->db, canvas->chat.id, canvas->bot->now - DAYS(7));
    if (last)
        screen_button(screen, phrase("🏆 %s", tr(language, "Standings")).text,
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)last));
    if (!tournaments->len)
        screen_button(screen, tr(language, "New tournament"), ACTION(VERB_TOURNAMENT));
}

static void offer_zone(cJSON *json, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const City *city = canvas->chat.is_private || *canvas->chat.quiet.zone
                           ? NULL
                           : zones_find_like(visit->query->zone, canvas->bot->now);
    if (!city)
        return;
    screen_say(canvas->screen, N_("Dates and reminders need a time zone."));
    /* Translators: the name of a city. */
    screen_button(
        canvas->screen,
        phrase(tr(canvas->language, "Use the time of %s"), tr(canvas->language, city->city)).text,
        action_with_word(ACTION(VERB_ZONE, .scope = SCOPE_GROUP), city->zone));
    sheet_add(cJSON_AddObjectToObject(json, "zone"), "lines", "buttons", visit);
}

static void add_chat(cJSON *chats, cJSON *own_tables, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Chat *chat = &canvas->chat;
    cJSON *json = json_append(chats);
    cJSON *others = cJSON_AddArrayToObject(json, "others");
    cJSON_AddStringToObject(json, "key",
                            phrase("%" PRId64, chat->is_private ? OWN_CHAT : chat->id).text);
    text_add_plain(json, "title", title_of_chat(canvas));
    /* A game there is also sent as messages, which she has yet to allow. */
    cJSON_AddBoolToObject(json, "needs_leave",
                          chat->is_private && canvas->bot->username &&
                              !canvas->viewer.private_chat);
    add_tables(own_tables, others, visit);
    add_pads(others, canvas);
    render_buttons(canvas);
    sheet_add(json, NULL, "buttons", visit);
    offer_zone(json, visit);
}

cJSON *home_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    cJSON *home = cJSON_CreateObject();
    cJSON *tables = cJSON_AddArrayToObject(home, "tables");
    cJSON *chats = cJSON_AddArrayToObject(home, "chats");
    json_add_string_or_null(home, "bot", canvas->bot->username);
    g_autoptr(GArray) groups = members_groups_of(canvas->db, canvas->viewer.id);
    for (guint i = 0; i <= groups->len; i++) {
        if (visit_enter_chat(visit, i < groups->len ? g_array_index(groups, ChatId, i) : OWN_CHAT))
            add_chat(chats, tables, visit);
    }
    if (!chats->child)
        screen_say(canvas->screen,
                   N_("I know no group of yours yet. Open me from your family's group."));
    else if (canvas->viewer.id)
        screen_button(canvas->screen, phrase("🌐 %s", tr(canvas->language, "Language")).text,
                      ACTION(PAGE_LANGUAGE, .scope = SCOPE_ME));
    sheet_add(home, "lines", "buttons", visit);
    return home;
}
