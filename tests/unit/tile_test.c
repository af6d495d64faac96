#include "core/notation.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

TEST(the_set_holds_each_pair_of_numbers_once)
{
    TileSet seen = 0;
    for (int high = 0; high <= MAX_PIPS; high++) {
        for (int low = 0; low <= high; low++) {
            Tile tile = tile_of(low, high);
            assert_int_equal(tile_of(high, low), tile);
            assert_int_equal(TILE_LOW[tile], low);
            assert_int_equal(TILE_HIGH[tile], high);
            assert_int_equal(tileset_has(DOUBLE_TILES, tile), low == high);
            for (int suit = 0; suit < SUIT_COUNT; suit++)
                assert_int_equal(tileset_has(SUIT_TILES[suit], tile), suit == low || suit == high);
            seen |= tileset_of(tile);
        }
    }
    assert_int_equal(seen, ALL_TILES);
    assert_int_equal(tileset_count(seen), 28);
    assert_int_equal(tileset_pips(seen), 168);
    assert_int_equal(tile_of(6, 6), DOUBLE_SIX);
}

TEST(a_move_is_written_touching_number_first_and_a_list_in_order)
{
    assert_string_equal(notation_of_move(move_from(6, 3)).text, "6-3");
    assert_string_equal(notation_of_tiles(rounds_tiles("6-3,1-0")).text, "0-1,3-6");
    assert_string_equal(notation_of_tiles(0).text, "");
    assert_int_equal(rounds_tiles(notation_of_tiles(ALL_TILES).text), ALL_TILES);
}

TEST(a_bad_list_is_not_read_at_all)
{
    const char *const bad[] = {"", "6", "6-", "7-1", "1-7", "6:3", "1-2,", "1-2,2-1", " 1-2"};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        const char *text = bad[i];
        TileSet tiles = DOUBLE_TILES;
        assert_false(notation_read_tiles(&text, &tiles));
        assert_ptr_equal(text, bad[i]);
        assert_int_equal(tiles, DOUBLE_TILES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_set_holds_each_pair_of_numbers_once),
        cmocka_unit_test(a_move_is_written_touching_number_first_and_a_list_in_order),
        cmocka_unit_test(a_bad_list_is_not_read_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
