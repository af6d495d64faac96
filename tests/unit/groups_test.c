/* A group's life: the bot's arrival and removal, topics, and becoming a supergroup. */
#include "tests/support/scene.h"

#define SUPERGROUP (-1000000004001)

enum { KITCHEN = 11, GARDEN = 12 };

static void add_bot(Family *family, int64_t chat)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, chat));
}

static void become_supergroup(Family *family)
{
    Event event = family_event(family, EVENT_CHAT_MOVED, AMINA, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
}

/* Has the group's next post fail for want of its topic. */
static void lose_topic(Family *family)
{
    family->outage = true;
    family_say(family, AMINA, GROUP, "/board");
    Delivery delivery = scene_take_post(family);
    outbox_topic_gone(&family->bot, &delivery);
    screen_clear(&delivery.screen);
    family->outage = false;
    family->topic = 0;
    family_wait(family, 0);
}

FAMILY_TEST(the_bot_says_hello_once_though_it_hears_of_its_arrival_twice)
{
    add_bot(family, GROUP);
    add_bot(family, GROUP);
    assert_int_equal(family->sends, 1);
    assert_non_null(message_button(family_newest(family, GROUP, POST_MENU), "New game"));
}

FAMILY_TEST(a_bot_that_was_removed_brings_the_table_back_with_it)
{
    add_bot(family, GROUP);
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    const Message *old = scene_table(family);
    family_send(family, family_event(family, EVENT_BOT_REMOVED, AMINA, GROUP));
    add_bot(family, GROUP);
    assert_ptr_not_equal(scene_table(family), old);
    assert_string_equal(scene_state(family), before);
}

FAMILY_TEST(each_topic_has_its_own_table_and_its_own_notices)
{
    family->topic = KITCHEN;
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *in_kitchen = scene_table(family);
    family->topic = GARDEN;
    assert_contains(scene_ask(family, AMINA, GROUP, "/board"), "no game");
    scene_start(family, 2, AMINA_TO_PLAY);
    const char *garden = scene_state(family);

    family_tap(family, YACINE, in_kitchen, "[6|5]");
    assert_string_equal(scene_state(family), garden);
    family_wait(family, MINUTES(4));
    assert_true(scene_table(family)->mentions[AMINA]);
    family->topic = KITCHEN;
    assert_true(scene_table(family)->mentions[AMINA]);
    assert_contains(message_text(scene_table(family)), "Yacine played [6|5]");
}

FAMILY_TEST(the_table_of_a_deleted_topic_moves_to_the_main_one)
{
    family->topic = KITCHEN;
    scene_start(family, 4, YACINE_TO_PLAY);
    lose_topic(family);
    scene_tap(family, YACINE, "[6|4]");
    assert_contains(scene_state(family), AMINA_TO_PLAY);
}

FAMILY_TEST(the_table_of_a_deleted_topic_never_displaces_another)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    const char *before = scene_state(family);
    family->topic = KITCHEN;
    scene_start(family, 4, YACINE_TO_PLAY);
    lose_topic(family);
    assert_string_equal(scene_state(family), before);
    assert_int_equal(games_count_open(family->bot.db), 2);
}

/* Telegram tells of the move twice, and may tell of the bot's arrival before, between or after. */
static void move_with_arrival_at(Family *family, int arrival)
{
    family_start(family, GROUP, "1", 4);
    scene_end_round(family, ENDING_OUT);
    scene_start(family, 4, YACINE_TO_PLAY);
    for (int step = 0; step < 3; step++) {
        if (step == arrival)
            add_bot(family, SUPERGROUP);
        else
            become_supergroup(family);
    }
    assert_int_equal(scene_count(family, SUPERGROUP, POST_TABLE), 1);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_MENU), 0);
    family_press(family, YACINE, SUPERGROUP, "[6|4]");
    assert_contains(scene_text(family, SUPERGROUP, POST_TABLE), "Amina, your turn");
    family_say(family, AMINA, SUPERGROUP, "/score");
    assert_contains(scene_text(family, SUPERGROUP, POST_MENU), "1–0");
}

FAMILY_TEST(games_and_scores_follow_to_a_supergroup_that_is_heard_of_first)
{
    move_with_arrival_at(family, 0);
}

FAMILY_TEST(games_and_scores_follow_to_a_supergroup_that_is_heard_of_between)
{
    move_with_arrival_at(family, 1);
}

FAMILY_TEST(games_and_scores_follow_to_a_supergroup_that_is_heard_of_last)
{
    move_with_arrival_at(family, 2);
}

