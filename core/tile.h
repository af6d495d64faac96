/* The 28 tiles of a double-six set, and sets of them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PIPS = 6, SUIT_COUNT = 7, TILE_COUNT = 28 };

/* Numbered [0|0] [0|1] [1|1] [0|2] … [6|6]. */
typedef uint8_t Tile;

/* Bit n stands for tile n. */
typedef uint32_t TileSet;

#define DOUBLE_BLANK ((Tile)0)
#define DOUBLE_SIX ((Tile)(TILE_COUNT - 1))
#define ALL_TILES ((TileSet)((1U << TILE_COUNT) - 1))

/* The line's two ends, then the spinner's. Carried by buttons. */
typedef enum { ANY_ARM, ARM_LEFT, ARM_RIGHT, ARM_NORTH, ARM_SOUTH } Arm;

/* A tile as it is put down: the number that touches the line, and the one left open. It is aligned
 * so that a search copies it as one word. */
typedef struct {
    _Alignas(4) uint8_t touching;
    uint8_t open;
    uint8_t arm; /* an Arm; ANY_ARM unless two ends show `touching` and it matters which */
} Move;

extern const uint8_t TILE_LOW[TILE_COUNT];
extern const uint8_t TILE_HIGH[TILE_COUNT];

/* The seven tiles that bear each number. */
extern const TileSet SUIT_TILES[SUIT_COUNT];
extern const TileSet DOUBLE_TILES;

/* Both numbers must be 0 to 6, in either order. */
static inline Tile tile_of(int a, int b)
{
    return (Tile)(a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a);
}

static inline int tile_pips(Tile tile)
{
    return TILE_LOW[tile] + TILE_HIGH[tile];
}

static inline Tile move_tile(Move move)
{
    return tile_of(move.touching, move.open);
}

static inline Move move_from(int touching, int open)
{
    return (Move){(uint8_t)touching, (uint8_t)open, ANY_ARM};
}

static inline Move move_on(Move move, Arm arm)
{
    return (Move){move.touching, move.open, (uint8_t)arm};
}

/* The tile put down with `touching`, which it must bear, against the line. */
static inline Move move_of(Tile tile, int touching)
{
    return move_from(touching, tile_pips(tile) - touching);
}

static inline Move move_flipped(Move move)
{
    return (Move){move.open, move.touching, move.arm};
}

static inline bool move_equals(Move a, Move b)
{
    return a.touching == b.touching && a.open == b.open && a.arm == b.arm;
}

static inline TileSet tileset_of(Tile tile)
{
    return 1U << tile;
}

static inline bool tileset_has(TileSet set, Tile tile)
{
    return (set & tileset_of(tile)) != 0;
}

static inline int tileset_count(TileSet set)
{
    return __builtin_popcount(set);
}

/* Removes and returns the lowest tile of a set that is not empty. */
static inline Tile tileset_pop(TileSet *set)
{
    Tile lowest = (Tile)__builtin_ctz(*set);
    *set &= *set - 1;
    return lowest;
}

int tileset_pips(TileSet set);
