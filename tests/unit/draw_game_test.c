/* The draw game in a chat. */
#include "tests/support/scene.h"

/* The first seat has no six, and the only one in the stock lies at the bottom. */
#define THIRTEEN_DRAWS                                                                             \
    "hands=0-0,0-1,1-1,0-2,1-2,2-2,0-3/1-6,2-6,3-6,4-6,5-6,1-3,2-3"                                \
    " stock=6-6,3-3,0-4,1-4,2-4,3-4,4-4,0-5,1-5,2-5,3-5,4-5,5-5,0-6 open=stock:0"

FAMILY_TEST(a_robot_is_added_only_for_someone_alone)
{
    for (int people = 1; people <= 3; people++) {
        family_start(family, GROUP, "draw 500", people);
        Game game = family_game(family, GROUP);
        assert_int_equal(game.match.seats, MAX(people, 2));
        assert_int_equal(game.chairs[1].player == NOBODY, people == 1);
        scene_forge(family, AMINA, ACTION(VERB_STOP));
    }
}

FAMILY_TEST(four_cannot_play_it)
{
    family_say(family, AMINA, GROUP, "/new draw");
    scene_tap(family, KARIM, "Join");
    scene_tap(family, LINA, "Join");
    assert_refused(family, scene_tap(family, YACINE, "Join"), "taken");
    scene_tap_under(family, AMINA, "Options/Game/Partners");
    scene_tap(family, YACINE, "Join");
    scene_tap_under(family, AMINA, "Options/Game");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Draw game"));
    assert_refused(family,
                   scene_forge(family, AMINA, action_with_word(ACTION(VERB_RULE), "game=draw")),
                   "two or three");
}

FAMILY_TEST(nobody_is_left_in_a_seat_that_the_game_does_not_have)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap(family, KARIM, "Join");
    scene_tap_under(family, LINA, "Seats/🔵 4");
    scene_tap_under(family, AMINA, "Options/Game/Draw game");
    scene_tap(family, AMINA, "Leave");
    scene_tap(family, LINA, "Deal");
    Game game = family_game(family, GROUP);
    assert_int_equal(game.match.seats, 2);
    assert_int_equal(family_player(family, &game, 0), KARIM);
    assert_int_equal(family_player(family, &game, 1), LINA);
}

FAMILY_TEST(the_others_see_how_many_were_drawn_and_never_which)
{
    family_start(family, GROUP, "draw", 2);
    scene_set_round(family, GROUP, THIRTEEN_DRAWS);
    const char *table = message_text(scene_table(family));
    assert_contains(table, "Amina drew 13");
    assert_int_equal(tiles_named_in(table), tileset_of(DOUBLE_SIX));

    scene_tap(family, KARIM, "My tiles");
    const char *panel = scene_text(family, GROUP, POST_PANEL);
    assert_contains(panel, "Amina drew 13");
    assert_int_equal(tiles_named_in(panel) & scene_hand(family, 0), 0);
}

FAMILY_TEST(twenty_tiles_fit_every_view_of_a_hand)
{
    family_start(family, GROUP, "draw", 2);
    scene_set_round(family, GROUP, THIRTEEN_DRAWS);
    TileSet hand = scene_hand(family, 0);
    assert_int_equal(tileset_count(hand), 20);

    const Answer answers[] = {scene_tap(family, AMINA, "My tiles"),
                              scene_tap(family, AMINA, "[6|1]")};
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        assert_int_equal(tiles_named_in(answers[i].text), hand);
        assert_in_range(phrase_utf16_length(answers[i].text), 1, 200);
    }
    family_say(family, AMINA, AMINA, "/hand");
    assert_int_equal(tiles_named_in(scene_text(family, GROUP, POST_PANEL)) & hand, hand);
    assert_int_equal(tiles_named_in(scene_text(family, AMINA, POST_HAND)) & hand, hand);
}

FAMILY_TEST(an_empty_stock_ends_the_game_without_a_winner)
{
    family_start(family, GROUP, "draw", 2);
    scene_end_round(family, ENDING_STOCK_EMPTY);
    assert_contains(message_text(scene_table(family)), "stock is empty");
    assert_contains(scene_text(family, GROUP, POST_ENDING), "Nobody wins");
    assert_int_equal(family_game(family, GROUP).id, 0);
}

FAMILY_TEST(the_last_tile_wins_the_whole_match)
{
    family_start(family, GROUP, "draw", 3);
    Round round = scene_end_round(family, ENDING_OUT);
    const char *ending = scene_text(family, GROUP, POST_ENDING);
    assert_contains(ending, "goes to");
    assert_contains(ending, family->names[AMINA + round.outcome.seat]);

    family_press(family, LINA, GROUP, "Rematch");
    scene_tap(family, LINA, "Deal");
    assert_int_equal(family_game(family, GROUP).match.seats, 3);
}

FAMILY_TEST(with_a_target_it_plays_on_and_the_first_turn_moves_on)
{
    family_start(family, GROUP, "draw 500", 3);
    const Message *result = scene_table(family);
    Round round = scene_end_round(family, ENDING_BLOCKED);
    assert_contains(message_text(result), "lightest");
    Game game = family_game(family, GROUP);
    assert_int_equal(game.match.score[round.outcome.side], round.outcome.points);
    assert_int_equal(game.round.leader, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_robot_is_added_only_for_someone_alone),
        family_test(four_cannot_play_it),
        family_test(nobody_is_left_in_a_seat_that_the_game_does_not_have),
        family_test(the_others_see_how_many_were_drawn_and_never_which),
        family_test(twenty_tiles_fit_every_view_of_a_hand),
        family_test(an_empty_stock_ends_the_game_without_a_winner),
        family_test(the_last_tile_wins_the_whole_match),
        family_test(with_a_target_it_plays_on_and_the_first_turn_moves_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
