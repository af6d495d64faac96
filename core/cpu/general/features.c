#include "core/cpu/general/features.h"

#include "core/cpu/hand.h"

#include <string.h>

/* Another seat's hand, taken as any `size` tiles of a pool. */
typedef struct {
    TileSet pool;
    int pool_size;
    int size;
} Rival;

typedef struct {
    const Situation *situation;
    Hand hand;
    Hand unseen;
    Rival rivals[MAX_SEATS - 1];
    float lightness;
} Standpoint;

typedef struct {
    End at[4];
    int count;
    int total;
    TileSet fitting;
} Ends;

static float chance_of_none(const Rival *rival, TileSet tiles)
{
    int others = tileset_count(rival->pool & ~tiles);
    if (others < rival->size)
        return 0;
    float hands_without = 1;
    float hands = 1;
    for (int i = 0; i < rival->size; i++) {
        hands_without *= (float)(others - i);
        hands *= (float)(rival->pool_size - i);
    }
    return hands_without / hands;
}

static void find_turn(float features[GENERAL_TURN_FEATURES], Standpoint *standpoint)
{
    const Situation *situation = standpoint->situation;
    int shortest = TILE_COUNT;
    Seat seat = situation->turn;
    for (int i = 0; i < situation->seats - 1; i++) {
        seat = seat + 1 < situation->seats ? seat + 1 : 0;
        TileSet pool = standpoint->unseen.tiles & ~situation->lacking[seat];
        int size = situation->sizes[seat];
        standpoint->rivals[i] = (Rival){pool, tileset_count(pool), size};
        features[FEATURE_SIZES + i] = (float)(size - 4) / 3;
        features[FEATURE_NEARLY_OUT + i] = 1 / (float)(size * size);
        shortest = size < shortest ? size : shortest;
    }
    HandSum unseen = standpoint->unseen.sum;
    float theirs = (float)(shortest * sum_pips(unseen)) / (float)sum_tiles(unseen);
    standpoint->lightness = (theirs - (float)sum_pips(standpoint->hand.sum)) / 12;
    features[FEATURE_ALWAYS] = 1;
    features[FEATURE_OWN_SIZE] = (float)(sum_tiles(standpoint->hand.sum) - 4) / 3;
    features[FEATURE_STOCK] = (float)(situation->stock_size < 5 ? situation->stock_size : 5) / 5;
    features[FEATURE_STOCK_EMPTY] = situation->stock_size == 0;
    features[FEATURE_OWN_DOUBLES] = (float)tileset_count(standpoint->hand.tiles & DOUBLE_TILES) / 2;
    features[FEATURE_LIGHTNESS] = standpoint->lightness;
}

/* In the next three, a set of suits has the lowest bit of each one's four in a HandSum. */
enum { EVERY_SUIT = 0x1111111 };

static uint32_t suits_held_twice(HandSum sum)
{
    return (uint32_t)(sum >> 1 | sum >> 2) & EVERY_SUIT;
}

static uint32_t suits_held(HandSum sum)
{
    return ((uint32_t)sum & EVERY_SUIT) | suits_held_twice(sum);
}

static float count_suits(uint32_t suits)
{
    return (float)(suits * EVERY_SUIT >> 4 * MAX_PIPS & 0xf);
}

static void find_suits(float features[GENERAL_MOVE_FEATURES], HandSum own, HandSum unseen,
                       const Ends *ends)
{
    uint32_t open = 0;
    for (int i = 0; i < ends->count; i++)
        open |= 1U << 4 * ends->at[i].number;
    uint32_t held = suits_held(own);
    features[FEATURE_OWN_SUITS] = (count_suits(held) - 4) / 2;
    features[FEATURE_OWN_PAIRS] = (count_suits(suits_held_twice(own)) - 2) / 2;
    features[FEATURE_OPEN_NUMBERS] = count_suits(open) - 2;
    features[FEATURE_OWN_ENDS] = count_suits(open & held) / count_suits(open);
    features[FEATURE_KEPT_ENDS] = count_suits(open & held & ~suits_held(unseen));
}

