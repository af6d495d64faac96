#include "core/cpu/sampler.h"

#include "core/cpu/situation.h"

#include <string.h>

/* What each tile of a hidden hand could be. The longest held, and so best known, comes first. */
typedef struct {
    TileSet allowed[HAND_SIZE + MAX_STOCK];
    int count;
} Slots;

/* Takes the tile from the best-known slot that could hold it, which rules out no possible hand. */
static bool slots_play(Slots *slots, Tile tile)
{
    for (int i = 0; i < slots->count; i++) {
        if (tileset_has(slots->allowed[i], tile)) {
            slots->count--;
            memmove(slots->allowed + i, slots->allowed + i + 1,
                    (size_t)(slots->count - i) * sizeof *slots->allowed);
            return true;
        }
    }
    return false;
}

static void slots_rule_out(Slots *slots, TileSet tiles)
{
    for (int i = 0; i < slots->count; i++)
        slots->allowed[i] &= ~tiles;
}

static bool slots_follow(Slots *slots, const Turn *turn)
{
    if (turn_lays_tile(turn))
        return slots_play(slots, move_tile(turn->move));
    if (turn->kind == TURN_DRAW)
        slots->allowed[slots->count++] = ALL_TILES;
    return true;
}

static void add_slot(Sampler *sampler, Seat holder, TileSet allowed)
{
    for (int i = 0; i < sampler->pocket_count; i++) {
        if (sampler->pockets[i].holder == holder && sampler->pockets[i].allowed == allowed) {
            sampler->pockets[i].size++;
            return;
        }
    }
    sampler->pockets[sampler->pocket_count++] = (Pocket){holder, 1, 0, allowed};
}

static bool find_pockets(Sampler *sampler, const SeatView *view)
{
    Situation situation = situation_at_start(view);
    Slots slots[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < view->seats; seat++) {
        while (slots[seat].count < situation.sizes[seat])
            slots[seat].allowed[slots[seat].count++] = ALL_TILES;
    }
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        for (Seat seat = 0; seat < view->seats; seat++)
            slots_rule_out(&slots[seat], situation_rules_out(&situation, turn, seat));
        if (!slots_follow(&slots[turn->seat], turn))
            return false;
        situation_follow(&situation, turn);
    }
    sampler->pocket_count = 0;
    for (Seat seat = 0; seat < view->seats; seat++) {
        for (int i = 0; seat != view->seat && i < slots[seat].count; i++)
            add_slot(sampler, seat, slots[seat].allowed[i]);
    }
    int undealt = tileset_count(situation.unplayed);
    for (Seat seat = 0; seat < view->seats; seat++)
        undealt -= slots[seat].count;
    for (int i = 0; i < undealt; i++)
        add_slot(sampler, NO_SEAT, ALL_TILES);
    return true;
}

static void count_ways(Sampler *sampler)
{
    int filled[MAX_POCKETS] = {0};
    int placed = 0;
    sampler->ways[0] = 1;
    for (int index = 1; index <= sampler->full; index++) {
        int carry = 0;
        for (; filled[carry] == sampler->pockets[carry].size; carry++) {
            placed -= filled[carry];
            filled[carry] = 0;
        }
        filled[carry]++;
        Tile last = sampler->unseen[placed++];
        sampler->ways[index] = 0;
        for (int i = 0; i < sampler->pocket_count; i++) {
            if (filled[i] > 0 && tileset_has(sampler->pockets[i].allowed, last))
                sampler->ways[index] += sampler->ways[index - sampler->pockets[i].stride];
        }
    }
}

bool sampler_init(Sampler *sampler, const SeatView *view)
{
    sampler->known = (Deal){.seats = view->seats};
    sampler->known.hands[view->seat] = view->hand;
    sampler->unseen_count = 0;
    for (TileSet unseen = view_unplayed(view) & ~view->hand; unseen;)
        sampler->unseen[sampler->unseen_count++] = tileset_pop(&unseen);
    if (!find_pockets(sampler, view))
        return false;

    int fillings = 1;
    int room = 0;
    for (int i = 0; i < sampler->pocket_count; i++) {
        sampler->pockets[i].stride = fillings;
        fillings *= sampler->pockets[i].size + 1;
        room += sampler->pockets[i].size;
    }
    if (room != sampler->unseen_count)
        return false;
    sampler->full = fillings - 1;
    count_ways(sampler);
    return sampler->ways[sampler->full] > 0;
}

static void shuffle_into_stock(Deal *deal, TileSet tiles, Rng *rng)
{
    while (tiles) {
        uint32_t place = rng_below(rng, (uint32_t)deal->stock_size + 1);
        deal->stock[deal->stock_size++] = deal->stock[place];
        deal->stock[place] = tileset_pop(&tiles);
    }
}

Deal sampler_deal(const Sampler *sampler, Rng *rng)
{
    TileSet contents[MAX_POCKETS] = {0};
    int room[MAX_POCKETS] = {0};
    for (int i = 0; i < sampler->pocket_count; i++)
        room[i] = sampler->pockets[i].size;

    /* Numbers the deals, picks a number, and reads the deal off it from the last tile down. */
    int index = sampler->full;
    uint64_t rank = rng_next(rng) % sampler->ways[index];
    for (int left = sampler->unseen_count; left > 0; left--) {
        Tile tile = sampler->unseen[left - 1];
        int i = 0;
        for (; i < sampler->pocket_count - 1; i++) {
            const Pocket *pocket = &sampler->pockets[i];
            if (room[i] == 0 || !tileset_has(pocket->allowed, tile))
                continue;
            if (rank < sampler->ways[index - pocket->stride])
                break;
            rank -= sampler->ways[index - pocket->stride];
        }
        contents[i] |= tileset_of(tile);
        room[i]--;
        index -= sampler->pockets[i].stride;
    }

    Deal deal = sampler->known;
    for (int i = 0; i < sampler->pocket_count; i++) {
        if (sampler->pockets[i].holder == NO_SEAT)
            shuffle_into_stock(&deal, contents[i], rng);
        else
            deal.hands[sampler->pockets[i].holder] |= contents[i];
    }
    return deal;
}
