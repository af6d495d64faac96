#include "tests/tools/measure/baseline.h"

#include <glib.h>

enum { BEYOND_ANY_VALUE = 200 };

typedef struct {
    TileSet hands[MAX_SEATS];
    int ends[2];
    Seat turn;
} Node;

typedef struct {
    Tile tile;
    uint8_t end;
} Placing;

static int heaviest_first(const Node *node, Placing placings[])
{
    int count = 0;
    for (int end = 0; end < (node->ends[0] == node->ends[1] ? 1 : 2); end++) {
        for (TileSet tiles = node->hands[node->turn] & SUIT_TILES[node->ends[end]]; tiles;) {
            Tile tile = tileset_pop(&tiles);
            int i = count++;
            for (; i > 0 && tile_pips(placings[i - 1].tile) < tile_pips(tile); i--)
                placings[i] = placings[i - 1];
            placings[i] = (Placing){tile, (uint8_t)end};
        }
    }
    return count;
}

static int net_points(Outcome outcome)
{
    return outcome.side == 0 ? outcome.points : -outcome.points;
}

static int search(Baseline *baseline, const Rules *rules, Node node, int alpha, int beta)
{
    TileSet fitting = SUIT_TILES[node.ends[0]] | SUIT_TILES[node.ends[1]];
    TileSet unplayed = node.hands[0] | node.hands[1] | node.hands[2] | node.hands[3];
    if (!node.hands[(node.turn + MAX_SEATS - 1) % MAX_SEATS] || !(unplayed & fitting))
        return net_points(outcome_of(rules, MAX_SEATS, node.hands));
    while (!(node.hands[node.turn] & fitting))
        node.turn = (node.turn + 1) % MAX_SEATS;

    uint64_t where = (uint64_t)tile_of(node.ends[0], node.ends[1]) << 2 | (uint64_t)node.turn;
    uint64_t key = (baseline->calls << 7 | where) << TILE_COUNT | unplayed;
    BaselineEntry *entry =
        &baseline->table[key * 0x9e3779b97f4a7c15U >> (64 - BASELINE_TABLE_BITS)];
    BaselineEntry known =
        entry->key == key ? *entry : (BaselineEntry){key, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE};
    if (known.lower >= beta || known.lower == known.upper)
        return known.lower;
    if (known.upper <= alpha)
        return known.upper;

    Placing placings[TILE_COUNT];
    int count = heaviest_first(&node, placings);
    bool maximises = node.turn % 2 == 0;
    int best = maximises ? -BEYOND_ANY_VALUE : BEYOND_ANY_VALUE;
    for (int i = 0; i < count && (maximises ? best < beta : best > alpha); i++) {
        Node next = node;
        next.hands[node.turn] &= ~tileset_of(placings[i].tile);
        next.ends[placings[i].end] = tile_pips(placings[i].tile) - node.ends[placings[i].end];
        next.turn = (node.turn + 1) % MAX_SEATS;
        baseline->nodes++;
        int value = maximises ? search(baseline, rules, next, MAX(alpha, best), beta)
                              : search(baseline, rules, next, alpha, MIN(beta, best));
        best = maximises ? MAX(best, value) : MIN(best, value);
    }
    if (best > alpha)
        known.lower = (int16_t)best;
    if (best < beta)
        known.upper = (int16_t)best;
    *entry = known;
    return best;
}

int baseline_value(Baseline *baseline, const Round *round)
{
    baseline->calls++;
    baseline->nodes = 0;
    if (round_is_over(round))
        return net_points(round->outcome);
    Node node = {.ends = {line_left(&round->line), line_right(&round->line)}, .turn = round->turn};
    memcpy(node.hands, round->hands, sizeof node.hands);
    return search(baseline, &round->rules, node, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE);
}
