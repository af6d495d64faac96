#include <stdlib.h>
#include <string.h>

#include "bot/picture/plan.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

/* In pixels: a third as many points on the narrowest phone. */
enum { SMALLEST_LINE_SIDE = 32, SMALLEST_SIDE = 50, SMALLEST_HAND_SIDE = 58, SMALLEST_BACK = 20 };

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

static void assert_line_is_on_the_table(const Line *line, const Plan *plan)
{
    const LineLayout *layout = &plan->line;
    assert_int_equal(layout->count, tileset_count(line->played));
    assert_true(layout->side >= SMALLEST_LINE_SIDE);
    for (int i = 0; i < layout->count; i++)
        assert_whole_and_inside(&layout->tiles[i], layout->side, plan->table.top,
                                plan->table.top + plan->table.height, TABLE_MARGIN);
}

static bool contains(Area outer, Area inner)
{
    return inner.left >= outer.left && inner.left + inner.width <= outer.left + outer.width &&
           inner.top >= outer.top && inner.top + inner.height <= outer.top + outer.height;
}

static bool overlap(Area a, Area b)
{
    return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height &&
           b.top < a.top + a.height;
}

static void assert_apart_within(Area outer, const Area *areas, int count)
{
    for (int i = 0; i < count; i++) {
        assert_true(contains(outer, areas[i]));
        for (int other = 0; other < i; other++)
            assert_false(overlap(areas[i], areas[other]));
    }
}

static void assert_seat_is_well_laid(const SeatPlan *seat)
{
    Area parts[TILE_COUNT + 2] = {seat->badge.area};
    int count = 1;
    int side = seat->side;
    assert_true(side >= (seat->face_up ? SMALLEST_SIDE : SMALLEST_BACK));
    if (!seat->face_up)
        parts[count++] = seat->tally.area;
    for (int i = 0; i < seat->count; i++) {
        Square top = seat->tiles[i].halves[0];
        parts[count++] = (Area){top.x - side / 2, top.y - side / 2, side, 2 * side};
    }
    assert_apart_within(seat->plate, parts, count);
}

static void assert_seat_holds(const SeatPlan *seat, TileSet hand, bool face_up)
{
    assert_int_equal(seat->count, tileset_count(hand));
    assert_int_equal(seat->face_up, face_up);
    for (int i = 0; i < seat->count; i++) {
        const Square *halves = seat->tiles[i].halves;
        assert_int_equal(tile_of(halves[0].pips, halves[1].pips), face_up ? tileset_pop(&hand) : 0);
    }
}

static Area plate_of_counter(const CounterPlan *counter)
{
    assert_apart_within(counter->plate, (Area[]){counter->sign, counter->tally.area}, 2);
    return counter->plate;
}

static void assert_picture_is_well_laid(const PictureSpec *spec, const TileSet hands[MAX_SEATS])
{
    Plan plan = plan_picture(spec);
    Area table = plan.table;
    Area parts[2 * MAX_SEATS + 3] = {{table.left + TABLE_MARGIN, table.top + TABLE_MARGIN,
                                      table.width - 2 * TABLE_MARGIN,
                                      table.height - 2 * TABLE_MARGIN}};
    int count = 1;
    for (Seat seat = 0; seat < spec->seats; seat++) {
        assert_seat_is_well_laid(&plan.seats[seat]);
        assert_seat_holds(&plan.seats[seat], hands[seat], spec->kind == PICTURE_OPEN);
        assert_false(overlap(plan.seats[seat].plate, table));
        parts[count++] = plan.seats[seat].plate;
        parts[count++] = plan.seats[seat].pointer;
    }
    assert_int_equal(plan.has_stock, spec->stock_size >= 0);
    if (plan.has_stock)
        parts[count++] = plate_of_counter(&plan.stock);
    assert_int_equal(plan.has_total, spec->line.kind != LINE_PLAIN);
    if (plan.has_total)
        parts[count++] = plate_of_counter(&plan.total);
    assert_apart_within((Area){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, parts, count);
    if (spec->line.length > 0)
        assert_line_is_on_the_table(&spec->line, &plan);
    assert_int_equal(plan.height, PICTURE_HEIGHT);
}

/* Both live and with the hands face up. `spec` gives the rest. */
static void assert_pictures_are_well_laid(PictureSpec spec, const TileSet hands[MAX_SEATS])
{
    spec.kind = PICTURE_LIVE;
    spec.live = (LivePicture){.viewer = NO_SEAT};
    for (Seat seat = 0; seat < spec.seats; seat++)
        spec.live.hand_sizes[seat] = tileset_count(hands[seat]);
    assert_picture_is_well_laid(&spec, hands);

    spec.kind = PICTURE_OPEN;
    spec.open.turn = NO_SEAT;
    memcpy(spec.open.hands, hands, sizeof spec.open.hands);
    assert_picture_is_well_laid(&spec, hands);
}

static Plan plan_of_line(const Line *line, Seat viewer)
{
    return plan_picture(&(PictureSpec){.kind = PICTURE_LIVE,
                                       .line = *line,
                                       .seats = 4,
                                       .stock_size = -1,
                                       .live = {.viewer = viewer}});
}

TEST(an_empty_line_has_no_tiles)
{
    assert_int_equal(plan_of_line(&(Line){0}, NO_SEAT).line.count, 0);
}

TEST(a_short_line_is_straight_and_reads_from_left_to_right)
{
    Line line = rounds_line("6-3,3-1,6-2");
    LineLayout layout = plan_of_line(&line, NO_SEAT).line;
    for (int i = 0; i < 3; i++) {
        assert_int_equal(layout.tiles[i].halves[1].y, PICTURE_HEIGHT / 2);
        assert_int_equal(layout.tiles[i].halves[1].x, layout.ends[0].x + 2 * (i + 1) * layout.side);
    }
}

TEST(a_hand_of_any_size_lies_below_the_table_with_room_for_its_marks)
{
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        TileSet hand = 0;
        while (tileset_count(hand) < i % 22)
            hand |= tileset_of((Tile)rng_below(&rng, TILE_COUNT));
        TileSet playable = (TileSet)rng_next(&rng);
        TileSet drawn = (TileSet)rng_next(&rng);
        HandLayout layout = hand_layout(hand, playable, drawn);
        assert_true(layout.side >= SMALLEST_HAND_SIDE);
        assert_int_equal(layout.count, tileset_count(hand));
        for (int n = 0; n < layout.count; n++) {
            PlacedTile *placed = &layout.tiles[n];
            Tile tile = tile_of(placed->halves[0].pips, placed->halves[1].pips);
            assert_int_equal(tile, tileset_pop(&hand));
            assert_int_equal(layout.playable[n], tileset_has(playable, tile));
            assert_int_equal(layout.just_drawn[n], tileset_has(drawn, tile));
            assert_true(placed->halves[1].y + layout.side * 5 / 6 <= layout.bottom);
            if (layout.playable[n])
                placed->halves[0].y -= layout.side / 2;
            for (int other = 0; other < n; other++)
                assert_true(gap_between(placed, &layout.tiles[other], layout.side) >= 0);
            placed->halves[0].y = placed->halves[1].y - layout.side;
            assert_whole_and_inside(placed, layout.side, PICTURE_HEIGHT, layout.bottom, 10);
        }
    }
}

