#include <stdlib.h>

#include "bot/picture/layout.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

/* In pixels: about 20 points on a phone. */
enum { SMALLEST_SIDE = 58 };

/* The free room between two squares: 0 when they touch, even at a corner; less on an overlap. */
static int gap(Square a, Square b, int side)
{
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    return (dx > dy ? dx : dy) - side;
}

static int gap_between(const PlacedTile *a, const PlacedTile *b, int side)
{
    int least = PICTURE_WIDTH;
    for (int i = 0; i < 4; i++) {
        int room = gap(a->halves[i / 2], b->halves[i % 2], side);
        least = room < least ? room : least;
    }
    return least;
}

static bool is_double(const PlacedTile *tile)
{
    return tile->halves[0].pips == tile->halves[1].pips;
}

static bool is_upright(const PlacedTile *tile)
{
    return tile->halves[0].x == tile->halves[1].x;
}

/* They share at least half an edge. */
static bool really_touch(Square a, Square b, int side)
{
    return gap(a, b, side) == 0 && (abs(a.x - b.x) <= side / 2 || abs(a.y - b.y) <= side / 2);
}

static void assert_joined(const PlacedTile *a, const PlacedTile *b, int side)
{
    int joints = 0;
    for (int i = 0; i < 4; i++) {
        Square from = a->halves[i / 2];
        Square to = b->halves[i % 2];
        assert_true(gap(from, to, side) >= 0);
        if (really_touch(from, to, side)) {
            assert_int_equal(from.pips, to.pips);
            joints++;
        }
    }
    assert_true(joints > 0);
}

static void assert_whole_and_inside(const PlacedTile *tile, int side, int top, int bottom,
                                    int margin)
{
    Square a = tile->halves[0];
    Square b = tile->halves[1];
    assert_true(a.x == b.x || a.y == b.y);
    assert_true(gap(a, b, side) <= 0);
    margin += side / 2;
    for (int i = 0; i < 2; i++) {
        assert_in_range(tile->halves[i].x, margin, PICTURE_WIDTH - margin);
        assert_in_range(tile->halves[i].y, top + margin, bottom - margin);
    }
}

static void assert_line_is_well_laid(const Line *line)
{
    LineLayout layout = layout_line(line);
    int side = layout.side;
    assert_int_equal(layout.count, line->length);
    assert_true(side >= SMALLEST_SIDE);

    /* The ends count as tiles whose halves lie on each other. */
    PlacedTile chain[TILE_COUNT + 2] = {{{layout.ends[0], layout.ends[0]}}};
    for (int i = 0; i < layout.count; i++) {
        const PlacedTile *tile = &layout.tiles[i];
        assert_int_equal(tile->halves[0].pips, line->tiles[i].left);
        assert_int_equal(tile->halves[1].pips, line->tiles[i].right);
        assert_int_equal(gap(tile->halves[0], tile->halves[1], side), 0);
        if (i > 0 && is_double(tile))
            assert_true(is_upright(tile) != is_upright(tile - 1));
        chain[i + 1] = *tile;
    }
    chain[layout.count + 1] = (PlacedTile){{layout.ends[1], layout.ends[1]}};

    for (int i = 0; i < layout.count + 2; i++) {
        assert_whole_and_inside(&chain[i], side, 0, TABLE_HEIGHT, TABLE_MARGIN);
        if (i > 0)
            assert_joined(&chain[i - 1], &chain[i], side);
        for (int far = 0; far < i - 1; far++)
            assert_true(gap_between(&chain[far], &chain[i], side) >= side / 2);
    }
}

TEST(an_empty_line_has_no_tiles)
{
    assert_int_equal(layout_line(&(Line){0}).count, 0);
}

TEST(a_short_line_is_straight_and_reads_from_left_to_right)
{
    Line line = rounds_line("6-3,3-1,6-2");
    LineLayout layout = layout_line(&line);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(layout.tiles[i].halves[1].y, TABLE_HEIGHT / 2);
        assert_int_equal(layout.tiles[i].halves[1].x, layout.ends[0].x + 2 * (i + 1) * layout.side);
    }
}

/* Each game is looked at when it ends and at one earlier move. */
TEST(in_any_game_tiles_touch_their_neighbours_alone_and_stay_on_the_table)
{
    Rng rng = {1};
    int whole_sets = 0;
    for (int game = 0; game < 2000; game++) {
        Line line = {0};
        int earlier = 1 + (int)rng_below(&rng, 24);
        while (rounds_extend_any(&line, game % 3 == 0, &rng)) {
            if (line.length == earlier)
                assert_line_is_well_laid(&line);
        }
        assert_line_is_well_laid(&line);
        whole_sets += line.length == TILE_COUNT;
    }
    assert_true(whole_sets > 100);
}

TEST(a_hand_of_any_size_lies_below_the_table_with_room_for_its_marks)
{
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        TileSet hand = 0;
        while (tileset_count(hand) < i % 22)
            hand |= tileset_of((Tile)rng_below(&rng, TILE_COUNT));
        TileSet playable = (TileSet)rng_next(&rng);
        HandLayout layout = layout_hand(hand, playable);
        assert_true(layout.side >= SMALLEST_SIDE);
        assert_int_equal(layout.count, tileset_count(hand));
        for (int n = 0; n < layout.count; n++) {
            PlacedTile *placed = &layout.tiles[n];
            Tile tile = tile_of(placed->halves[0].pips, placed->halves[1].pips);
            assert_int_equal(tile, tileset_pop(&hand));
            assert_int_equal(layout.playable[n], tileset_has(playable, tile));
            if (layout.playable[n])
                placed->halves[0].y -= layout.side / 2;
            for (int other = 0; other < n; other++)
                assert_true(gap_between(placed, &layout.tiles[other], layout.side) >= 0);
            placed->halves[0].y = placed->halves[1].y - layout.side;
            assert_whole_and_inside(placed, layout.side, TABLE_HEIGHT, layout.bottom, 10);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_line_has_no_tiles),
        cmocka_unit_test(a_short_line_is_straight_and_reads_from_left_to_right),
        cmocka_unit_test(in_any_game_tiles_touch_their_neighbours_alone_and_stay_on_the_table),
        cmocka_unit_test(a_hand_of_any_size_lies_below_the_table_with_room_for_its_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
