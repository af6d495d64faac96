/* Text that is built in a buffer of a fixed size stays within it. */
#include <string.h>

#include "core/record.h"
#include "core/text_buffer.h"
#include "tests/support/test.h"

TEST(a_piece_that_does_not_fit_is_left_out_with_all_that_follows)
{
    char buffer[] = "########!";
    TextBuffer out = text_buffer_on(buffer, 8);
    text_buffer_add(&out, "to=%d", 10);
    text_buffer_add(&out, "%d", 12345);
    text_buffer_put(&out, "x");
    assert_string_equal(buffer, "to=10");
    assert_int_equal(buffer[8], '!');
}

TEST(a_piece_may_fill_the_buffer_to_its_last_byte)
{
    char buffer[4];
    TextBuffer out = text_buffer_on(buffer, sizeof buffer);
    text_buffer_put(&out, "abc");
    text_buffer_put(&out, "d");
    assert_string_equal(buffer, "abc");
}

TEST(a_history_longer_than_any_round_stays_within_its_record)
{
    Round round = {.history.count = MAX_TURNS};
    Record record = record_of(&round);
    assert_in_range(strlen(record.text), sizeof record.text - sizeof " 0:0-0",
                    sizeof record.text - 1);
}

TEST(the_longest_spelling_of_every_rule_fits)
{
    size_t length = sizeof "target=5000";
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        size_t longest = 0;
        for (const char *const *value = RULE_SPELLINGS[rule].values; *value; value++)
            longest = strlen(*value) > longest ? strlen(*value) : longest;
        length += strlen(" =") + strlen(RULE_SPELLINGS[rule].name) + longest;
    }
    assert_in_range(length, 1, sizeof(RulesText));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_piece_that_does_not_fit_is_left_out_with_all_that_follows),
        cmocka_unit_test(a_piece_may_fill_the_buffer_to_its_last_byte),
        cmocka_unit_test(a_history_longer_than_any_round_stays_within_its_record),
        cmocka_unit_test(the_longest_spelling_of_every_rule_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
