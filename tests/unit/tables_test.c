/* Several tables in one chat. */
#include "bot/match/chairs.h"
#include "bot/match/lobby.h"
#include "tests/support/scene.h"

/* Amina to Yacine at the first, and the guest to Sami at the second. */
static void start_two(Family *family, GameId *first, GameId *second)
{
    family_start(family, GROUP, "", 4);
    family_say(family, GUEST, GROUP, "/new");
    for (int64_t user = OMAR; user <= SAMI; user++)
        family_say(family, user, GROUP, "/join");
    family_say(family, GUEST, GROUP, "/deal");
    *first = family_game_of(family, AMINA);
    *second = family_game_of(family, SAMI);
    assert_int_not_equal(*first, *second);
    assert_int_equal(family_game_by_id(family, *second).stage, STAGE_PLAYING);
}

static int position_at(const Family *family, GameId id)
{
    Game game = family_game_by_id(family, id);
    return game_position(&game);
}

FAMILY_TEST(a_table_has_a_number_only_while_there_is_another)
{
    family_start(family, GROUP, "", 4);
    GameId first = family_game_of(family, AMINA);
    assert_lacks(message_text(family_table_of(family, first)), "Table");
    family_say(family, GUEST, GROUP, "/new");
    assert_contains(message_text(family_table_of(family, first)), "Table 1");
    assert_contains(message_text(scene_table(family)), "Table 2");
    family_say(family, GUEST, GROUP, "/stop");
    family_press(family, GUEST, GROUP, "Yes");
    family_move_at(family, first);
    assert_lacks(message_text(family_table_of(family, first)), "Table");
}

FAMILY_TEST(a_move_at_one_table_leaves_the_other_alone)
{
    GameId first;
    GameId second;
    start_two(family, &first, &second);
    int position = position_at(family, second);
    const char *text = message_text(family_table_of(family, second));
    family_move_at(family, first);
    assert_int_equal(position_at(family, second), position);
    assert_string_equal(message_text(family_table_of(family, second)), text);
    assert_contains(family_tap(family, AMINA, family_table_of(family, second), "My tiles").text,
                    "watching");
}

FAMILY_TEST(a_typed_command_means_the_sender_s_table_or_the_one_replied_to_or_is_asked_about)
{
    GameId first;
    GameId second;
    start_two(family, &first, &second);
    family_say(family, KARIM, GROUP, "/pause");
    assert_true(family_game_by_id(family, first).paused);
    assert_false(family_game_by_id(family, second).paused);

    family_say(family, ZOHRA, GROUP, "/board");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Which table?");
    family_press(family, ZOHRA, GROUP, "Table 2");
    assert_int_equal(scene_table(family)->game, second);

    Event reply = family_event(family, EVENT_TEXT, ZOHRA, GROUP);
    reply.text = "/join";
    reply.reply_to = family_table_of(family, first)->id;
    family_send(family, reply);
    assert_contains(message_text(family_table_of(family, first)), "Waiting for a seat: Zohra");
    assert_lacks(message_text(family_table_of(family, second)), "Zohra");
}

FAMILY_TEST(someone_at_two_tables_has_a_hand_for_each_in_both_places)
{
    family_say(family, AMINA, AMINA, "/start");
    family_start(family, GROUP, "", 4);
    GameId ids[2] = {family_game_of(family, AMINA)};
    family_say(family, AMINA, GROUP, "/new");
    assert_int_equal(scene_count(family, GROUP, POST_TABLE), 1);
    family_press(family, AMINA, GROUP, "Open another");
    ids[1] = scene_table(family)->game;
    for (int64_t user = GUEST; user <= NADIA; user++)
        family_say(family, user, GROUP, "/join");
    family_say(family, AMINA, GROUP, "/deal");

    for (int i = 0; i < 2; i++) {
        Answer answer = family_tap(family, AMINA, family_table_of(family, ids[i]), "My tiles");
        assert_int_equal(tiles_named_in(answer.text),
                         family_game_by_id(family, ids[i]).round.hands[0]);
    }
    family_say(family, AMINA, AMINA, "/hand");
    int found = 0;
    for (guint i = 0; i < family->messages->len; i++) {
        const Message *message = family->messages->pdata[i];
        if (message->deleted ||
            (message->receiver != AMINA && (message->chat != AMINA || message->kind != POST_HAND)))
            continue;
        assert_contains(message_text(message), message->game == ids[0] ? "Table 1" : "Table 2");
        found++;
    }
    assert_int_equal(found, 4);
}

FAMILY_TEST(a_notice_says_which_table_is_waiting)
{
    GameId first;
    GameId second;
    start_two(family, &first, &second);
    family_wait(family, HOURS(1));
    for (int i = 0; i < 2; i++) {
        Game game = family_game_by_id(family, i ? second : first);
        int64_t user = family_player(family, &game, game.round.turn);
        const Message *notice = NULL;
        for (guint j = 0; j < family->messages->len; j++) {
            if (message_alerts(family->messages->pdata[j], user))
                notice = family->messages->pdata[j];
        }
        assert_contains(message_text(notice), i ? "Table 2" : "Table 1");
    }
}

FAMILY_TEST(the_tables_of_a_chat_have_a_limit_and_a_freed_number_is_used_again)
{
    for (int i = 0; i < MAX_TABLES_IN_A_TOPIC; i++) {
        family_say(family, AMINA + i, GROUP, "/new draw");
        family_say(family, AMINA + i, GROUP, "/deal");
    }
    assert_contains(scene_ask(family, ZOHRA, GROUP, "/new"), "room here for 6 tables");
    family_finish_match_at(family, family_game_of(family, LINA));
    family_say(family, ZOHRA, GROUP, "/new");
    assert_contains(message_text(scene_table(family)), "Table 3");
}

FAMILY_TEST(a_question_names_its_table_and_is_only_for_whoever_was_asked)
{
    GameId first;
    GameId second;
    start_two(family, &first, &second);
    family_say(family, ZOHRA, GROUP, "/leave");
    assert_contains(family_press(family, LINA, GROUP, "Table 1").text, "for someone else");
    assert_int_equal(chairs_people(family_game_by_id(family, first).chairs), 4);
    family_say(family, OMAR, GROUP, "/stop");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Table 2");

    family_finish_match_at(family, first);
    family_move_at(family, second);
    assert_lacks(message_text(family_table_of(family, second)), "Table");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_table_has_a_number_only_while_there_is_another),
        family_test(a_move_at_one_table_leaves_the_other_alone),
        family_test(
            a_typed_command_means_the_sender_s_table_or_the_one_replied_to_or_is_asked_about),
        family_test(someone_at_two_tables_has_a_hand_for_each_in_both_places),
        family_test(a_notice_says_which_table_is_waiting),
        family_test(the_tables_of_a_chat_have_a_limit_and_a_freed_number_is_used_again),
        family_test(a_question_names_its_table_and_is_only_for_whoever_was_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