/* A quick estimate, which takes each tile to replace its end's worth with its own. */
static void find_threats(float features[GENERAL_MOVE_FEATURES], const Ends *ends, TileSet own,
                         const Rival *next)
{
    int theirs = 0;
    int ours = 0;
    TileSet counted = 0;
    for (int i = 0; i < ends->count; i++) {
        End end = ends->at[i];
        int rest = ends->total - end.worth;
        /* Only two numbers and the double can make a five. */
        int least = (SCORING_MULTIPLE - rest % SCORING_MULTIPLE) % SCORING_MULTIPLE;
        const int opens[] = {least, least + SCORING_MULTIPLE, end.number};
        for (int j = 0; j < 3; j++) {
            int sum = rest + (opens[j] == end.number ? 2 * opens[j] : opens[j]);
            bool scores = opens[j] <= MAX_PIPS && sum % SCORING_MULTIPLE == 0;
            TileSet tile = scores ? tileset_of(tile_of(end.number, opens[j])) & ~counted : 0;
            counted |= tile;
            theirs += tile & next->pool ? sum : 0;
            ours = tile & own && sum > ours ? sum : ours;
        }
    }
    features[FEATURE_POINTS] = ends->total % SCORING_MULTIPLE == 0 ? (float)ends->total / 5 : 0;
    features[FEATURE_TOTAL] = (float)(ends->total - 12) / 10;
    features[FEATURE_THREAT] = (float)(theirs * next->size) / (float)(next->pool_size * 5);
    features[FEATURE_OWN_THREAT] = (float)ours / 10;
}

static Ends ends_after(Line line, Move move)
{
    line_extend(&line, move);
    Ends ends = {.count = line_has_branches(&line) ? 4 : 2};
    for (int i = 0; i < ends.count; i++) {
        ends.at[i] = line_end(&line, (Arm)(ARM_LEFT + i));
        ends.total += ends.at[i].worth;
        ends.fitting |= SUIT_TILES[ends.at[i].number];
    }
    return ends;
}

static void find_move(float features[GENERAL_MOVE_FEATURES], const Standpoint *standpoint,
                      Move move)
{
    const Situation *situation = standpoint->situation;
    Ends ends = ends_after(situation->line, move);
    Hand hand = standpoint->hand;
    hand_remove(&hand, move_tile(move));
    TileSet fitting = ends.fitting;
    int pips = move.touching + move.open;

    features[FEATURE_PIPS] = (float)(pips - MAX_PIPS) / 3;
    features[FEATURE_DOUBLE] = move.touching == move.open;
    for (int i = 0; i < situation->seats - 1; i++)
        features[FEATURE_STUCK + i] = 2 * chance_of_none(&standpoint->rivals[i], fitting);
    features[FEATURE_OWN_FITTING] = (float)(tileset_count(hand.tiles & fitting) - 2) / 2;
    features[FEATURE_OWN_STUCK] = !(hand.tiles & fitting);
    features[FEATURE_OWN_OPENED] = (float)(sum_suit(hand.sum, move.open) - 1);
    features[FEATURE_OWN_COVERED] = (float)(sum_suit(hand.sum, move.touching) - 1);
    features[FEATURE_OWN_OPENED_DOUBLE] = tileset_has(hand.tiles, tile_of(move.open, move.open));
    features[FEATURE_OWN_COVERED_DOUBLE] =
        tileset_has(hand.tiles, tile_of(move.touching, move.touching));
    const Hand *unseen = &standpoint->unseen;
    features[FEATURE_UNSEEN_OPENED] = (float)(sum_suit(unseen->sum, move.open) - 3) / 2;
    features[FEATURE_UNSEEN_COVERED] = (float)(sum_suit(unseen->sum, move.touching) - 3) / 2;
    features[FEATURE_UNSEEN_FITTING] = (float)(tileset_count(unseen->tiles & fitting) - 6) / 4;
    if (!(unseen->tiles & fitting))
        features[FEATURE_CLOSING] = standpoint->lightness + (float)pips / 12;
    find_suits(features, hand.sum, unseen->sum, &ends);
    if (situation->line.kind != LINE_PLAIN)
        find_threats(features, &ends, hand.tiles, &standpoint->rivals[0]);
}

void general_features_find(GeneralFeatures *features, const Situation *situation, TileSet hand,
                           const MoveList *list)
{
    Standpoint standpoint = {
        .situation = situation,
        .hand = hand_of(hand),
        .unseen = hand_of(situation->unplayed & ~hand),
    };
    memset(features->of_turn, 0, sizeof features->of_turn);
    memset(features->of_move, 0, (size_t)list->count * sizeof *features->of_move);
    find_turn(features->of_turn, &standpoint);
    for (int i = 0; i < list->count; i++)
        find_move(features->of_move[i], &standpoint, list->moves[i]);
}
