/* Whose book it is: anonymity, erasing, other groups, and a group's new id. */
#include <string.h>

#include "tests/support/book_taps.h"
#include "tests/support/secrets.h"
#include "tests/support/test.h"

#define SUPERGROUP (-1000000004001)
#define FORGET_ME "Privacy/Make me anonymous"
#define ERASE "Privacy/Erase the score book"

static Answer in_settings(Family *family, int64_t user, int64_t chat, const char *labels)
{
    family_say(family, user, chat, "/settings");
    return book_press(family, user, chat, labels);
}

static bool is_known(const Family *family, int64_t user)
{
    Person person;
    return people_find(family->bot.db, user, &person);
}

/* After a restart, which leaves nothing in the write-ahead log. */
static bool file_holds(Family *family, const char *words)
{
    family_restart(family, 0);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(family->db_path, &bytes, &length, NULL));
    return memmem(bytes, length, words, strlen(words)) != NULL;
}

FAMILY_TEST(anonymity_replaces_the_name_in_every_book_and_keeps_the_figures)
{
    static const int64_t CHATS[] = {GROUP, OTHER_GROUP};
    GString *expected[2];
    for (int i = 0; i < 2; i++) {
        book_add(family, CHATS[i], "100", 4);
        expected[i] = g_string_new(book_score(family, CHATS[i]));
        assert_int_equal(g_string_replace(expected[i], "Karim", "Player 2", 0), 1);
    }
    Answer answer = in_settings(family, KARIM, GROUP, FORGET_ME "/Yes");
    assert_contains(answer.text, "you are anonymous");
    assert_false(is_known(family, KARIM));
    /* Coming back, he is someone new. */
    family_say(family, KARIM, GROUP, "/help");
    for (int i = 0; i < 2; i++) {
        assert_string_equal(book_score(family, CHATS[i]), expected[i]->str);
        g_string_free(expected[i], true);
    }
}

FAMILY_TEST(anonymity_leaves_no_name_or_private_game_in_the_file)
{
    family_say(family, KARIM, KARIM, "/name Tonton");
    book_add(family, GROUP, "100", 4);
    book_add_among(family, KARIM, "100", 4, (int64_t[]){KARIM, 0, 0, 0});
    family_start(family, KARIM, "100", 1);
    family->outage = true;
    family_say(family, KARIM, GROUP, "/name Tonton");
    assert_true(file_holds(family, "Tonton") && file_holds(family, "Karim"));
    family->outage = false;
    book_write_down(family, LINA, GROUP, "Amina/Lina/Tonton/Yacine/Next/Today");

    family->config.pacing = true;
    in_settings(family, KARIM, KARIM, FORGET_ME "/Yes");
    assert_false(file_holds(family, "Tonton") || file_holds(family, "Karim"));
    Chat own;
    assert_false(chats_find(family->bot.db, KARIM, &own));
    assert_int_equal(games_count_open(family->bot.db), 0);
    assert_int_equal(book_length(family, GROUP), 2);
}

FAMILY_TEST(a_robot_takes_the_seat_of_someone_who_becomes_anonymous)
{
    family_start(family, GROUP, "30", 4);
    in_settings(family, KARIM, GROUP, FORGET_ME "/Yes");
    assert_lacks(message_text(family_newest(family, GROUP, POST_TABLE)), "Karim");
    family_finish_match(family, GROUP);
    assert_contains(book_score(family, GROUP), "Yacine & Robot");
}

