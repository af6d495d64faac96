#include <limits.h>
#include <stdlib.h>

#include "bot/picture/layout.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

typedef struct {
    Area room;
    int smallest_side; /* that the longest lines have there */
} Table;

/* The picture's; the page's on phones, upright and on their sides; and the oddest that it may ask
 * for. */
static const Table TABLES[] = {
    {{44, 184, 872, 672}, 40}, {{18, 18, 654, 564}, 32},    {{18, 18, 1074, 1224}, 56},
    {{18, 18, 1464, 474}, 32}, {{18, 18, 264, 264}, 12},    {{18, 18, 264, 5964}, 20},
    {{18, 18, 5964, 264}, 16}, {{18, 18, 5964, 5964}, 104},
};

enum { TABLE_COUNT = sizeof TABLES / sizeof *TABLES, MOST_PIECES = TILE_COUNT + MOST_ENDS };

/* The free room between two squares: 0 when they touch, even at a corner; less on an overlap. */
static int gap(Square a, Square b, int side)
{
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    return (dx > dy ? dx : dy) - side;
}

static bool is_upright(const PlacedTile *tile)
{
    return tile->halves[0].x == tile->halves[1].x;
}

/* Wherever they share half an edge or more, they show the same number. */
static void assert_joined(const PlacedTile *a, const PlacedTile *b, int side)
{
    int joints = 0;
    for (int i = 0; i < 4; i++) {
        Square from = a->halves[i / 2];
        Square to = b->halves[i % 2];
        assert_true(gap(from, to, side) >= 0);
        if (gap(from, to, side) == 0 &&
            (abs(from.x - to.x) <= side / 2 || abs(from.y - to.y) <= side / 2)) {
            assert_int_equal(from.pips, to.pips);
            joints++;
        }
    }
    assert_true(joints > 0);
}

static void assert_apart(const PlacedTile *a, const PlacedTile *b, int side)
{
    for (int i = 0; i < 4; i++) {
        if (gap(a->halves[i / 2], b->halves[i % 2], side) < side / 2)
            fail_msg("two tiles that are not neighbours touch");
    }
}

static void assert_inside(Square square, int side, Area room)
{
    assert_in_range(square.x, room.left + side / 2, room.left + room.width - side / 2);
    assert_in_range(square.y, room.top + side / 2, room.top + room.height - side / 2);
}

/* The tiles, then the ends, which count as tiles whose halves lie on each other. */
typedef struct {
    PlacedTile pieces[MOST_PIECES];
    int joins[MOST_PIECES]; /* the earlier piece that each is put against, or -1 */
    int count;
} Tree;

static int add_tiles(Tree *tree, const LineLayout *layout, const LaidTile *tiles, int count,
                     int last)
{
    for (int i = 0; i < count; i++) {
        const PlacedTile *tile = &layout->tiles[tree->count];
        assert_int_equal(tile->halves[0].pips, tiles[i].left);
        assert_int_equal(tile->halves[1].pips, tiles[i].right);
        assert_int_equal(abs(tile->halves[0].x - tile->halves[1].x) +
                             abs(tile->halves[0].y - tile->halves[1].y),
                         layout->side);
        tree->pieces[tree->count] = *tile;
        tree->joins[tree->count] = last;
        last = tree->count++;
    }
    return last;
}

static Tree tree_of(const Line *line, const LineLayout *layout)
{
    Tree tree = {0};
    int lasts[MOST_ENDS] = {0, add_tiles(&tree, layout, line->tiles, line->length, -1)};
    for (Arm arm = ARM_NORTH; arm <= ARM_SOUTH; arm++) {
        const Branch *branch = line_branch(line, arm);
        lasts[arm - ARM_LEFT] =
            add_tiles(&tree, layout, branch->tiles, branch->length, line->spinner);
    }
    assert_int_equal(layout->count, tileset_count(line->played));
    for (int i = 0; i < MOST_ENDS; i++) {
        End end = line_end(line, (Arm)(ARM_LEFT + i));
        assert_int_equal(i < layout->end_count, end.kind != END_CLOSED);
        if (end.kind == END_CLOSED)
            continue;
        assert_int_equal(layout->ends[i].pips, end.number);
        tree.pieces[tree.count] = (PlacedTile){{layout->ends[i], layout->ends[i]}};
        tree.joins[tree.count++] = lasts[i];
    }
    return tree;
}

