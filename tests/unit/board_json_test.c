#include "bot/web/views/board_json.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static const char FOUR_ARMS[] = "5-5,5-0r,0-0r,5-6l,0-4r,5-1n,5-4s";

static cJSON *board_of(LineKind kind, const char *moves)
{
    Line line = rounds_line_of(kind, moves);
    g_autoptr(cJSON) board = cJSON_CreateObject();
    board_add(board, &line, (Felt){300, 300});
    char *text = cJSON_PrintUnformatted(board);
    cJSON *as_read = cJSON_Parse(text);
    cJSON_free(text);
    return as_read;
}

TEST(a_board_has_every_arm_its_ends_and_their_total)
{
    static const char *const TILES[] = {"6-5", "5-5", "5-0", "0-0", "0-4", "5-1", "5-4"};
    static const int PIPS[] = {6, 4, 1, 4};
    g_autoptr(cJSON) board = board_of(LINE_SPINNING, FOUR_ARMS);
    assert_int_equal(cJSON_GetArraySize(json_member(board, "line")), 7);
    for (int i = 0; i < 7; i++) {
        const cJSON *tile = cJSON_GetArrayItem(json_member(board, "line"), i);
        assert_string_equal(json_string(tile, "tile"), TILES[i]);
        assert_int_equal(cJSON_HasObjectItem(tile, "newest"), i == 6);
    }
    assert_int_equal(cJSON_GetArraySize(json_member(board, "ends")), 4);
    for (int i = 0; i < 4; i++) {
        const cJSON *end = cJSON_GetArrayItem(json_member(board, "ends"), i);
        assert_int_equal(json_integer(end, "id"), ARM_LEFT + i);
        assert_int_equal(json_integer(end, "pips"), PIPS[i]);
    }
    assert_int_equal(json_integer(board, "total"), 15);
}

TEST(a_plain_line_has_two_ends_and_no_total)
{
    g_autoptr(cJSON) board = board_of(LINE_PLAIN, "5-5,5-0,5-6");
    assert_int_equal(cJSON_GetArraySize(json_member(board, "ends")), 2);
    assert_true(cJSON_IsNull(cJSON_GetObjectItem(board, "total")));
}

TEST(a_move_goes_on_the_end_that_it_names_or_else_on_one_that_it_fits)
{
    Line line = rounds_line_of(LINE_SPINNING, FOUR_ARMS);
    assert_int_equal(board_end_of(&line, move_from(1, 2)), ARM_NORTH);
    assert_int_equal(board_end_of(&line, move_from(4, 2)), ARM_RIGHT);
    assert_int_equal(board_end_of(&line, move_on(move_from(4, 2), ARM_SOUTH)), ARM_SOUTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_has_every_arm_its_ends_and_their_total),
        cmocka_unit_test(a_plain_line_has_two_ends_and_no_total),
        cmocka_unit_test(a_move_goes_on_the_end_that_it_names_or_else_on_one_that_it_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
