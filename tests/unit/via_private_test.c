/* A group's match, played from the private chat. */
#include "tests/support/scene.h"

static void open_private_chats(Family *family)
{
    for (int64_t user = AMINA; user <= YACINE; user++)
        family_say(family, user, user, "/start");
}

static void type_a_move(Family *family)
{
    Game game = family_game(family, GROUP);
    int64_t user = family_player(family, &game, game.round.turn);
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    family_say(family, user, user,
               phrase("%d-%d on %d", move.touching, move.open, move.touching).text);
    assert_int_not_equal(scene_position(family), game_position(&game));
}

FAMILY_TEST(a_move_the_board_and_the_score_mean_the_groups_match)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    open_private_chats(family);
    const Message *table = scene_table(family);
    assert_contains(scene_ask(family, AMINA, AMINA, "6-5"), "You do not have that tile");
    family_say(family, AMINA, AMINA, "6-0");
    assert_contains(message_text(table), "Amina played [6|0]");

    family_say(family, LINA, LINA, "/board");
    assert_contains(scene_text(family, LINA, POST_HAND), "Karim, your turn");
    family_say(family, LINA, LINA, "/score");
    assert_contains(scene_text(family, LINA, POST_MENU), "Family\n🔴 Amina & Lina  0");
    assert_false(table->deleted);
    assert_contains(scene_ask(family, GUEST, GUEST, "/board"), "no game here");
}

FAMILY_TEST(with_two_tables_it_is_the_one_that_waits_or_was_shown_last)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_start(family, AMINA, "draw", 1);
    int own = family_game(family, AMINA).round.line.length;
    scene_tap(family, YACINE, "[6|4]");
    family_say(family, AMINA, AMINA, "6-0");
    assert_contains(scene_state(family), "0:6-0");
    assert_int_equal(family_game(family, AMINA).round.line.length, own);
}

FAMILY_TEST(whoever_played_a_round_from_there_gets_its_result_and_can_review_it)
{
    family_start(family, GROUP, "5000", 4);
    open_private_chats(family);
    const Message *in_group = scene_table(family);
    while (family_game(family, GROUP).round_number == 1)
        type_a_move(family);
    const Message *result = family_newest(family, KARIM, POST_RESULT);
    assert_string_equal(message_text(result), phrase("Family\n%s", message_text(in_group)).text);
    assert_true(family_newest(family, KARIM, POST_HAND)->id > result->id);
    family_tap(family, KARIM, result, "Review");
    assert_lacks(scene_text(family, KARIM, POST_MENU), "One moment");
    assert_contains(scene_text(family, KARIM, POST_MENU), "Review of round 1");
    assert_null(family_newest(family, GROUP, POST_MENU));

    family_finish_round(family, GROUP);
    assert_int_equal(scene_count(family, KARIM, POST_RESULT), 1);
}

FAMILY_TEST(they_are_told_who_won_and_can_have_a_rematch)
{
    family_start(family, GROUP, "20", 4);
    open_private_chats(family);
    while (family_game(family, GROUP).id)
        type_a_move(family);
    const Message *ending = family_newest(family, LINA, POST_ENDING);
    assert_contains(message_text(ending), "The match goes to");
    assert_true(ending->made_sound);

    family_tap(family, LINA, ending, "Rematch");
    assert_int_equal(family_game(family, GROUP).stage, STAGE_LOBBY);
    assert_int_equal(family_game(family, LINA).id, 0);
    family_press(family, LINA, LINA, "Deal");
    assert_contains(message_text(scene_table(family)), "Amina & Lina  0");
    assert_contains(scene_text(family, LINA, POST_HAND), "Round 1");
}

FAMILY_TEST(a_tile_is_asked_back_and_allowed_without_the_group)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    open_private_chats(family);
    family_say(family, AMINA, AMINA, "6-0");
    family_press(family, AMINA, AMINA, "Take my tile back");
    assert_null(message_button(family_newest(family, AMINA, POST_HAND), "Allow"));
    family_press(family, KARIM, KARIM, "Allow");
    assert_contains(scene_text(family, AMINA, POST_HAND), "Amina, your turn");
}

FAMILY_TEST(a_private_chat_never_denies_the_group_s_match)
{
    family_say(family, AMINA, AMINA, "/start");
    scene_start(family, 4, AMINA_TO_PLAY);
    assert_contains(scene_ask(family, AMINA, AMINA, "/stop"), "in the group");
    family_say(family, AMINA, AMINA, "/new");
    family_say(family, AMINA, AMINA, "/pause");
    assert_true(family_game(family, GROUP).paused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_move_the_board_and_the_score_mean_the_groups_match),
        family_test(with_two_tables_it_is_the_one_that_waits_or_was_shown_last),
        family_test(whoever_played_a_round_from_there_gets_its_result_and_can_review_it),
        family_test(they_are_told_who_won_and_can_have_a_rematch),
        family_test(a_tile_is_asked_back_and_allowed_without_the_group),
        family_test(a_private_chat_never_denies_the_group_s_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
