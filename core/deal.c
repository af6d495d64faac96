#include "core/deal.h"

static Deal deal_once(const Rules *rules, int seats, RandomSource source)
{
    TileSet boxed = rules_tiles(rules, seats);
    int total = tileset_count(boxed);
    Tile tiles[TILE_COUNT] = {tileset_pop(&boxed)};
    for (uint32_t count = 1; boxed; count++) {
        uint32_t place = random_below(source, count + 1);
        tiles[count] = tiles[place];
        tiles[place] = tileset_pop(&boxed);
    }
    int hand_size = rules_hand_size(rules, seats);
    Deal deal = {.seats = seats};
    for (int i = 0; i < total; i++) {
        if (i < seats * hand_size)
            deal.hands[i / hand_size] |= tileset_of(tiles[i]);
        else
            deal.stock[deal.stock_size++] = tiles[i];
    }
    return deal;
}

bool deal_needs_redeal(const Deal *deal, RedealRule rule)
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
    Deal deal = deal_once(rules, seats, source);
    while (deal_needs_redeal(&deal, rules->redeal)) {
        deal = deal_once(rules, seats, source);
        deal.redealt = true;
    }
    return deal;
}

bool deal_is_whole(const Deal *deal, const Rules *rules)
{
    if (deal->seats != rules_seats_for(rules, deal->seats))
        return false;
    int hand_size = rules_hand_size(rules, deal->seats);
    TileSet tiles = rules_tiles(rules, deal->seats);
    if (deal->stock_size != tileset_count(tiles) - deal->seats * hand_size)
        return false;
    TileSet seen = 0;
    for (Seat seat = 0; seat < deal->seats; seat++) {
        if (tileset_count(deal->hands[seat]) != hand_size)
            return false;
        seen |= deal->hands[seat];
    }
    for (int i = 0; i < deal->stock_size; i++)
        seen |= tileset_of(deal->stock[i]);
    return seen == tiles;
}
