#include "core/cpu/solver.h"

#include "core/cpu/hand.h"

#include <string.h>

enum { BEYOND_ANY_VALUE = 200 };

/* How promising a move is. The fewer replies it leaves the next seat, the better, down to one.
 * The weights were fitted to the nodes visited, on other deals than the benchmark's. */
enum {
    PER_PIP = 2,
    PER_FRIENDLY_TILE = 4,  /* of each end's suit, in the mover's and the partner's hands */
    PER_HOSTILE_TILE = -14, /* likewise, in the hand of the opponent who plays later */
    PER_SUIT_CONTROLLED = 24,
};
static const int BY_REPLIES[HAND_SIZE + 2] = {115, 120, 66, 30, 0, -30, -60, -90, -120};

/* One null-window search: do seats 0 and 2 net `goal` or more? Values are theirs throughout. */
typedef struct {
    Solver *solver;
    Hand hands[MAX_SEATS];
    bool counts_all;
    bool blocks_by_team;
    int goal;
    Side chaser; /* the side that gets its way only by winning, with enough pips left to count */
} Search;

typedef struct {
    TileSet unplayed;
    unsigned seat;
    int ends[2];
} Node;

/* A move is its tile and the end that it keeps, in one byte. With its promise in the bits above,
 * the greatest number is the move to try first. */
enum { END_BITS = 3, MOVE_CODES = 256 };

/* What a side would score by winning now, and so the most that it can. */
static inline int winnings(const Search *search, Side side)
{
    HandSum losers = search->hands[1 - side].sum + search->hands[3 - side].sum;
    HandSum winners = search->hands[side].sum + search->hands[side + 2].sum;
    int points = sum_pips(losers + (search->counts_all ? winners : 0));
    return side == 0 ? points : -points;
}

static int blocked_value(const Search *search)
{
    int weights[2];
    for (Side side = 0; side < 2; side++) {
        int a = sum_pips(search->hands[side].sum);
        int b = sum_pips(search->hands[side + 2].sum);
        weights[side] = search->blocks_by_team ? a + b : a < b ? a : b;
    }
    return weights[0] == weights[1] ? 0 : winnings(search, weights[1] < weights[0]);
}

/* Adds the moves that put one of `tiles` on the end `touching`, and returns the new count. */
static inline int list_moves(const Search *search, unsigned seat, TileSet tiles, int touching,
                             int kept, int moves[], int count)
{
    HandSum next = search->hands[(seat + 1) % MAX_SEATS].sum;
    HandSum later = search->hands[(seat + 3) % MAX_SEATS].sum;
    HandSum friends = search->hands[seat].sum + search->hands[seat ^ 2].sum;
    int of_kept = PER_FRIENDLY_TILE * sum_suit(friends, kept) +
                  PER_HOSTILE_TILE * sum_suit(later, kept) +
                  PER_SUIT_CONTROLLED * !sum_suit(next + later, kept);
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        int open = tile_pips(tile) - touching;
        int of_open = PER_FRIENDLY_TILE * sum_suit(friends, open) +
                      PER_HOSTILE_TILE * sum_suit(later, open) +
                      PER_SUIT_CONTROLLED * !sum_suit(next + later, open);
        int differs = open != kept;
        int replies = sum_suit(next, kept) + differs * sum_suit(next, open);
        int code = tile << END_BITS | kept;
        int promise =
            PER_PIP * (open + touching) + of_kept + differs * of_open + BY_REPLIES[replies];
        moves[count++] = promise * MOVE_CODES + code;
    }
    return count;
}

