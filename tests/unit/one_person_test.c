/* One record for each person: guests, joins, and names. */
#include "tests/support/book.h"
#include "tests/support/invariants.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

static void play(Family *family, const char *sides, const char *winner)
{
    pad_type_with_guests(family, AMINA, GROUP, phrase("/pad %s", sides).text);
    pad_type(family, phrase("/pad %s 100", winner).text);
}

static void assert_adds_up(Family *family)
{
    family_wait(family, MINUTES(1));
    assert_string_equal(invariants_broken(family->bot.db), "");
}

static Answer in_who_is_who(Family *family, int64_t user, const char *labels)
{
    family_wait(family, SECONDS(10));
    family_say(family, user, GROUP, "/guest");
    return book_press(family, user, GROUP, labels);
}

FAMILY_TEST(a_guest_who_turns_up_is_asked_and_the_two_become_one)
{
    pad_gather(family);
    play(family, "Amina & Omar vs Karim & Lina", "Omar");
    pad_type(family, "/pad Amina & Omar vs Karim & Lina");
    family_say(family, OMAR, GROUP, "/score");
    assert_contains(pad_bulletin(family), "Omar (guest) · 1 match\n\nWas that you?");
    assert_contains(family_press(family, KARIM, GROUP, "That was me").text, "for someone else");
    family_press(family, OMAR, GROUP, "That was me");
    assert_contains(pad_bulletin(family),
                    "The matches of Omar (guest) now count for Omar.\nDecided by Omar.");
    assert_contains(pad_text(family), "Amina & Omar  0");

    pad_type(family, "/pad Omar 100");
    assert_contains(book_score(family, GROUP), "Amina & Omar  2–0");
    assert_contains(pad_book_page(family, "and more/Records"), "Amina & Omar\n100 points");
    assert_contains(pad_book_page(family, "and more/Ladder"), "\nOmar · 2 matches");
    assert_lacks(book_page(family, GROUP), "guest");
    assert_adds_up(family);
}

FAMILY_TEST(a_join_is_undone_and_each_keeps_what_was_written_for_them)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    family_say(family, OMAR, GROUP, "/help");
    family_press(family, OMAR, GROUP, "That was me");
    play(family, "Amina vs Omar", "Amina");
    family_press(family, KARIM, GROUP, "they are two people");
    assert_contains(pad_bulletin(family), "two people again in the score book.\nDecided by Karim.");
    assert_contains(book_score(family, GROUP), "Omar (guest)  1–0\nAmina  1–1\nOmar  0–1");
    assert_lacks(book_page(family, GROUP), "may be one person");
    assert_adds_up(family);
}

FAMILY_TEST(after_a_week_only_the_person_or_an_admin_undoes_a_join)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    family_say(family, OMAR, GROUP, "/help");
    family_press(family, OMAR, GROUP, "That was me");
    family_wait(family, DAYS(40));
    in_who_is_who(family, KARIM, "Omar");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Separate"));
    assert_contains(book_tap(family, KARIM, GROUP, ACTION(VERB_SEPARATE, .join = 1)).text,
                    "person concerned");
    in_who_is_who(family, OMAR, "Omar/Separate Omar");
    assert_contains(book_score(family, GROUP), "Omar (guest)  1–0");
}

FAMILY_TEST(someone_who_says_no_is_not_asked_again_and_the_name_then_needs_saying_which)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    family_say(family, OMAR, GROUP, "/help");
    family_press(family, OMAR, GROUP, "No");
    family_say(family, OMAR, GROUP, "/name Omar");
    assert_lacks(pad_bulletin(family), "Was that you");
    pad_type(family, "/pad Amina vs Omar");
    assert_contains(book_page(family, GROUP), "Who is Omar?");
    pad_type(family, "/pad Amina vs Omar (guest)");
    assert_contains(pad_text(family), "🔵 Omar (guest)  0");
}

FAMILY_TEST(a_name_in_another_script_is_asked_about_in_the_newcomers_language)
{
    pad_gather(family);
    play(family, "Amina vs عمر", "عمر");
    family->languages[OMAR] = "fr";
    family_say(family, OMAR, GROUP, "/help");
    family_press(family, OMAR, GROUP, "C’était moi");
    assert_contains(pad_bulletin(family), "now count for Omar");
    play(family, "Amina vs عمر", "عمر");
    assert_contains(book_score(family, GROUP), "\nOmar  2–0");
}

