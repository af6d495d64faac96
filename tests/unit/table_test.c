/* Whole matches at a group's table, by taps. */
#include "tests/support/family.h"
#include "tests/support/test.h"

FAMILY_TEST(a_whole_match_needs_no_typing)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    family_press(family, AMINA, GROUP, "New game");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    family_press(family, AMINA, GROUP, "To 50");
    family_press(family, LINA, GROUP, "Deal");
    family_finish_match(family, GROUP);

    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    assert_contains(message_text(ending), "The match goes to");
    assert_true(ending->made_sound);
    family_tap(family, KARIM, ending, "Rematch");
    const char *lobby = message_text(family_newest(family, GROUP, POST_TABLE));
    assert_contains(lobby, "to 50");
    assert_contains(lobby, "1 · Amina\n🔵 2 · Karim\n🔴 3 · Lina\n🔵 4 · Yacine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_whole_match_needs_no_typing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
