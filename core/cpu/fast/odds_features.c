#include "core/cpu/fast/odds_features.h"

#include <string.h>

typedef int32_t Whole __attribute__((vector_size(sizeof(BySeat))));

_Static_assert(sizeof(Measure) == sizeof(Whole), "a measure is written as one vector");

static const float USUAL_PIPS = 15;

/* The table just after a move, as its player sees it. */
typedef struct {
    const Marginals *marginals;
    Hand rest;
    Hand unseen;
    int open;
    int kept;
} Sequel;

/* The amounts are scaled to lie mostly between -2 and 2. The seat on turn's is left out. */
static inline Measure *put(Measure *measure, int kind, BySeat amounts)
{
    Whole whole = __builtin_convertvector(amounts * MEASURE_SCALE, Whole);
    whole[OWN] = kind;
    memcpy(measure, &whole, sizeof whole);
    return measure + 1;
}

static inline BySeat where(Whole condition, BySeat amounts)
{
    return (BySeat)(condition & (Whole)amounts);
}

static inline int at_most(int count, int most)
{
    return count < most ? count : most;
}

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

void measures_of_turn(Measures *measures, const Marginals *marginals)
{
    Measure *end = put(measures->list, MEASURE_PIPS, (marginals->pips - USUAL_PIPS) * 0.1F);
    end = put(end, MEASURE_SIZES, (marginals->sizes - marginals->sizes[OWN]) * 0.75F);
    measures->count = (int)(end - measures->list);
}

static inline Measure *put_suit(Measure *end, const Sequel *sequel, int role, int suit)
{
    const Marginals *marginals = sequel->marginals;
    Tile twin = tile_of(suit, suit);
    end = put(end, MEASURE_LENGTH + role, marginals->length[suit] - 0.7F);
    end = put(end, MEASURE_LACKS + role, 2 * marginals->lacks[suit] - 1);
    if (tileset_has(sequel->unseen.tiles, twin))
        end = put(end, MEASURE_DOUBLE + role, 2 * marginals->holds[twin]);
    return end;
}

static inline int reply_kind(const Sequel *sequel, Move reply, int kept)
{
    int kind = (reply.open != reply.touching) * (1 + (reply.open != kept));
    int held = at_most(sum_suit(sequel->rest.sum, reply.open), REPLY_HELD - 1);
    int unseen = at_most(sum_suit(sequel->unseen.sum, reply.open), REPLY_UNSEEN) - 1;
    int keeps = at_most((sum_suit(sequel->rest.sum, kept) > 0) + 2 * (reply.touching == kept), 2);
    return MEASURE_REPLY + ((kind * REPLY_HELD + held) * REPLY_UNSEEN + unseen) * REPLY_KEPT +
           keeps;
}

/* The chance that each seat has nothing to play after a reply, whose tile it then cannot hold. */
static inline BySeat stuck_after(const Sequel *sequel, Move reply, int kept, BySeat holds)
{
    const BySeat *lacks = sequel->marginals->lacks;
    BySeat without = 1 / (1.0001F - holds);
    const BySeat of_kept[] = {lacks[kept], lacks[kept] * without, {1, 1, 1, 1}, {1, 1, 1, 1}};
    BySeat stuck =
        lacks[reply.open] * without * of_kept[(reply.touching == kept) + 2 * (reply.open == kept)];
    stuck[OWN] = !(sequel->rest.tiles & (SUIT_TILES[reply.open] | SUIT_TILES[kept]));
    return stuck;
}

/* Looks one move further: at each unseen tile that would fit, and at what it would leave. */
static inline Measure *put_replies(Measure *end, const Sequel *sequel, TileSet replies)
{
    const Marginals *marginals = sequel->marginals;
    const int ends[] = {sequel->kept, sequel->open};
    BySeat stuck = {1, 1, 1, 1};
    BySeat count = {1e-3F, 1e-3F, 1e-3F, 1e-3F};
    BySeat pips = {0};
    BySeat after[MAX_SEATS] = {0};
    while (replies) {
        Tile tile = tileset_pop(&replies);
        bool on_open = tileset_has(SUIT_TILES[sequel->open], tile);
        Move reply = move_of(tile, ends[on_open]);
        int kept = ends[!on_open];
        BySeat holds = marginals->holds[tile];
        BySeat left_stuck = stuck_after(sequel, reply, kept, holds);
        end = put(end, reply_kind(sequel, reply, kept), 1.5F * holds);
        stuck *= 1 - holds;
        count += holds;
        pips += holds * (float)(reply.touching + reply.open);
        after[NEXT] += left_stuck * holds[NEXT];
        after[PARTNER] += left_stuck * holds[PARTNER];
        after[PREVIOUS] += left_stuck * holds[PREVIOUS];
    }
    BySeat played = (1 - stuck) / count; /* the chance that a reply which is held is made */
#pragma GCC unroll 3
    for (int seat = NEXT; seat <= PREVIOUS; seat++) {
        after[seat][seat] = after[seat][OWN];
        end = put(end, MEASURE_STUCK_AFTER + seat - NEXT, after[seat] * (3 * played[seat]));
    }
    end = put(end, MEASURE_SHEDS, pips * played * 0.2F);
    end = put(end, MEASURE_STUCK, 2 * stuck);
    end = put(end, MEASURE_STUCK_AHEAD, where(marginals->sizes < marginals->sizes[OWN], 2 * stuck));
    return put(end, MEASURE_GOES_OUT, where(marginals->sizes == 1, 2 - 2 * stuck));
}