FAMILY_TEST(a_yes_counts_only_from_whoever_is_being_asked_that_question)
{
    book_add(family, GROUP, "100", 4);
    family->admin = AMINA;
    book_score(family, GROUP);
    assert_true(book_tap(family, LINA, GROUP, ACTION(VERB_FORGET_ME)).popup);
    assert_true(book_tap(family, AMINA, GROUP, ACTION(VERB_ERASE_BOOK)).popup);

    in_settings(family, KARIM, GROUP, FORGET_ME);
    assert_contains(book_press(family, LINA, GROUP, "Yes").text, "for someone else");
    book_press(family, KARIM, GROUP, "No, go back");
    assert_true(book_tap(family, KARIM, GROUP, ACTION(VERB_FORGET_ME)).popup);
    family->admin = KARIM;
    in_settings(family, KARIM, GROUP, ERASE);
    family->admin = AMINA;
    assert_contains(book_press(family, AMINA, GROUP, "Yes").text, "for someone else");
    in_settings(family, AMINA, GROUP, FORGET_ME);
    assert_true(book_tap(family, AMINA, GROUP, ACTION(VERB_ERASE_BOOK)).popup);

    assert_true(is_known(family, LINA) && is_known(family, KARIM) && is_known(family, AMINA));
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(only_an_admin_erases_the_book_and_the_group_is_told)
{
    Game past = book_add(family, GROUP, "100", 4);
    book_add(family, OTHER_GROUP, "100", 4);
    const char *theirs = book_score(family, OTHER_GROUP);
    family->admin = AMINA;
    in_settings(family, KARIM, GROUP, "Privacy");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Erase"));
    book_tap(family, KARIM, GROUP, ACTION(PAGE_ERASE_BOOK));
    assert_contains(book_press(family, KARIM, GROUP, "Yes").text, "Only an admin");
    assert_int_equal(book_length(family, GROUP), 1);

    in_settings(family, AMINA, GROUP, ERASE "/Yes");
    assert_string_equal(message_text(family_newest(family, GROUP, POST_NOTE)),
                        "Amina erased the score book.");
    assert_contains(book_score(family, GROUP), "No match of this game yet.");
    assert_int_equal(book_length(family, GROUP), 0);
    assert_false(games_load(family->bot.db, past.id, &past));
    assert_string_equal(book_score(family, OTHER_GROUP), theirs);
}

FAMILY_TEST(a_match_in_play_outlives_the_book_and_begins_the_next)
{
    book_add(family, GROUP, "100", 4);
    family_start(family, GROUP, "30", 4);
    family->admin = AMINA;
    in_settings(family, AMINA, GROUP, ERASE "/Yes");
    family_finish_match(family, GROUP);
    assert_contains(book_score(family, GROUP), "  1–0\n");
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(a_private_chats_book_is_its_owners_to_erase)
{
    family_start(family, LINA, "1", 1);
    family_finish_match(family, LINA);
    assert_contains(book_score(family, LINA), "Lina & Robot");
    in_settings(family, LINA, LINA, ERASE "/Yes");
    assert_int_equal(book_length(family, LINA), 0);
}

static void see_no_cousin(Family *family G_GNUC_UNUSED, const Delivery *delivery)
{
    assert_lacks(delivery->screen.text->str, "Cousin");
    if (!secrets_is_daily_puzzle(&delivery->post))
        assert_int_equal(tiles_named_in(delivery->screen.text->str), 0);
    for (guint i = 0; i < delivery->screen.buttons->len; i++)
        assert_lacks(g_array_index(delivery->screen.buttons, Button, i).label, "Cousin");
}

/* The arguments name the cousins' entries, rounds and people, whose ids all start from 1. */
static void forge(Family *family, int64_t chat, Verb verb, int64_t key)
{
    int one = member_to_argument(1);
    int two = member_to_argument(2);
    const Action forgeries[] = {
        ACTION(verb, .key = key, .entry = 1, .round = 1, .member = 1, .slice = 1),
        ACTION(verb, .key = key, .entry = one, .round = one, .member = one),
        ACTION(verb, .key = key, .first = one, .second = two),
        ACTION(verb, .key = key, .first = one, .second = two, .third = two + 1, .fourth = two + 2),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forgeries); i++) {
        book_tap(family, AMINA, chat, ACTION(PAGE_DRAFT));
        assert_lacks(book_tap(family, AMINA, chat, forgeries[i]).text, "Cousin");
    }
}

FAMILY_TEST(no_button_shows_or_changes_another_groups_book)
{
    assert_true(book_fill(family->bot.db, OTHER_GROUP, 0, family->bot.now));
    book_write_down(family, AMINA, OTHER_GROUP, "Cousin 1/Cousin 2/Cousin 3/Cousin 4/Next/Today");
    Match match = book_match("100", MAX_SEATS);
    Game game = book_play(&family->bot, book_chat(family->bot.db, OTHER_GROUP), &match,
                          (PersonId[]){1, 2, 3, 4}, &family->dice);
    const char *theirs = book_score(family, OTHER_GROUP);
    Event departure = family_event(family, EVENT_MEMBER_LEFT, AMINA, OTHER_GROUP);
    departure.other_id = AMINA;
    family_send(family, departure);
    family->admin = AMINA;
    family->inspect = see_no_cousin;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (verb >= VERB_STEP || (verb >= VERB_PAD_ME && verb <= PAGE_FORGET_GUEST)) {
            forge(family, GROUP, verb, game.key);
            /* In private, only someone who is in that group may read its book. */
            forge(family, AMINA, verb, game.key);
        }
    }
    family->inspect = NULL;
    assert_string_equal(book_score(family, OTHER_GROUP), theirs);
}

