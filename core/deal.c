#include "core/deal.h"

static Deal deal_once(int seats, int hand_size, RandomSource source)
{
    Tile tiles[TILE_COUNT] = {0};
    for (uint32_t count = 1; count < TILE_COUNT; count++) {
        uint32_t place = random_below(source, count + 1);
        tiles[count] = tiles[place];
        tiles[place] = (Tile)count;
    }
    Deal deal = {.seats = seats};
    for (int i = 0; i < TILE_COUNT; i++) {
        if (i < seats * hand_size)
            deal.hands[i / hand_size] |= tileset_of(tiles[i]);
        else
            deal.stock[deal.stock_size++] = tiles[i];
    }
    return deal;
}

static bool needs_redeal(const Deal *deal, RedealRule rule)
{
    static const int TOO_MANY[] = {
        [REDEAL_AT_FIVE] = 5, [REDEAL_AT_SIX] = 6, [REDEAL_NEVER] = TILE_COUNT};
    for (Seat seat = 0; seat < deal->seats; seat++) {
        if (tileset_count(deal->hands[seat] & DOUBLE_TILES) >= TOO_MANY[rule])
            return true;
    }
    return false;
}

Deal deal_shuffled(const Rules *rules, int seats, RandomSource source)
{
    int hand_size = rules_game(rules)->hand_size;
    Deal deal = deal_once(seats, hand_size, source);
    while (needs_redeal(&deal, rules->redeal)) {
        deal = deal_once(seats, hand_size, source);
        deal.redealt = true;
    }
    return deal;
}

bool deal_is_whole(const Deal *deal, const Rules *rules)
{
    int hand_size = rules_game(rules)->hand_size;
    if (deal->seats != rules_seats_for(rules, deal->seats) ||
        deal->stock_size != TILE_COUNT - deal->seats * hand_size)
        return false;
    TileSet seen = 0;
    for (Seat seat = 0; seat < deal->seats; seat++) {
        if (tileset_count(deal->hands[seat]) != hand_size)
            return false;
        seen |= deal->hands[seat];
    }
    for (int i = 0; i < deal->stock_size; i++)
        seen |= tileset_of(deal->stock[i]);
    return seen == ALL_TILES;
}
