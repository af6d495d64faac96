/* Seeded rounds of every kind, for the CPU player's tests. */
#pragma once

#include "core/view.h"
#include "tests/support/test.h"

static const struct {
    const char *words;
    int seats;
} VARIANTS[] = {
    {"partnership", 4},
    {"count=all", 4},
    {"latin", 4},
    {"all-pips", 4},
    {"six-love", 4},
    {"block=team 1", 4},
    {"draw", 2},
    {"draw", 3},
    {"draw stock=play-on 100", 2},
    {"draw stock=play-on 100", 3},
};

/* The first four are the partnership game under each block and count rule. */
enum { PIP_GAMES = 4, PARTNERSHIP_GAMES = 6, GAME_TOTAL = sizeof VARIANTS / sizeof *VARIANTS };

/* Half of the partnership rounds open with a free lead. */
static inline Round dealt_round(int game, Rng *rng)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    assert_int_equal(rules_parse(&rules, VARIANTS[game].words), RULES_OK);
    Deal deal = deal_shuffled(&rules, VARIANTS[game].seats, rng_source(rng));
    OpeningKind kind = rng_below(rng, 2) ? OPENING_SEAT : OPENING_DOUBLE_SIX;
    Opening opening = {rules_game(&rules)->has_stock ? OPENING_STOCK : kind,
                       (Seat)rng_below(rng, (uint32_t)deal.seats)};
    Round round;
    round_start(&round, &rules, &deal, opening);
    return round;
}

static inline Move any_move(const Round *round, Rng *rng)
{
    MoveList list = round_moves(round, round->turn);
    return list.moves[rng_below(rng, (uint32_t)list.count)];
}

static inline void handle_play(Round *round, Move move)
{
    assert_int_equal(round_play(round, round->turn, move, false), MOVE_OK);
}

/* Plays at random until the line is this long, or the round is over. */
static inline void play_until(Round *round, int length, Rng *rng)
{
    while (!round_is_over(round) && round->line.length < length)
        handle_play(round, any_move(round, rng));
}

/* The tiles that a seat has put down. */
static inline TileSet tiles_laid_by(const Round *round, Seat seat)
{
    TileSet tiles = 0;
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->seat == seat && turn_lays_tile(turn))
            tiles |= tileset_of(move_tile(turn->move));
    }
    return tiles;
}

/* Replays a round's moves on another deal. False unless every turn comes out the same. */
static inline bool replays_on(const Round *round, const Deal *deal, Round *twin)
{
    round_start(twin, &round->rules, deal, round->opening);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind == TURN_PLAY && round_play(twin, turn->seat, turn->move, false) != MOVE_OK)
            return false;
        if (i >= twin->history.count || twin->history.turns[i].kind != turn->kind ||
            twin->history.turns[i].seat != turn->seat)
            return false;
    }
    return twin->history.count == round->history.count;
}

static inline Deal deal_with_exchange(Deal deal, Tile a, Tile b)
{
    for (Seat seat = 0; seat < deal.seats; seat++) {
        if (tileset_has(deal.hands[seat], a) != tileset_has(deal.hands[seat], b))
            deal.hands[seat] ^= tileset_of(a) | tileset_of(b);
    }
    for (int i = 0; i < deal.stock_size; i++) {
        if (deal.stock[i] == a || deal.stock[i] == b)
            deal.stock[i] = (Tile)(a + b - deal.stock[i]);
    }
    return deal;
}

/* The same round to this seat's eyes, with its hidden tiles exchanged wherever the play allows. */
static inline Round twin_for(const Round *round, Seat seat, Rng *rng)
{
    TileSet hidden = ALL_TILES & ~round->line.played & ~round->hands[seat];
    Round twin = *round;
    for (int attempt = 0; attempt < 300; attempt++) {
        Tile a = (Tile)rng_below(rng, TILE_COUNT);
        Tile b = (Tile)rng_below(rng, TILE_COUNT);
        if (!tileset_has(hidden, a) || !tileset_has(hidden, b))
            continue;
        Deal deal = deal_with_exchange(twin.deal, a, b);
        Round replayed;
        if (replays_on(round, &deal, &replayed))
            twin = replayed;
    }
    return twin;
}