static int middle_of(const Line *line)
{
    return line->spinning ? line->spinner : line->oldest;
}

static void assert_doubles_lie_across(const Line *line, const Tree *tree)
{
    for (int i = 1; i < tileset_count(line->played); i++) {
        const PlacedTile *outer = &tree->pieces[i <= middle_of(line) ? i - 1 : i];
        if (outer->halves[0].pips == outer->halves[1].pips)
            assert_true(is_upright(&tree->pieces[i]) != is_upright(&tree->pieces[tree->joins[i]]));
    }
}

static void assert_well_laid(const Line *line, Table table)
{
    LineLayout layout = layout_line(line, table.room);
    assert_in_range(layout.side, table.smallest_side, 160);
    Tree tree = tree_of(line, &layout);
    assert_doubles_lie_across(line, &tree);
    for (int i = 0; i < tree.count; i++) {
        assert_inside(tree.pieces[i].halves[0], layout.side, table.room);
        assert_inside(tree.pieces[i].halves[1], layout.side, table.room);
        for (int other = 0; other < i; other++) {
            if (other == tree.joins[i])
                assert_joined(&tree.pieces[other], &tree.pieces[i], layout.side);
            else
                assert_apart(&tree.pieces[other], &tree.pieces[i], layout.side);
        }
    }
}

typedef enum { ANYWHERE, ONE_LONG_ARM, EVEN_ARMS, MANNER_COUNT } Manner;

static int arm_length(const Line *line, Arm arm)
{
    int middle = middle_of(line);
    if (arm_is_branch(arm))
        return line_branch(line, arm)->length;
    return arm == ARM_LEFT ? middle : line->length - 1 - middle;
}

/* How much a player of this manner likes a move. `favourite` is the arm to make long. */
static int liking(const Line *line, Move move, Manner manner, Arm favourite)
{
    if (manner == ONE_LONG_ARM && arm_is_branch(favourite) && !line_has_branches(line))
        manner = EVEN_ARMS;
    if (manner == ONE_LONG_ARM)
        return move.arm == favourite;
    return manner == EVEN_ARMS ? -arm_length(line, move.arm) : 0;
}

/* Each game has its own manner, long arm, and love or dread of doubles. False when nothing fits. */
static bool extend(Line *line, int game, Rng *rng)
{
    Move best = {0};
    int most = INT_MIN;
    for (int i = 0; i < SUIT_COUNT * SUIT_COUNT * MOST_ENDS; i++) {
        Move move = move_from(i % SUIT_COUNT, i / SUIT_COUNT % SUIT_COUNT);
        Arm arm = (Arm)(ARM_LEFT + i / SUIT_COUNT / SUIT_COUNT);
        move = move_on(move, line->length ? arm : ANY_ARM);
        if (!line_accepts(line, move))
            continue;
        int score = 1000 * liking(line, move, (Manner)(game % MANNER_COUNT), (Arm)(1 + game % 4)) +
                    (move.touching == move.open) * (game % 5 - 1) * 50 + (int)rng_below(rng, 100);
        if (score > most) {
            most = score;
            best = move;
        }
    }
    if (most > INT_MIN)
        line_extend(line, best);
    return most > INT_MIN;
}

/* Each game is looked at on every table when it ends, and on one of any shape at an earlier move.
 */
static void assert_games_are_well_laid(LineKind kind, int games)
{
    Rng rng = {1};
    int whole_sets = 0;
    int longest_arm = 0;
    for (int game = 0; game < games; game++) {
        Line line = line_empty(kind);
        int earlier = 1 + (int)rng_below(&rng, 24);
        Area any = {0, 0, 264 + (int)rng_below(&rng, 2000), 264 + (int)rng_below(&rng, 2000)};
        while (extend(&line, game, &rng)) {
            if (tileset_count(line.played) == earlier)
                assert_well_laid(&line, (Table){any, 12});
        }
        assert_well_laid(&line, TABLES[0]);
        assert_well_laid(&line, TABLES[1 + game % (TABLE_COUNT - 1)]);
        whole_sets += line.played == ALL_TILES;
        int length = arm_length(&line, kind == LINE_PLAIN ? ARM_LEFT : ARM_NORTH);
        longest_arm = length > longest_arm ? length : longest_arm;
    }
    assert_true(whole_sets > games / 20);
    assert_true(longest_arm >= 22);
}