static void become_supergroup(Family *family)
{
    Event event = family_event(family, EVENT_CHAT_MOVED, 0, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
}

FAMILY_TEST(the_book_follows_a_group_that_becomes_a_supergroup)
{
    book_add(family, GROUP, "100", 4);
    const char *before = book_score(family, GROUP);
    become_supergroup(family);
    assert_string_equal(book_score(family, SUPERGROUP), before);
    book_press(family, LINA, SUPERGROUP, "Past matches/1/1");
    assert_contains(book_page(family, SUPERGROUP), "Replay of round 1");
}

FAMILY_TEST(matches_from_before_the_news_of_a_supergroup_join_the_same_book)
{
    Rng dice = family->dice;
    for (int i = 0; i < 6; i++)
        book_add(family, i < 3 ? GROUP : SUPERGROUP, "100", 4);
    become_supergroup(family);
    family->dice = dice;
    for (int i = 0; i < 6; i++)
        book_add(family, OTHER_GROUP, "100", 4);

    for (Verb verb = PAGE_SCORE; verb <= PAGE_HISTORY; verb++) {
        family_wait(family, SECONDS(10));
        book_tap(family, LINA, SUPERGROUP, ACTION(verb));
        book_tap(family, LINA, OTHER_GROUP, ACTION(verb));
        assert_string_equal(book_page(family, SUPERGROUP), book_page(family, OTHER_GROUP));
    }
}

FAMILY_TEST(anonymity_drops_no_unsent_news_that_does_not_name_the_person)
{
    family->admin = AMINA;
    book_add(family, GROUP, "100", 4);
    in_settings(family, KARIM, GROUP, FORGET_ME);
    const Message *karims = family_newest(family, GROUP, POST_MENU);
    in_settings(family, AMINA, GROUP, ERASE);
    family->outage = true;
    family_press(family, AMINA, GROUP, "Yes, erase");
    family_tap(family, KARIM, karims, "Yes");
    family->outage = false;
    family_wait(family, 0);
    assert_false(is_known(family, KARIM));
    assert_contains(message_text(family_newest(family, GROUP, POST_NOTE)), "Amina erased");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(anonymity_replaces_the_name_in_every_book_and_keeps_the_figures),
        family_test(anonymity_leaves_no_name_or_private_game_in_the_file),
        family_test(a_robot_takes_the_seat_of_someone_who_becomes_anonymous),
        family_test(a_yes_counts_only_from_whoever_is_being_asked_that_question),
        family_test(only_an_admin_erases_the_book_and_the_group_is_told),
        family_test(a_match_in_play_outlives_the_book_and_begins_the_next),
        family_test(a_private_chats_book_is_its_owners_to_erase),
        family_test(no_button_shows_or_changes_another_groups_book),
        family_test(the_book_follows_a_group_that_becomes_a_supergroup),
        family_test(matches_from_before_the_news_of_a_supergroup_join_the_same_book),
        family_test(anonymity_drops_no_unsent_news_that_does_not_name_the_person),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