FAMILY_TEST(a_book_that_is_already_split_offers_to_be_mended)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    book_add_among(family, GROUP, "draw 50", 2, (int64_t[]){OMAR, KARIM});
    assert_contains(book_score(family, GROUP), "Omar (guest) and Omar may be one person.");
    book_press(family, LINA, GROUP, "Are they one person?/Yes, one person");
    assert_contains(pad_book_page(family, "and more/Ladder"), "\nOmar · 2 matches");
    assert_lacks(book_score(family, GROUP), "may be one person");
    assert_adds_up(family);
}

FAMILY_TEST(two_who_have_been_in_one_match_are_never_joined)
{
    pad_gather(family);
    play(family, "Omar & Karim vs Omer & Lina", "Omar");
    in_who_is_who(family, AMINA, "Omer (guest)/The same person as/Omar (guest)");
    assert_contains(book_page(family, GROUP), "so they are two people");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Yes"));
    in_who_is_who(family, KARIM, "Omar (guest)");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "That was me"));
}

FAMILY_TEST(a_guest_is_renamed_and_joined_to_another)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    play(family, "Amina vs Tonton", "Tonton");
    assert_contains(pad_reply(family, "/guest Omar = karim"), "is taken here");
    assert_contains(pad_reply(family, "/guest Karim = Krimo"), "cannot tell which guest");
    assert_contains(pad_reply(family, "/guest omar = Uncle Omar"),
                    "Amina changed the name of Omar (guest) to Uncle Omar (guest).");
    in_who_is_who(family, AMINA,
                  "Tonton (guest)/The same person as/Uncle Omar (guest)/Yes, one person");
    play(family, "Amina vs Tonton", "Tonton");
    assert_contains(book_score(family, GROUP), "Uncle Omar (guest)  3–0");
    assert_adds_up(family);
}

FAMILY_TEST(an_admin_makes_a_guest_anonymous)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    pad_type(family, "/pad Amina vs Omar");
    family->admin = KARIM;
    in_who_is_who(family, AMINA, "Omar (guest)");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Make anonymous"));
    book_tap(family, AMINA, GROUP, ACTION(PAGE_FORGET_GUEST, .member = member_to_argument(6)));
    assert_contains(book_press(family, AMINA, GROUP, "Yes").text, "Only an admin");
    in_who_is_who(family, KARIM, "Omar (guest)/Make anonymous/Yes");
    assert_contains(pad_text(family), "🔵 Player 6  0");
    assert_contains(book_score(family, GROUP), "Player 6  1–0");
    assert_int_equal(pad_guests(family) +
                         pad_count(family, "SELECT count(*) FROM pad_players WHERE typed = 'Omar'"),
                     0);
}

FAMILY_TEST(going_anonymous_takes_the_guest_that_one_was_along)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    family_say(family, OMAR, GROUP, "/settings");
    family_press(family, OMAR, GROUP, "That was me");
    book_press(family, OMAR, GROUP, "Privacy/Make me anonymous/Yes");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM people WHERE app_name = 'Omar'"), 0);
    assert_contains(book_score(family, GROUP), "Player 7  1–0");
    assert_contains(family_press(family, KARIM, GROUP, "they are two people").text,
                    "cannot be undone");
}

FAMILY_TEST(a_new_account_is_joined_to_an_old_one_if_the_old_one_or_an_admin_agrees)
{
    family->names[OMAR] = "Karim";
    family->names[NADIA] = "Lina";
    family->admin = YACINE;
    Game game = book_add(family, GROUP, "100", 4);
    in_who_is_who(family, OMAR, "Karim/That is my old account/Yes, one person");
    assert_contains(pad_bulletin(family),
                    "Karim (2) says that this was their old account:\nKarim · 1 match");
    for (int64_t user = AMINA; user <= OMAR; user += OMAR - AMINA)
        assert_contains(family_press(family, user, GROUP, "Yes, one person").text,
                        "for the old account");
    family_press(family, KARIM, GROUP, "Yes, one person");

    scene_leave_group(family, LINA);
    in_who_is_who(family, NADIA, "Lina/That is my old account/Yes, one person");
    family_press(family, YACINE, GROUP, "Yes, one person");
    book_add_among(family, GROUP, "100", 4, (int64_t[]){AMINA, OMAR, NADIA, YACINE});
    family_wait(family, MINUTES(1));
    family_say(family, AMINA, GROUP, "/score");
    book_press(family, AMINA, GROUP, "and more/Ladder");
    assert_contains(book_page(family, GROUP), "Karim · 2 matches\nLina · 2 matches");
    book_tap(family, AMINA, GROUP, ACTION(PAGE_MATCH, .key = game.key));
    assert_lacks(book_page(family, GROUP), "(2)");
    assert_adds_up(family);
}

