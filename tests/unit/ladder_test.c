/* Rating each person, and the page that ranks them. */
#include <math.h>

#include "bot/book/ladder.h"
#include "tests/support/book_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"

#define assert_near(value, expected) assert_true(fabs((value) - (expected)) < 1e-6)

#define RED_WINS "Amina/Lina/Karim/Yacine/Next/Today"
#define BLUE_WINS "Karim/Yacine/Amina/Lina/Next/Today"

static void write_down(Family *family, int64_t chat, const char *labels)
{
    for (int64_t user = AMINA; user <= YACINE; user++)
        book_member(family, chat, user);
    book_write_down(family, LINA, chat, labels);
    family_wait(family, MINUTES(1));
}

static const char *ladder(Family *family)
{
    family_wait(family, MINUTES(1));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "and more/Ladder");
    return book_page(family, GROUP);
}

static Rung rung_of(Family *family, int64_t chat, int64_t user)
{
    Db *db = family->bot.db;
    Person person;
    family_wait(family, MINUTES(1));
    assert_true(people_find(db, user, &person));
    return ratings_load(db, book_chat(db, chat), person.id);
}

static void assert_same_ladders(Family *family)
{
    for (int64_t user = AMINA; user <= YACINE; user++) {
        Rung here = rung_of(family, GROUP, user);
        Rung there = rung_of(family, OTHER_GROUP, user);
        assert_true(here.matches > 0);
        assert_int_equal(here.matches, there.matches);
        assert_near(here.rating.mu, there.rating.mu);
        assert_near(here.rating.sigma, there.rating.sigma);
    }
}

/* The figures are those of the npm package openskill. */
static void four_newcomers_end_as_in_the_reference(void **state G_GNUC_UNUSED)
{
    RatedSide sides[] = {{{NEWCOMER, NEWCOMER}, 2}, {{NEWCOMER, NEWCOMER}, 2}};
    rating_update(sides, 2, 1, 25.0 / 6);
    for (int i = 0; i < 2; i++) {
        assert_near(sides[1].members[i].mu, 26.964295);
        assert_near(sides[0].members[i].mu, 23.035705);
        assert_near(sides[0].members[i].sigma, 8.177963);
        assert_near(sides[1].members[i].sigma, 8.177963);
    }
}

static void among_three_or_four_the_losers_share_what_the_winner_gains(void **state G_GNUC_UNUSED)
{
    for (int count = 3; count <= 4; count++) {
        RatedSide sides[4];
        for (Side side = 0; side < count; side++)
            sides[side] = (RatedSide){{NEWCOMER}, 1};
        rating_update(sides, count, 0, DOMINO_LUCK);
        double gain = sides[0].members[0].mu - NEWCOMER.mu;
        assert_true(gain > 0);
        for (Side side = 1; side < count; side++)
            assert_near(NEWCOMER.mu - sides[side].members[0].mu, gain / (count - 1));
    }
}

FAMILY_TEST(nobody_is_ranked_before_ten_matches)
{
    for (int i = 1; i < MATCHES_TO_BE_RANKED; i++)
        write_down(family, GROUP, BLUE_WINS);
    assert_string_equal(
        ladder(family),
        "Ladder\nHow often each would win with an average partner, against average players.\n\n"
        "Not ranked before ten matches:\n"
        "Amina · 9 matches\nKarim · 9 matches\nLina · 9 matches\nYacine · 9 matches");
    write_down(family, GROUP, "Karim/Guest/Amina/Guest/Next/Today");
    assert_contains(ladder(family),
                    "players.\n\n1. Karim  63%\n2. Amina  37%\n\n"
                    "Not ranked before ten matches:\nLina · 9 matches\nYacine · 9 matches");
    assert_lacks(ladder(family), "Guest");
}

FAMILY_TEST(a_named_guest_is_rated_and_a_robot_is_not_listed)
{
    book_add_among(family, GROUP, "100", 4, (int64_t[]){AMINA, 0, 0, 0});
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Omar");
    family_say(family, AMINA, GROUP, "/pad Omar 100");
    assert_contains(ladder(family), "matches:\nAmina · 2 matches\nOmar (guest) · 1 match");
    assert_lacks(ladder(family), "Robot");
}

