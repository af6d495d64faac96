#include "bot/web/round_json.h"

#include "bot/chat/book/replay.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/table/result_screen.h"
#include "bot/web/board_json.h"
#include "bot/web/sheet.h"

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

Served round_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    RoundResult result;
    if (!rounds_result(canvas->db, canvas->game.id, visit->query->round, &result) ||
        result.outcome.ending == ENDING_NONE)
        return visit_refusal(HTTP_NOT_FOUND, canvas->language,
                             N_("The table has moved on since then."));
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "number", result.number);
    json_add_count_or_null(json, "winner", result.outcome.side);
    cJSON_AddStringToObject(
        json, "title",
        phrase_plain(part_verdict(canvas, result.number, &result.outcome).text).text);
    result_explain(canvas, &result);
    sheet_add(json, "lines", "buttons", visit);
    add_open_round(json, visit, &result);
    return (Served){HTTP_OK, json};
}