static const struct {
    const char *rules;
    int seats;
} TABLES[] = {{"100", 4},   {"draw 100", 2}, {"draw 100", 3}, {"block", 2}, {"block", 3},
              {"block", 4}, {"fives", 2},    {"fives", 3},    {"fives", 4}};

enum { TABLE_COUNT = sizeof TABLES / sizeof *TABLES };

static Match match_at(int table)
{
    Rules rules = rounds_rules(TABLES[table].rules);
    return match_new(&rules, TABLES[table].seats);
}

TEST(at_every_move_of_a_round_nothing_overlaps_or_leaves_the_picture)
{
    Rng rng = {1};
    for (int game = 0; game < 8 * TABLE_COUNT; game++) {
        Match match = match_at(game % TABLE_COUNT);
        Round round = rounds_deal(&match, match_first_opening(&match), &rng);
        for (;;) {
            int stock = rules_game(&match.rules)->has_stock ? round_stock_left(&round) : -1;
            assert_pictures_are_well_laid(
                (PictureSpec){.line = round.line, .seats = match.seats, .stock_size = stock},
                round.hands);
            if (round_is_over(&round))
                break;
            rounds_play_any(&round, &rng);
        }
    }
}

/* Gives the seats hands of these sizes, and the line all the other tiles that it will take. */
static void assert_hands_fit(const Match *match, const int sizes[MAX_SEATS], Rng *rng)
{
    int length = TILE_COUNT - sizes[0] - sizes[1] - sizes[2] - sizes[3];
    bool doubles_first = rng_below(rng, 5) == 0;
    Line line = line_empty(rules_line(&match->rules));
    while (tileset_count(line.played) < length && rounds_extend_any(&line, doubles_first, rng))
        continue;
    TileSet rest = ALL_TILES & ~line.played;
    TileSet hands[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < match->seats; seat++) {
        while (tileset_count(hands[seat]) < sizes[seat])
            hands[seat] |= tileset_of(tileset_pop(&rest));
    }
    assert_pictures_are_well_laid((PictureSpec){.line = line, .seats = match->seats}, hands);
}

/* Random play seldom gives long hands, so two neighbours share out the stock in many ways. */
TEST(the_longest_hands_fit_beside_the_longest_line_that_they_leave)
{
    Rng rng = {1};
    for (int table = 0; table < TABLE_COUNT; table++) {
        Match match = match_at(table);
        int seats = match.seats;
        int most = TILE_COUNT - (seats - 1) * rules_hand_size(&match.rules, seats);
        for (int i = 0; rules_game(&match.rules)->has_stock && i < 3 * seats * most; i++) {
            int sizes[MAX_SEATS] = {0};
            sizes[i % seats] = 1 + i / seats % most;
            sizes[(i + 1) % seats] = 1 + (int)rng_below(&rng, (uint32_t)most);
            if (sizes[i % seats] + sizes[(i + 1) % seats] < TILE_COUNT)
                assert_hands_fit(&match, sizes, &rng);
        }
    }
}

TEST(the_viewer_sits_at_the_bottom_left_and_play_goes_anticlockwise)
{
    for (Seat viewer = 0; viewer < 4; viewer++) {
        Plan plan = plan_of_line(&(Line){0}, viewer);
        for (int i = 0; i < 4; i++) {
            Area plate = plan.seats[(viewer + i) % 4].plate;
            assert_int_equal(plate.top > plan.table.top, i < 2);
            assert_int_equal(plate.left > PICTURE_WIDTH / 2, i == 1 || i == 2);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_line_has_no_tiles),
        cmocka_unit_test(a_short_line_is_straight_and_reads_from_left_to_right),
        cmocka_unit_test(a_hand_of_any_size_lies_below_the_table_with_room_for_its_marks),
        cmocka_unit_test(at_every_move_of_a_round_nothing_overlaps_or_leaves_the_picture),
        cmocka_unit_test(the_longest_hands_fit_beside_the_longest_line_that_they_leave),
        cmocka_unit_test(the_viewer_sits_at_the_bottom_left_and_play_goes_anticlockwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
