#include "core/cpu/knowledge.h"

enum { OTHERS = MAX_SEATS - 1 };

/* The unseen tiles that are still to be dealt, and for each other seat the room that it has left.
 */
typedef struct {
    TileSet pool;
    TileSet allowed[OTHERS];
    int room[OTHERS];
} Dealing;

static Seat other_seat(const Knowledge *known, int other)
{
    return (known->seat + 1 + other) % MAX_SEATS;
}

static int other_index(const Knowledge *known, Seat seat)
{
    return (seat - known->seat + OTHERS) % MAX_SEATS;
}

static TileSet tiles_not_passed_on(const Knowledge *known, Seat seat)
{
    TileSet tiles = ALL_TILES;
    for (unsigned passed = known->passed[seat]; passed; passed &= passed - 1)
        tiles &= ~SUIT_TILES[__builtin_ctz(passed)];
    return tiles;
}

static Dealing dealing_of(const Knowledge *known)
{
    Dealing dealing = {.pool = known->unseen};
    for (int other = 0; other < OTHERS; other++) {
        Seat seat = other_seat(known, other);
        dealing.allowed[other] = tiles_not_passed_on(known, seat);
        dealing.room[other] = known->sizes[seat];
    }
    return dealing;
}

/* By Hall's theorem, a deal exists if every group of seats has enough tiles to choose from. */
static bool can_be_dealt(const Dealing *dealing)
{
    const TileSet a = dealing->pool & dealing->allowed[0];
    const TileSet b = dealing->pool & dealing->allowed[1];
    const TileSet c = dealing->pool & dealing->allowed[2];
    const int *room = dealing->room;
    return (a | b | c) == dealing->pool && tileset_count(a) >= room[0] &&
           tileset_count(b) >= room[1] && tileset_count(c) >= room[2] &&
           tileset_count(a | b) >= room[0] + room[1] && tileset_count(a | c) >= room[0] + room[2] &&
           tileset_count(b | c) >= room[1] + room[2];
}

/* False if no deal follows from that. */
static bool give(Dealing *dealing, int other, Tile tile)
{
    dealing->pool &= ~tileset_of(tile);
    return dealing->room[other]-- > 0 && tileset_has(dealing->allowed[other], tile) &&
           can_be_dealt(dealing);
}

static TileSet possible_among(const Dealing *dealing, int other, TileSet tiles)
{
    TileSet possible = 0;
    for (tiles &= dealing->pool & dealing->allowed[other]; tiles;) {
        Tile tile = tileset_pop(&tiles);
        Dealing tried = *dealing;
        possible |= give(&tried, other, tile) ? tileset_of(tile) : 0;
    }
    return possible;
}

static TileSet fitting_tiles(const Knowledge *known)
{
    return SUIT_TILES[known->ends[0]] | SUIT_TILES[known->ends[1]];
}

static void set_ends(Knowledge *known, int a, int b)
{
    known->ends[0] = (uint8_t)(a < b ? a : b);
    known->ends[1] = (uint8_t)(a < b ? b : a);
}

Knowledge knowledge_of(const SeatView *view)
{
    Knowledge known = {.hand = view->hand,
                       .unseen = view_unplayed(view) & ~view->hand,
                       .seat = (int8_t)view->seat,
                       .turn = (int8_t)view->seat};
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        known.sizes[seat] = (uint8_t)view->hand_sizes[seat];
        known.passed[seat] = (uint8_t)view_passed_on(view, seat);
    }
    set_ends(&known, line_left(&view->line), line_right(&view->line));
    return known;
}

Options knowledge_options(const Knowledge *known)
{
    TileSet playable = known->hand & fitting_tiles(known);
    Options options = {.may_pass = !playable};
    if (known->turn != known->seat) {
        int other = other_index(known, known->turn);
        Dealing dealing = dealing_of(known);
        playable = possible_among(&dealing, other, fitting_tiles(known));
        dealing.allowed[other] &= ~fitting_tiles(known);
        options.may_pass = can_be_dealt(&dealing);
    }
    for (int end = known->ends[0] == known->ends[1]; end < 2; end++) {
        for (TileSet tiles = playable & SUIT_TILES[known->ends[end]]; tiles;)
            options.moves[options.count++] = move_of(tileset_pop(&tiles), known->ends[end]);
    }
    return options;
}

Knowledge knowledge_after_move(const Knowledge *known, Move move)
{
    Knowledge next = *known;
    next.hand &= ~tileset_of(move_tile(move));
    next.unseen &= ~tileset_of(move_tile(move));
    next.sizes[known->turn]--;
    next.turn = (int8_t)((known->turn + 1) % MAX_SEATS);
    set_ends(&next, known->ends[0] + known->ends[1] - move.touching, move.open);
    return next;
}

Knowledge knowledge_after_pass(const Knowledge *known)
{
    Knowledge next = *known;
    next.passed[known->turn] |= (uint8_t)(1U << known->ends[0] | 1U << known->ends[1]);
    next.turn = (int8_t)((known->turn + 1) % MAX_SEATS);
    return next;
}

Seat knowledge_who_is_out(const Knowledge *known)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!known->sizes[seat])
            return seat;
    }
    return NO_SEAT;
}

bool knowledge_is_blocked(const Knowledge *known)
{
    return !((known->hand | known->unseen) & fitting_tiles(known));
}

bool knowledge_passes_show_no_move(const Knowledge *known)
{
    return !(fitting_tiles(known) & known->unseen & tiles_not_passed_on(known, known->turn));
}

TileSet knowledge_may_hold(const Knowledge *known, Seat seat)
{
    Dealing dealing = dealing_of(known);
    return seat == known->seat ? known->hand
                               : possible_among(&dealing, other_index(known, seat), ALL_TILES);
}

TileSet knowledge_must_hold(const Knowledge *known, Seat seat)
{
    TileSet tiles = known->hand | known->unseen;
    for (Seat other = 0; other < MAX_SEATS; other++)
        tiles &= other == seat ? ALL_TILES : ~knowledge_may_hold(known, other);
    return tiles;
}

typedef struct {
    const Knowledge *known;
    TileSet hands[MAX_SEATS];
    DealVisitor visit;
    void *context;
} Enumeration;

static bool deal_the_rest(Enumeration *all, const Dealing *dealing)
{
    TileSet pool = dealing->pool;
    if (!pool)
        return all->visit(all->hands, all->context);
    Tile tile = tileset_pop(&pool);
    for (int other = 0; other < OTHERS; other++) {
        Dealing next = *dealing;
        TileSet *hand = &all->hands[other_seat(all->known, other)];
        *hand ^= tileset_of(tile);
        if (give(&next, other, tile) && !deal_the_rest(all, &next))
            return false;
        *hand ^= tileset_of(tile);
    }
    return true;
}

bool knowledge_each_deal(const Knowledge *known, DealVisitor visit, void *context)
{
    Enumeration all = {.known = known, .visit = visit, .context = context};
    Dealing dealing = dealing_of(known);
    all.hands[known->seat] = known->hand;
    return deal_the_rest(&all, &dealing);
}