/* Removes the greatest of `count` moves, leaving the others first, and returns its code. */
static inline unsigned take_best(int moves[], int count)
{
    int best = moves[count - 1];
    for (int i = 0; i < count - 1; i++) {
        int other = moves[i];
        moves[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return (unsigned)best % MOVE_CODES;
}

static int choose(Search *search, Node node);

/* Plays a move, and every forced one after it. Returns a bound on the value: a lower one if it
 * reaches the goal, else an upper one. */
__attribute__((always_inline)) static inline int follow(Search *search, Node node, Tile tile,
                                                        int kept)
{
    for (;;) {
        Hand *hand = &search->hands[node.seat];
        hand_remove(hand, tile);
        search->solver->nodes++;
        if (!hand->tiles)
            return winnings(search, (Side)node.seat % 2);
        int most = winnings(search, search->chaser);
        if ((most >= search->goal) == search->chaser)
            return most;

        int open = tile_pips(tile) - (node.ends[0] + node.ends[1] - kept);
        node = (Node){node.unplayed & ~tileset_of(tile), node.seat, {kept, open}};
        TileSet fitting = node.unplayed & (SUIT_TILES[kept] | SUIT_TILES[open]);
        if (!fitting)
            return blocked_value(search);
        do
            node.seat = (node.seat + 1) % MAX_SEATS;
        while (!(search->hands[node.seat].tiles & fitting));

        fitting &= search->hands[node.seat].tiles;
        TileSet on_both = open == kept ? 0 : fitting & SUIT_TILES[kept] & SUIT_TILES[open];
        if ((fitting & (fitting - 1)) | on_both)
            return choose(search, node);
        kept = fitting & SUIT_TILES[kept] ? open : kept;
        tile = tileset_pop(&fitting);
    }
}

/* The bound, as above, for a seat that has a move. */
static int choose(Search *search, Node node)
{
    /* The tiles played tell the ends, unless both are the same: then the slot tells which. */
    int a = node.ends[0];
    int b = node.ends[1];
    uint32_t key = node.unplayed | node.seat << TILE_COUNT;
    uint32_t slot = (key * 0x9e3779b1U >> (32 - SOLVER_TABLE_BITS)) ^ (uint32_t)(a == b ? a : 0);
    SolverEntry known = search->solver->table[slot];
    if (known.key == key && (known.bound >= search->goal) == known.is_lower)
        return known.bound;

    int moves[2 * HAND_SIZE]; /* a tile may fit both ends */
    TileSet tiles = search->hands[node.seat].tiles;
    int count = list_moves(search, node.seat, tiles & SUIT_TILES[a], a, b, moves, 0);
    if (a != b)
        count = list_moves(search, node.seat, tiles & SUIT_TILES[b], b, a, moves, count);

    Hand before[MAX_SEATS];
    memcpy(before, search->hands, sizeof before);
    int sign = node.seat % 2 == 0 ? 1 : -1;
    int best = -sign * BEYOND_ANY_VALUE;
    for (; count > 0 && (best >= search->goal) != (sign > 0); count--) {
        unsigned code = take_best(moves, count);
        int value = follow(search, node, (Tile)(code >> END_BITS), code % (1 << END_BITS));
        memcpy(search->hands, before, sizeof before);
        best = sign * value > sign * best ? value : best;
    }

    search->solver->table[slot] = (SolverEntry){key, (int16_t)best, best >= search->goal};
    return best;
}

/* Closes in on the value from 0, each time from the last bound that was found. */
static int value_after_lead(Solver *solver, const Round *round)
{
    Search search = {
        .solver = solver,
        .counts_all = round->rules.count == COUNT_ALL,
        .blocks_by_team = round->rules.block == BLOCK_TEAM,
        .goal = round->turn % 2,
    };
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        search.hands[seat] = hand_of(round->hands[seat]);
    if (round_is_over(round))
        return round->outcome.side == NO_SIDE ? 0 : winnings(&search, round->outcome.side);

    Node root = {ALL_TILES & ~round->line.played,
                 (unsigned)round->turn,
                 {line_left(&round->line), line_right(&round->line)}};
    int lower = -BEYOND_ANY_VALUE;
    int upper = BEYOND_ANY_VALUE;
    while (lower < upper) {
        search.chaser = search.goal <= 0;
        int bound = choose(&search, root);
        if (bound >= search.goal) {
            lower = bound;
            search.goal = lower + 1;
        } else {
            upper = bound;
            search.goal = upper;
        }
    }
    return lower;
}

int solver_value(Solver *solver, const Round *round)
{
    memset(solver, 0, sizeof *solver);
    if (round->line.length > 0)
        return value_after_lead(solver, round);

    int sign = round->turn % 2 == 0 ? 1 : -1;
    int best = -BEYOND_ANY_VALUE;
    MoveList leads = round_moves(round, round->turn);
    for (int i = 0; i < leads.count; i++) {
        Round led = *round;
        round_play(&led, round->turn, leads.moves[i], false);
        int value = sign * value_after_lead(solver, &led);
        best = value > best ? value : best;
    }
    return sign * best;
}
