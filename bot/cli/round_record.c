#include "bot/cli/round_record.h"

#include <cJSON.h>

#include "core/notation.h"
#include "core/view.h"

static cJSON *tile_json(Tile tile)
{
    return cJSON_CreateString(notation_of_move(move_of(tile, TILE_HIGH[tile])).text);
}

static void add_deal(cJSON *json, const Round *round)
{
    const Deal *deal = &round->deal;
    cJSON *hands = cJSON_AddArrayToObject(json, "hands");
    for (Seat seat = 0; seat < deal->seats; seat++) {
        cJSON *hand = cJSON_CreateArray();
        for (TileSet tiles = deal->hands[seat]; tiles;)
            cJSON_AddItemToArray(hand, tile_json(tileset_pop(&tiles)));
        cJSON_AddItemToArray(hands, hand);
    }
    cJSON *stock = cJSON_AddArrayToObject(json, "stock");
    for (int i = 0; i < deal->stock_size && rules_game(&round->rules)->has_stock; i++)
        cJSON_AddItemToArray(stock, tile_json(deal->stock[i]));
}

static void add_turns(cJSON *json, const Round *round)
{
    SeatView view = view_of(round, NULL, NO_SEAT);
    Line line = view_first_line(&view);
    const Tile *stock = round->deal.stock + line.length;
    if (line.length)
        cJSON_AddStringToObject(
            json, "start", notation_of_move(move_from(line_left(&line), line_right(&line))).text);
    cJSON *turns = cJSON_AddArrayToObject(json, "turns");
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(turns, item);
        cJSON_AddNumberToObject(item, "seat", turn->seat);
        if (turn->kind == TURN_DRAW) {
            cJSON_AddItemToObject(item, "draw", tile_json(*stock++));
        } else if (turn->kind == TURN_PASS) {
            cJSON_AddTrueToObject(item, "pass");
        } else {
            line_extend(&line, turn->move);
            cJSON_AddStringToObject(item, "play",
                                    notation_of_move(move_on(turn->move, ANY_ARM)).text);
            if (line.newest_arm != ANY_ARM)
                cJSON_AddNumberToObject(item, "arm", line.newest_arm - ARM_LEFT);
        }
        if (turn->points)
            cJSON_AddNumberToObject(item, "points", turn->points);
    }
}

void round_record_json(GString *text, const Round *round, const Match *match)
{
    cJSON *json = cJSON_CreateObject();
    add_deal(json, round);
    cJSON_AddItemToObject(json, "score", cJSON_CreateIntArray(match->score, match_sides(match)));
    add_turns(json, round);
    char *line = cJSON_PrintUnformatted(json);
    g_string_append_printf(text, "%s\n", line);
    cJSON_free(line);
    cJSON_Delete(json);
}