TEST(with_two_ends_tiles_touch_their_neighbours_alone_and_stay_on_any_table)
{
    assert_games_are_well_laid(LINE_PLAIN, 240);
}

TEST(with_four_arms_tiles_touch_their_neighbours_alone_and_stay_on_any_table)
{
    assert_games_are_well_laid(LINE_SPINNING, 180);
}

/* Twice the centre of a tile, measured from that of another. */
static Square offset_of(const PlacedTile *tile, const PlacedTile *from)
{
    const Square *a = tile->halves;
    const Square *b = from->halves;
    return (Square){a[0].x + a[1].x - b[0].x - b[1].x, a[0].y + a[1].y - b[0].y - b[1].y, 0};
}

/* Whether `after` is `before` with one more tile, but for its size and place as a whole. */
static bool keeps_places(const LineLayout *before, const LineLayout *after)
{
    for (int i = 0; i < before->count; i++) {
        const PlacedTile *same = &after->tiles[i + (i >= after->newest)];
        Square was = offset_of(&before->tiles[i], &before->tiles[0]);
        Square is = offset_of(same, &after->tiles[after->newest == 0]);
        if (was.x * after->side != is.x * before->side ||
            was.y * after->side != is.y * before->side)
            return false;
    }
    return true;
}

TEST(laid_tiles_keep_their_places_at_most_moves_and_stay_large)
{
    Rng rng = {1};
    for (LineKind kind = LINE_PLAIN; kind <= LINE_SPINNING; kind += LINE_SPINNING) {
        int moves = 0;
        int rewinds = 0;
        int sides = 0;
        for (int game = 0; game < 20; game++) {
            Line line = line_empty(kind);
            LineLayout before = {0};
            for (; before.count < 22 && rounds_extend_any(&line, false, &rng); moves++) {
                LineLayout after = layout_line(&line, TABLES[0].room);
                rewinds += !keeps_places(&before, &after);
                sides += after.side;
                before = after;
            }
        }
        assert_in_range(100 * rewinds / moves, 1, 15);
        assert_true(sides / moves >= 85);
    }
}

TEST(the_newest_tile_is_found_on_any_arm)
{
    Rng rng = {1};
    for (int game = 0; game < 8; game++) {
        Line line = line_empty(LINE_SPINNING);
        for (TileSet before = 0; extend(&line, game, &rng); before = line.played) {
            LineLayout layout = layout_line(&line, TABLES[0].room);
            const Square *halves = layout.tiles[layout.newest].halves;
            assert_int_equal(tileset_of(tile_of(halves[0].pips, halves[1].pips)),
                             line.played & ~before);
        }
    }
}

TEST(a_short_line_with_a_spinner_is_a_cross_with_north_at_the_top)
{
    Line line = rounds_line_of(LINE_SPINNING, "5-5,5-0r,5-6l,5-1n");
    LineLayout layout = layout_line(&line, TABLES[2].room);
    Square spinner = layout.tiles[line.spinner].halves[0];
    Square centre = {spinner.x, spinner.y + layout.side / 2, 0};
    /* In half squares. */
    static const Square ENDS[MOST_ENDS] = {{-6, 0, 6}, {6, 0, 0}, {0, -7, 1}, {0, 3, 5}};
    for (int i = 0; i < MOST_ENDS; i++) {
        assert_int_equal(layout.ends[i].x, centre.x + ENDS[i].x * layout.side / 2);
        assert_int_equal(layout.ends[i].y, centre.y + ENDS[i].y * layout.side / 2);
        assert_int_equal(layout.ends[i].pips, ENDS[i].pips);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_two_ends_tiles_touch_their_neighbours_alone_and_stay_on_any_table),
        cmocka_unit_test(with_four_arms_tiles_touch_their_neighbours_alone_and_stay_on_any_table),
        cmocka_unit_test(laid_tiles_keep_their_places_at_most_moves_and_stay_large),
        cmocka_unit_test(the_newest_tile_is_found_on_any_arm),
        cmocka_unit_test(a_short_line_with_a_spinner_is_a_cross_with_north_at_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
