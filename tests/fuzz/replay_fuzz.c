/* A stored round, however damaged: a byte that picks the rules, then the record. */
#include <string.h>

#include "core/record.h"
#include "tests/fuzz/fuzz.h"

static void check_every_tile_is_in_one_place(const Round *round)
{
    TileSet seen = round->line.played;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        g_assert(!(seen & round->hands[seat]));
        seen |= round->hands[seat];
    }
    int undealt = round->deal.stock_size - round->stock_used;
    g_assert(tileset_count(seen) + undealt ==
             tileset_count(rules_tiles(&round->rules, round->deal.seats)));
}

static void check_it_is_saved_as_it_is(const Round *round)
{
    Record record = record_of(round);
    Round again;
    g_assert(record_replay(record.text, &round->rules, &again) == REPLAY_OK);
    g_assert(strcmp(record_of(&again).text, record.text) == 0);
    g_assert(again.turn == round->turn && again.line.played == round->line.played);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    Rules rules = PRESETS[data[0] % PRESET_TOTAL].rules;
    if (data[0] > '9' && rules.game == GAME_DRAW)
        rules_choose(&rules, RULE_STOCK, STOCK_PLAY_ON);
    g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
    Round round;
    if (record_replay(text, &rules, &round) == REPLAY_BAD_DEAL)
        return 0;

    check_it_is_saved_as_it_is(&round);
    while (!round_is_over(&round)) {
        check_every_tile_is_in_one_place(&round);
        MoveList moves = round_moves(&round, round.turn);
        g_assert(moves.count > 0);
        g_assert(round_play(&round, round.turn, moves.moves[0], true) == MOVE_OK);
    }
    check_it_is_saved_as_it_is(&round);
    return 0;
}