FAMILY_TEST(a_new_account_takes_the_old_ones_place_in_a_tournament_and_its_titles)
{
    family->names[OMAR] = "Karim";
    family_say(family, AMINA, GROUP, "/tournament 1");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    in_who_is_who(family, OMAR, "Karim/That is my old account/Yes, one person");
    family_press(family, KARIM, GROUP, "Yes, one person");
    family_press(family, OMAR, GROUP, "Deal");
    assert_int_not_equal(family_game_of(family, OMAR), 0);
    assert_int_equal(family_game_of(family, KARIM), 0);
}

FAMILY_TEST(a_long_book_is_joined_a_little_at_a_time_and_through_a_restart)
{
    assert_true(book_fill(family->bot.db, GROUP, 400, family->bot.now));
    family->admin = KARIM;
    const char *before = pad_book_page(family, "People");
    in_who_is_who(family, OMAR, "Cousin 3/That is my old account/Yes, one person");
    family_press(family, KARIM, GROUP, "Yes, one person");
    assert_contains(book_score(family, GROUP), "still working it out");
    assert_string_equal(invariants_broken(family->bot.db), "");
    family_restart(family, HOURS(1));
    assert_adds_up(family);
    assert_lacks(pad_book_page(family, "People"), "Cousin 3");
    family_press(family, OMAR, GROUP, "they are two people");
    assert_adds_up(family);
    assert_string_equal(pad_book_page(family, "People"), before);
}

FAMILY_TEST(a_guest_is_remembered_in_one_chat_and_a_mistyped_one_is_not)
{
    pad_gather(family);
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina & Uncle Omra vs Karim & Guest");
    play(family, "Amina & Uncle Omar vs Karim & Guest", "uncle omar");
    pad_type(family, "/pad");
    pad_tap(family, LINA, "Uncle Omar/Amina/Karim");
    pad_type_with_guests(family, AMINA, GROUP, "/pad Nadia");
    pad_tap(family, LINA, "Start/🔴/1/0/0/Add");
    assert_contains(book_score(family, GROUP), "Amina & Uncle Omar (guest)  2–0");
    assert_int_equal(pad_guests(family), 2);
    family_say(family, LINA, OTHER_GROUP, "/pad");
    assert_null(message_button(family_newest(family, OTHER_GROUP, POST_SCOREBOARD), "Omar"));
}

FAMILY_TEST(the_hundred_and_first_guest_is_refused_with_the_limit)
{
    for (int i = 0; i < 100; i++)
        pad_type(family, phrase("/guest Cousin %d", i).text);
    assert_contains(pad_reply(family, "/guest Zed"), "can keep 100 guests");
    pad_type(family, "/pad Amina vs Zed");
    assert_contains(book_press(family, AMINA, GROUP, "New guest").text, "can keep 100 guests");
    assert_null(pad_message(family));
}

FAMILY_TEST(nobody_takes_a_name_that_is_someones_or_a_robots)
{
    static const char *const TAKEN[] = {"Karim", "karim 🌸", "Robot",   "robot b",
                                        "روبوت", "Guest",   "Player 7"};
    pad_gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(TAKEN); i++)
        assert_contains(pad_reply(family, phrase("/name %s", TAKEN[i]).text), "is taken here");
    family_say(family, AMINA, AMINA, "/name Karim");
    assert_contains(scene_text(family, AMINA, POST_NOTE), "is taken here");

    family->names[AMINA] = "Karim";
    pad_type(family, "/pad me vs Lina");
    assert_contains(pad_text(family), "🔴 Karim (2)  0");
}

