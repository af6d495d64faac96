#include "tests/support/rounds.h"
#include "tests/support/test.h"

TEST(any_tile_may_start_the_line_and_is_offered_once)
{
    Line line = {0};
    MoveList list = line_moves(&line, ALL_TILES);
    assert_int_equal(line_fitting(&line, ALL_TILES), ALL_TILES);
    assert_int_equal(list.count, 28);
    for (int i = 0; i < list.count; i++) {
        assert_int_equal(move_tile(list.moves[i]), i);
        assert_true(line_accepts(&line, list.moves[i]));
    }
}

TEST(a_lead_that_is_not_a_double_leaves_both_its_numbers_open)
{
    Line line = rounds_line("2-5");
    assert_int_equal(line_left(&line), 2);
    assert_int_equal(line_right(&line), 5);
    assert_int_equal(line_fitting(&line, rounds_tiles("2-0,5-6,6-6")), rounds_tiles("2-0,5-6"));
}

TEST(a_tile_joins_the_end_that_it_touches)
{
    Line line = rounds_line("2-5,5-6,2-0");
    const LaidTile expected[] = {{0, 2}, {2, 5}, {5, 6}};
    assert_int_equal(line.length, 3);
    assert_memory_equal(line.tiles, expected, sizeof expected);
    assert_int_equal(line.played, rounds_tiles("0-2,2-5,5-6"));
    assert_int_equal(line.oldest, 1);
    assert_int_equal(line.newest, 0);
    line_extend(&line, rounds_move("6-6"));
    assert_int_equal(line.oldest, 1);
    assert_int_equal(line.newest, 3);
}

TEST(a_tile_that_fits_two_different_ends_is_two_moves)
{
    Line line = rounds_line("3-6,6-5");
    MoveList list = line_moves(&line, rounds_tiles("3-5,0-0"));
    assert_int_equal(list.count, 2);
    assert_true(move_equals(list.moves[0], rounds_move("3-5")));
    assert_true(move_equals(list.moves[1], rounds_move("5-3")));
}

TEST(between_equal_ends_a_tile_is_one_move_and_goes_on_the_right)
{
    Line line = rounds_line("6-6");
    assert_int_equal(line_moves(&line, rounds_tiles("6-1")).count, 1);
    line_extend(&line, rounds_move("6-1"));
    assert_int_equal(line_left(&line), 6);
    assert_int_equal(line_right(&line), 1);
}

TEST(the_line_refuses_a_wrong_number_a_played_tile_and_a_tile_that_does_not_exist)
{
    Line line = rounds_line("2-5");
    assert_false(line_accepts(&line, move_from(3, 4)));
    assert_false(line_accepts(&line, move_from(4, 5)));
    assert_false(line_accepts(&line, move_from(5, 2)));
    assert_false(line_accepts(&line, move_from(5, 7)));
    assert_false(line_accepts(&(Line){0}, move_from(255, 5)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tile_may_start_the_line_and_is_offered_once),
        cmocka_unit_test(a_lead_that_is_not_a_double_leaves_both_its_numbers_open),
        cmocka_unit_test(a_tile_joins_the_end_that_it_touches),
        cmocka_unit_test(a_tile_that_fits_two_different_ends_is_two_moves),
        cmocka_unit_test(between_equal_ends_a_tile_is_one_move_and_goes_on_the_right),
        cmocka_unit_test(
            the_line_refuses_a_wrong_number_a_played_tile_and_a_tile_that_does_not_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
