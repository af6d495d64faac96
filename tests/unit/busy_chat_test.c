/* A table among other talk: finding it again, and menus that keep out of the way. */
#include "storage/db/sql.h"
#include "storage/people.h"
#include "tests/support/scene.h"

static void talk(Family *family, int messages)
{
    for (int i = 0; i < messages; i++)
        family_say(family, GUEST, GROUP, "Who is bringing the bread?");
}

FAMILY_TEST(after_ten_messages_the_next_move_brings_the_table_down)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *table = scene_table(family);
    talk(family, 9);
    family_move(family, GROUP);
    assert_ptr_equal(scene_table(family), table);
    talk(family, 1);
    assert_ptr_equal(scene_table(family), table);
    family_move(family, GROUP);
    assert_true(table->deleted);
    table = scene_table(family);
    family_move(family, GROUP);
    assert_ptr_equal(scene_table(family), table);
}

FAMILY_TEST(in_a_supergroup_a_gap_in_the_ids_shows_talk_that_the_bot_never_saw)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Message *table = scene_table(family);
    Event event = family_event(family, EVENT_ACTIVITY, GUEST, GROUP);
    event.message_id = table->id + 30;
    family_send(family, event);
    family_move(family, GROUP);
    assert_false(table->deleted);
    event.numbers_messages = true;
    family_send(family, event);
    family_move(family, GROUP);
    assert_true(table->deleted);
}

FAMILY_TEST(the_table_alone_is_pinned_where_the_bot_may_unless_the_group_says_no)
{
    family_start(family, GROUP, "5000", 4);
    assert_false(scene_table(family)->pinned);
    family->may_pin = true;
    family_send(family, family_event(family, EVENT_RIGHTS_CHANGED, AMINA, GROUP));
    family_move(family, GROUP);
    const Message *first = scene_table(family);
    assert_true(first->pinned);
    family_finish_round(family, GROUP);
    assert_false(first->pinned);
    assert_true(scene_table(family)->pinned);
    scene_choose_for_group(family, "group sees", "Pin the table");
    assert_false(scene_table(family)->pinned);
}

FAMILY_TEST(every_other_message_leads_back_to_the_table)
{
    family_start(family, GROUP, "5000", 4);
    family_finish_round(family, GROUP);
    scene_tap(family, AMINA, "My tiles");
    family_say(family, KARIM, GROUP, "/hand");
    family_say(family, LINA, GROUP, "/score");
    int ways_back = 0;
    for (guint i = 0, count = family->messages->len; i < count; i++) {
        const Message *message = family->messages->pdata[i];
        if (message->deleted || message == scene_table(family))
            continue;
        const Message *buried = scene_table(family);
        family_tap(family, message->receiver ? message->receiver : GUEST, message,
                   "Show the table");
        assert_true(buried->deleted);
        ways_back++;
    }
    assert_int_equal(ways_back, 4);
}

FAMILY_TEST(a_public_menu_is_its_owners_while_in_use_and_then_clears_itself_away)
{
    family_say(family, AMINA, GROUP, "/help");
    const Message *menu = family_newest(family, GROUP, POST_MENU);
    assert_contains(family_tap(family, KARIM, menu, "Close").text, "Amina is using");
    family_tap(family, KARIM, menu, "Rules");
    assert_contains(message_text(menu), "How to play");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Two teams");

    family_wait(family, MINUTES(9));
    family_tap(family, AMINA, menu, "Rules");
    family_wait(family, MINUTES(9));
    assert_int_equal(scene_count(family, GROUP, POST_MENU), 1);
    family_wait(family, MINUTES(1));
    assert_true(menu->deleted);
}

FAMILY_TEST(any_page_opens_as_the_panel_of_someone_who_is_known_to_see_panels)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_set_panels(family, PANELS_WORK);
    scene_tap(family, GUEST, "My tiles");
    sql_script(family->bot.db, phrase("UPDATE people SET hand_view = %d", HAND_IN_PANEL).text);
    int sends = family->sends;
    scene_tap(family, GUEST, "More");
    family_press(family, GUEST, GROUP, "Score");
    assert_contains(scene_text(family, GROUP, POST_PANEL), "Score book");
    family_press(family, GUEST, GROUP, "Close");
    assert_null(family_newest(family, GROUP, POST_PANEL));
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(one_tap_gives_every_move_of_the_round_and_the_numbers_of_each_pass)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    scene_tap_under(family, GUEST, "More/So far");
    assert_string_equal(
        scene_text(family, GROUP, POST_MENU),
        "The round so far\nKarim opened with [6|6]\nLina passed · tiaret\nYacine played [6|4]\n"
        "Amina played [6|1]\nKarim played [1|3]\nLina played [3|3]\n\n🔴 Lina passed on 6");
}

