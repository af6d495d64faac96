#include "bot/web/views/round_json.h"

#include "bot/chat/book/replay.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/table/result_screen.h"
#include "bot/match/chairs.h"
#include "bot/web/views/board_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "bot/web/views/view_json.h"

static void add_steps(cJSON *steps, Visit *visit, const RoundResult *result, const Round *whole)
{
    Canvas *canvas = &visit->canvas;
    int last = round_choices(whole);
    int told = 0; /* the turns in the steps so far */
    for (int move = 0; move <= last; move++) {
        Round round = round_rewound(whole, move);
        cJSON *json = cJSON_CreateObject();
        cJSON_AddItemToArray(steps, json);
        board_add(json, &round.line, visit->query->felt);
        cJSON *hands = cJSON_AddArrayToObject(json, "hands");
        for (Seat seat = 0; seat < round.deal.seats; seat++)
            cJSON_AddItemToArray(hands, board_hand(round.hands[seat]));
        json_add_count_or_null(json, "turn", round_is_over(&round) ? NO_SEAT : round.turn);
        replay_say_move(canvas, move, last);
        sheet_add_text(json, "label", visit);
        part_turns(canvas, (RoundSoFar){result->number, &round.history, result->taken_back}, told);
        sheet_add(json, "lines", NULL, visit);
        told = round.history.count;
    }
}

/* A round whose record was damaged has none of these. */
static void add_open_round(cJSON *json, Visit *visit, const RoundResult *result)
{
    const Canvas *canvas = &visit->canvas;
    cJSON *pips = cJSON_AddArrayToObject(json, "pips");
    cJSON *weights = cJSON_AddArrayToObject(json, "weights");
    cJSON *steps = cJSON_AddArrayToObject(json, "steps");
    Round round;
    if (!game_view_finished_round(canvas->db, canvas->game.id, &canvas->game.match, result->number,
                                  &round))
        return;
    for (Seat seat = 0; seat < round.deal.seats; seat++) {
        int count = tileset_pips(round.hands[seat]);
        Phrase weight = phrase(trn(canvas->language, "%d pip", "%d pips", count), count);
        cJSON_AddItemToArray(pips, cJSON_CreateNumber(count));
        cJSON_AddItemToArray(weights, cJSON_CreateString(weight.text));
    }
    add_steps(steps, visit, result, &round);
}

cJSON *round_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    RoundResult result;
    if (!rounds_result(canvas->db, game->id, visit->query->number, &result) ||
        result.outcome.ending == ENDING_NONE)
        return NULL;
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "number", result.number);
    json_add_count_or_null(json, "winner", result.outcome.side);
    json_add_count_or_null(json, "you", chairs_played_by(game->chairs, canvas->viewer.id));
    text_add_plain(json, "title", title_of_table(canvas, &canvas->chat, game));
    text_add_plain(json, "heading", view_heading(canvas, result.number));
    text_add_plain(json, "verdict", part_verdict(canvas, result.number, &result.outcome));
    view_add_sides(json, canvas, result.score);
    cJSON *players = cJSON_AddArrayToObject(json, "players");
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        cJSON *player = json_append(players);
        text_add_plain(player, "name", canvas->roster.player_names[seat]);
        json_add_integer(player, "side", rules_side_of(&game->match.rules, seat));
    }
    result_explain(canvas, &result);
    sheet_add(json, "lines", "buttons", visit);
    add_open_round(json, visit, &result);
    return json;
}