FAMILY_TEST(a_group_can_hide_it)
{
    write_down(family, GROUP, RED_WINS);
    const char *before = ladder(family);
    scene_choose_for_group(family, "group sees", "Show the ladder");
    book_score(family, GROUP);
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Ladder"));
    book_tap(family, LINA, GROUP, ACTION(PAGE_LADDER));
    assert_string_equal(book_page(family, GROUP), "Ladder\nThis group has hidden its ladder.");
    scene_choose_for_group(family, "group sees", "Show the ladder");
    assert_string_equal(ladder(family), before);
}

FAMILY_TEST(a_match_that_is_taken_out_leaves_no_trace)
{
    write_down(family, GROUP, RED_WINS);
    write_down(family, GROUP, "Amina/Karim/Lina/Yacine/Next/Today");
    write_down(family, GROUP, BLUE_WINS);
    book_tap(family, LINA, GROUP, ACTION(VERB_TAKE_OUT, .entry = 2));
    write_down(family, OTHER_GROUP, RED_WINS);
    write_down(family, OTHER_GROUP, BLUE_WINS);
    assert_same_ladders(family);
}

FAMILY_TEST(matches_count_in_the_order_of_their_dates)
{
    write_down(family, GROUP, RED_WINS);
    write_down(family, GROUP, BLUE_WINS);
    assert_true(rung_of(family, GROUP, AMINA).rating.mu < NEWCOMER.mu);
    book_press(family, LINA, GROUP, "Correct it/Change the date/3");
    write_down(family, OTHER_GROUP, BLUE_WINS);
    write_down(family, OTHER_GROUP, RED_WINS);
    assert_same_ladders(family);
}

FAMILY_TEST(a_match_still_counts_after_the_clock_was_put_back)
{
    book_add(family, GROUP, "100", 4);
    family->bot.now -= HOURS(1);
    book_add(family, GROUP, "100", 4);
    assert_int_equal(rung_of(family, GROUP, AMINA).matches, 2);
}

FAMILY_TEST(a_long_book_is_rated_again_a_little_at_a_time)
{
    Db *db = family->bot.db;
    assert_true(book_fill(db, GROUP, 350, family->bot.now));
    const char *before = ladder(family);
    assert_contains(before, "8. Cousin");
    write_down(family, GROUP, "Cousin 1/Cousin 2/Cousin 3/Cousin 4/Next/Today");
    book_press(family, LINA, GROUP, "Correct it/Take it out/Yes");
    book_tap(family, LINA, GROUP, ACTION(PAGE_LADDER));
    assert_contains(book_page(family, GROUP), "still working it out");
    family_restart(family, HOURS(1));
    assert_string_equal(ladder(family), before);
}

FAMILY_TEST(it_is_filled_in_from_the_book_of_an_earlier_release)
{
    gsize size = 0;
    g_autofree char *bytes = NULL;
    assert_true(g_file_get_contents("tests/releases/format-1.db", &bytes, &size, NULL));
    g_free(family->db_path);
    family->db_path = g_build_filename(family->folder, "released.db", NULL);
    assert_true(g_file_set_contents(family->db_path, bytes, (gssize)size, NULL));
    family_restart(family, DAYS(400));
    assert_contains(ladder(family), "Grandma · 3 matches");
    assert_true(rung_of(family, GROUP, KARIM).rating.mu > rung_of(family, GROUP, AMINA).rating.mu);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_newcomers_end_as_in_the_reference),
        cmocka_unit_test(among_three_or_four_the_losers_share_what_the_winner_gains),
        family_test(nobody_is_ranked_before_ten_matches),
        family_test(a_named_guest_is_rated_and_a_robot_is_not_listed),
        family_test(a_group_can_hide_it),
        family_test(a_match_that_is_taken_out_leaves_no_trace),
        family_test(matches_count_in_the_order_of_their_dates),
        family_test(a_match_still_counts_after_the_clock_was_put_back),
        family_test(a_long_book_is_rated_again_a_little_at_a_time),
        family_test(it_is_filled_in_from_the_book_of_an_earlier_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