FAMILY_TEST(what_can_be_played_names_each_tile_once_with_its_ends)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    assert_contains(scene_tap(family, YACINE, "My tiles").text,
                    "You can play:\non the 4: [5|4] [4|4] [4|2]\non the 3 or the 4: [4|3]");
}

FAMILY_TEST(playing_on_is_a_switch_and_a_draw_game_without_it_names_the_lighter_hand)
{
    family_say(family, AMINA, OTHER_GROUP, "/new draw");
    family_press(family, AMINA, OTHER_GROUP, "Options");
    family_press(family, AMINA, OTHER_GROUP, "Length");
    family_press(family, AMINA, OTHER_GROUP, "Play on when");
    assert_int_equal(family_game(family, OTHER_GROUP).match.rules.stock, STOCK_PLAY_ON);
    assert_int_equal(family_game(family, OTHER_GROUP).match.rules.target, ONE_ROUND);

    family_start(family, GROUP, "draw", 2);
    Round round = scene_end_round(family, ENDING_STOCK_EMPTY);
    bool first = tileset_pips(round.hands[0]) < tileset_pips(round.hands[1]);
    assert_contains(message_text(scene_table(family)),
                    first ? "Amina has the lightest" : "Karim has the lightest");
}

FAMILY_TEST(a_shut_out_a_comeback_and_a_record_each_get_a_line)
{
    family_start(family, GROUP, "2", 4);
    scene_end_round(family, ENDING_OUT);
    assert_contains(scene_text(family, GROUP, POST_ENDING), "A shut-out");
    assert_lacks(scene_text(family, GROUP, POST_ENDING), "record");
    assert_lacks(scene_text(family, GROUP, POST_ENDING), "comeback");

    sql_script(family->bot.db, "UPDATE tallies SET best_round = 1, won = 20 * won");
    family_start(family, GROUP, "100", 4);
    Round first = scene_end_round(family, ENDING_OUT);
    int winner = 1 - first.outcome.side;
    sql_script(
        family->bot.db,
        phrase("UPDATE rounds SET score%d = 60 WHERE game = 2 AND number = 1", first.outcome.side)
            .text);
    while (family_game(family, GROUP).id) {
        sql_script(family->bot.db, phrase("UPDATE games SET score%d = 99, score%d = 1 WHERE id = 2",
                                          winner, 1 - winner)
                                       .text);
        scene_end_round(family, ENDING_OUT);
    }
    const char *ending = scene_text(family, GROUP, POST_ENDING);
    assert_contains(ending, "A comeback, from 60 points behind!");
    assert_contains(ending, "A record: the greatest comeback");
    assert_lacks(ending, "points in one round.");
}

FAMILY_TEST(with_pictures_on_the_panel_the_result_and_the_replay_are_pictures)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_choose_for_group(family, "group sees", "picture");
    const LivePicture *table = &scene_table(family)->screen.picture.live;
    assert_true(table->awaits[0] && !table->awaits[1] && table->hand_sizes[1] == 6 && !table->hand);
    scene_tap(family, KARIM, "My tiles");
    assert_int_equal(family_newest(family, GROUP, POST_PANEL)->screen.picture.live.hand,
                     scene_hand(family, 1));

    const Message *result = scene_table(family);
    Round round = scene_end_round(family, ENDING_OUT);
    assert_int_equal(result->screen.picture.open.turn, NO_SEAT);
    assert_memory_equal(result->screen.picture.open.hands, round.hands, sizeof round.hands);
    family_press(family, LINA, GROUP, "Watch again");
    assert_int_equal(family_newest(family, GROUP, POST_MENU)->screen.picture.kind, PICTURE_OPEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(after_ten_messages_the_next_move_brings_the_table_down),
        family_test(in_a_supergroup_a_gap_in_the_ids_shows_talk_that_the_bot_never_saw),
        family_test(the_table_alone_is_pinned_where_the_bot_may_unless_the_group_says_no),
        family_test(every_other_message_leads_back_to_the_table),
        family_test(a_public_menu_is_its_owners_while_in_use_and_then_clears_itself_away),
        family_test(any_page_opens_as_the_panel_of_someone_who_is_known_to_see_panels),
        family_test(one_tap_gives_every_move_of_the_round_and_the_numbers_of_each_pass),
        family_test(what_can_be_played_names_each_tile_once_with_its_ends),
        family_test(playing_on_is_a_switch_and_a_draw_game_without_it_names_the_lighter_hand),
        family_test(a_shut_out_a_comeback_and_a_record_each_get_a_line),
        family_test(with_pictures_on_the_panel_the_result_and_the_replay_are_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