FAMILY_TEST(a_lobby_opened_in_the_supergroup_before_the_news_becomes_a_second_table)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    GameId match = family_game(family, GROUP).id;
    family_say(family, KARIM, SUPERGROUP, "/new");
    GameId opened = family_game(family, SUPERGROUP).id;
    become_supergroup(family);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_TABLE), 2);
    assert_int_not_equal(family_game_by_id(family, match).number,
                         family_game_by_id(family, opened).number);
    family_move_at(family, match);
}

FAMILY_TEST(a_match_begun_in_the_supergroup_goes_on_beside_the_old_group_s_lobby)
{
    family_say(family, KARIM, GROUP, "/new");
    family_start(family, SUPERGROUP, "", 4);
    GameId match = family_game(family, SUPERGROUP).id;
    become_supergroup(family);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_TABLE), 2);
    family_move_at(family, match);
}

FAMILY_TEST(a_table_that_reaches_the_old_group_during_the_move_is_posted_in_the_new)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    scene_tap(family, YACINE, "[6|4]");
    Delivery late = scene_take_post(family);
    become_supergroup(family);
    outbox_delivered(&family->bot, &late, late.post.message_id);
    screen_clear(&late.screen);
    family->outage = false;
    family_wait(family, 0);
    assert_contains(scene_text(family, SUPERGROUP, POST_TABLE), "Yacine played [6|4]");
}

FAMILY_TEST(an_allowed_group_stays_allowed_as_a_supergroup_and_is_not_turned_away_meanwhile)
{
    scene_allow_only(family, GROUP);
    scene_start(family, 4, YACINE_TO_PLAY);
    family->outage = true;
    add_bot(family, SUPERGROUP);
    become_supergroup(family);
    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_NOTE), 0);
    family_move(family, SUPERGROUP);
}

FAMILY_TEST(an_allowed_group_may_become_a_supergroup_before_it_is_ever_seen)
{
    scene_allow_only(family, GROUP);
    become_supergroup(family);
    family_start(family, SUPERGROUP, "", 4);
    assert_int_equal(scene_count(family, SUPERGROUP, POST_TABLE), 1);
}

FAMILY_TEST(a_link_that_adds_the_bot_brings_one_welcome)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    family_say(family, AMINA, GROUP, "/start@family_bot true");
    family_say(family, AMINA, OTHER_GROUP, "/start@family_bot true");
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, OTHER_GROUP));
    assert_int_equal(family->sends, 2);
}

FAMILY_TEST(a_game_in_a_private_chats_topic_stays_in_it)
{
    static const char *const TYPED[] = {"/new", "/deal", "/hand"};
    for (size_t i = 0; i < G_N_ELEMENTS(TYPED); i++) {
        Event event = family_event(family, EVENT_TEXT, AMINA, AMINA);
        event.topic = 9;
        event.text = TYPED[i];
        family_send(family, event);
    }
    assert_non_null(family_newest(family, AMINA, POST_HAND));
    for (guint i = 0; i < family->messages->len; i++)
        assert_int_equal(((Message *)family->messages->pdata[i])->topic, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_bot_says_hello_once_though_it_hears_of_its_arrival_twice),
        family_test(a_bot_that_was_removed_brings_the_table_back_with_it),
        family_test(each_topic_has_its_own_table_and_its_own_notices),
        family_test(the_table_of_a_deleted_topic_moves_to_the_main_one),
        family_test(the_table_of_a_deleted_topic_never_displaces_another),
        family_test(games_and_scores_follow_to_a_supergroup_that_is_heard_of_first),
        family_test(games_and_scores_follow_to_a_supergroup_that_is_heard_of_between),
        family_test(games_and_scores_follow_to_a_supergroup_that_is_heard_of_last),
        family_test(a_lobby_opened_in_the_supergroup_before_the_news_becomes_a_second_table),
        family_test(a_match_begun_in_the_supergroup_goes_on_beside_the_old_group_s_lobby),
        family_test(a_table_that_reaches_the_old_group_during_the_move_is_posted_in_the_new),
        family_test(
            an_allowed_group_stays_allowed_as_a_supergroup_and_is_not_turned_away_meanwhile),
        family_test(an_allowed_group_may_become_a_supergroup_before_it_is_ever_seen),
        family_test(a_link_that_adds_the_bot_brings_one_welcome),
        family_test(a_game_in_a_private_chats_topic_stays_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