FAMILY_TEST(a_new_name_shows_at_once_on_an_open_pad_and_a_list)
{
    pad_start(family, USUAL_SIDES);
    family_say(family, KARIM, GROUP, "/tournament");
    const Message *list = family_newest(family, GROUP, POST_SCOREBOARD);
    family_say(family, KARIM, KARIM, "/name Tonton");
    assert_contains(pad_text(family), "Tonton & Yacine");
    assert_contains(message_text(list), "1. Tonton");
}

FAMILY_TEST(the_guests_of_a_private_chat_go_with_its_owner)
{
    pad_type_with_guests(family, KARIM, KARIM, "/pad Karim vs Omar");
    family_say(family, KARIM, KARIM, "/pad Omar 100");
    pad_type_with_guests(family, KARIM, KARIM, "/pad Karim vs Nadia");
    assert_int_equal(pad_guests(family), 2);
    family_say(family, KARIM, KARIM, "/settings");
    book_press(family, KARIM, KARIM, "Privacy/Make me anonymous/Yes");
    family_wait(family, MINUTES(1));
    assert_int_equal(pad_guests(family), 0);
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pad_players"), 0);
    assert_int_equal(pad_count(family, "SELECT count(*) FROM ratings"), 0);
}

FAMILY_TEST(erasing_the_book_leaves_only_the_open_pad_and_its_guests)
{
    pad_gather(family);
    play(family, "Amina vs Omar", "Omar");
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Nadia");
    pad_type(family, "/pad Nadia 60");
    family->admin = AMINA;
    pad_type(family, "/settings");
    book_press(family, AMINA, GROUP, "Privacy/Erase the score book/Yes");
    family_wait(family, MINUTES(1));
    assert_int_equal(pad_guests(family), 1);
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pad_rounds"), 1);
    assert_int_equal(pad_count(family, "SELECT count(*) FROM ratings"), 0);
    pad_tap(family, AMINA, "Nadia/4/0/Add");
    assert_contains(book_score(family, GROUP), "Nadia (guest)  1–0\nAmina  0–1");
}

FAMILY_TEST(several_guests_are_added_in_one_line_or_none_is)
{
    assert_contains(scene_ask(family, AMINA, GROUP, "/guest Omar, Sami et omar"), "is taken");
    assert_string_equal(
        scene_ask(family, AMINA, GROUP, "/guest Omar،  Sami and John E Doe & Mina,"),
        "Now in the lists of names: Omar (guest), Sami (guest), John E Doe (guest), Mina (guest)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_guest_who_turns_up_is_asked_and_the_two_become_one),
        family_test(a_join_is_undone_and_each_keeps_what_was_written_for_them),
        family_test(after_a_week_only_the_person_or_an_admin_undoes_a_join),
        family_test(someone_who_says_no_is_not_asked_again_and_the_name_then_needs_saying_which),
        family_test(a_name_in_another_script_is_asked_about_in_the_newcomers_language),
        family_test(a_book_that_is_already_split_offers_to_be_mended),
        family_test(two_who_have_been_in_one_match_are_never_joined),
        family_test(a_guest_is_renamed_and_joined_to_another),
        family_test(an_admin_makes_a_guest_anonymous),
        family_test(going_anonymous_takes_the_guest_that_one_was_along),
        family_test(a_new_account_is_joined_to_an_old_one_if_the_old_one_or_an_admin_agrees),
        family_test(a_new_account_takes_the_old_ones_place_in_a_tournament_and_its_titles),
        family_test(a_long_book_is_joined_a_little_at_a_time_and_through_a_restart),
        family_test(a_guest_is_remembered_in_one_chat_and_a_mistyped_one_is_not),
        family_test(the_hundred_and_first_guest_is_refused_with_the_limit),
        family_test(nobody_takes_a_name_that_is_someones_or_a_robots),
        family_test(a_new_name_shows_at_once_on_an_open_pad_and_a_list),
        family_test(the_guests_of_a_private_chat_go_with_its_owner),
        family_test(erasing_the_book_leaves_only_the_open_pad_and_its_guests),
        family_test(several_guests_are_added_in_one_line_or_none_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