/* What the mover could play next on these ends, and who might then be stuck. */
static inline Measure *put_follow_ups(Measure *end, const Sequel *sequel, TileSet tiles)
{
    const int ends[] = {sequel->kept, sequel->open};
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        bool on_open = tileset_has(SUIT_TILES[sequel->open], tile);
        Move move = move_of(tile, ends[on_open]);
        int kind = (move.open != move.touching) * (1 + (move.open != ends[!on_open]));
        int held = at_most(sum_suit(sequel->rest.sum, move.open), REPLY_HELD) - 1;
        int rivals = at_most(sum_suit(sequel->unseen.sum, move.touching), REPLY_UNSEEN - 1);
        end = put(end, MEASURE_FOLLOW_UP + (kind * REPLY_HELD + held) * REPLY_UNSEEN + rivals,
                  0.25F + 1.5F * sequel->marginals->lacks[move.open]);
    }
    return end;
}

/* How hard the tiles that do not fit will be to get rid of: in all, by their pips, and at worst. */
static inline BySeat stranded(const Sequel *sequel, TileSet tiles)
{
    static const float HARDSHIP[2 * SUIT_COUNT] = {2, 1.25F, 0.75F, 0.5F, 0.3F, 0.2F, 0.1F};
    BySeat amounts = {0};
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        int low = TILE_LOW[tile];
        int high = TILE_HIGH[tile];
        float hardship = HARDSHIP[sum_suit(sequel->unseen.sum, low) +
                                  (low != high) * sum_suit(sequel->unseen.sum, high)];
        amounts[1] += hardship;
        amounts[2] += hardship * (float)(low + high) * 0.15F;
        amounts[3] = amounts[3] > hardship ? amounts[3] : hardship;
    }
    return amounts;
}

/* By how many pips the mover's side would win if the round were blocked now. */
static inline float block_margin(const Board *board, BySeat pips, float own)
{
    if (board->variant == VARIANT_TEAM_OPPONENTS || board->variant == VARIANT_TEAM_ALL ||
        board->variant == VARIANT_TEAM_PIPLESS)
        return (pips[NEXT] + pips[PREVIOUS] - own - pips[PARTNER]) * 0.7F;
    return lesser(pips[NEXT], pips[PREVIOUS]) - lesser(own, pips[PARTNER]);
}

void measures_of_move(Measures *measures, const Marginals *marginals, const Board *board,
                      const Hand *hand, Move move)
{
    Sequel sequel = {
        .marginals = marginals,
        .rest = *hand,
        .unseen = {board->unplayed.tiles & ~hand->tiles, board->unplayed.sum - hand->sum},
        .open = move.open,
        .kept = board_kept_end(board, move),
    };
    hand_remove(&sequel.rest, move_tile(move));
    TileSet fitting = SUIT_TILES[sequel.open] | SUIT_TILES[sequel.kept];
    TileSet replies = sequel.unseen.tiles & fitting;
    float own = (float)sum_pips(sequel.rest.sum);
    float margin = block_margin(board, marginals->pips, own);
    BySeat block = {0, margin * 0.15F, replies ? 0 : margin * 0.25F, (own - USUAL_PIPS) * 0.1F};

    Measure *end = put(measures->list, MEASURE_BLOCK, block);
    end = put_suit(end, &sequel, 0, move.open);
    end = put_suit(end, &sequel, 1, move.touching);
    end = put_suit(end, &sequel, 2, sequel.kept);
    end = put_replies(end, &sequel, replies);
    end = put_follow_ups(end, &sequel, sequel.rest.tiles & fitting);
    end = put(end, MEASURE_STRANDED, stranded(&sequel, sequel.rest.tiles & ~fitting));
    measures->count = (int)(end - measures->list);
}
