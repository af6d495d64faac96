/* A seat's match goes to the person who chose most of its tiles. */
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

static void play_rounds(Family *family, int rounds)
{
    while (rounds--)
        family_finish_round(family, GROUP);
}

static void stand_in_for_amina(Family *family)
{
    scene_forge(family, AMINA, ACTION(VERB_OFFER, .on = true));
    family_press(family, OMAR, GROUP, "Take the seat");
}

static const char *concede(Family *family)
{
    scene_forge(family, KARIM, ACTION(PAGE_CONCEDE));
    family_press(family, KARIM, GROUP, "Yes, concede");
    Game game = family_game(family, GROUP);
    if (game.id) {
        family_press(family, YACINE, GROUP, "Answer");
        family_press(family, YACINE, GROUP, "Yes, concede");
    }
    return scene_text(family, GROUP, POST_ENDING);
}

FAMILY_TEST(a_stand_in_who_played_most_of_it_has_it_and_the_owner_is_named)
{
    family_start(family, GROUP, "5000", 4);
    play_rounds(family, 1);
    stand_in_for_amina(family);
    play_rounds(family, 4);
    const char *ending = concede(family);
    assert_contains(ending, "goes to 🔴 Omar & Lina!");
    assert_contains(
        ending,
        "It counts for Omar, who chose most of a seat's tiles.\nAlso played in the seat of Omar: Amina");
    assert_contains(book_score(family, GROUP), "Lina & Omar  1–0");
}

FAMILY_TEST(an_owner_keeps_it_when_a_stand_in_played_less)
{
    family_start(family, GROUP, "5000", 4);
    play_rounds(family, 4);
    stand_in_for_amina(family);
    play_rounds(family, 1);
    const char *ending = concede(family);
    assert_contains(ending, "Also played in the seat of Amina: Omar");
    assert_lacks(ending, "It counts for");
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(someone_who_played_and_left_the_group_has_it_however_long_a_robot_played)
{
    family_start(family, GROUP, "5000", 4);
    play_rounds(family, 1);
    scene_leave_group(family, AMINA);
    play_rounds(family, 3);
    assert_contains(concede(family), "goes to 🔴 Amina & Lina!");
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(it_is_a_robots_where_no_person_played)
{
    family_start(family, GROUP, "5000", 4);
    family_say(family, AMINA, GROUP, "/leave");
    play_rounds(family, 2);
    concede(family);
    assert_contains(book_score(family, GROUP), "Lina & Robot  1–0");
}

FAMILY_TEST(sitting_down_at_the_last_moment_wins_nothing_and_conceding_at_once_loses)
{
    family_start(family, GROUP, "5000", 2);
    family_say(family, OMAR, GROUP, "/join");
    concede(family);
    assert_contains(book_score(family, GROUP), "Amina & Robot  1–0\nKarim & Robot  0–1");
}

FAMILY_TEST(a_seat_that_was_lent_before_anyone_chose_a_tile_is_its_owners)
{
    family_start(family, GROUP, "5000", 4);
    stand_in_for_amina(family);
    concede(family);
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(a_tile_that_was_taken_back_was_not_played)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    scene_tap(family, AMINA, "[6|0]");
    assert_int_equal(family_game(family, GROUP).chosen[0], 1);
    family_say(family, AMINA, GROUP, "/undo");
    assert_int_equal(family_game(family, GROUP).chosen[0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_stand_in_who_played_most_of_it_has_it_and_the_owner_is_named),
        family_test(an_owner_keeps_it_when_a_stand_in_played_less),
        family_test(someone_who_played_and_left_the_group_has_it_however_long_a_robot_played),
        family_test(it_is_a_robots_where_no_person_played),
        family_test(sitting_down_at_the_last_moment_wins_nothing_and_conceding_at_once_loses),
        family_test(a_seat_that_was_lent_before_anyone_chose_a_tile_is_its_owners),
        family_test(a_tile_that_was_taken_back_was_not_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
