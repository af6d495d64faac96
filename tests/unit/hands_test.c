/* Seeing one's own tiles: the pop-up, the panel and the private chat. */
#include "tests/support/scene.h"

static Message *panel(const Family *family)
{
    return family_newest(family, GROUP, POST_PANEL);
}

static TileSet unplayed_tiles_in(const Family *family, const Message *message)
{
    return tiles_named_in(message_text(message)) & ~family_game(family, GROUP).round.line.played;
}

FAMILY_TEST(my_tiles_names_that_person_s_tiles_and_no_others)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    int sends = family->sends;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Answer answer = scene_tap(family, AMINA + seat, "My tiles");
        assert_true(answer.popup);
        assert_int_equal(tiles_named_in(answer.text), scene_hand(family, seat));
        assert_lacks(answer.text, "played");
        assert_int_equal(panel(family)->receiver, AMINA + seat);
        assert_int_equal(unplayed_tiles_in(family, panel(family)), scene_hand(family, seat));
    }
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(a_leader_is_told_that_any_tile_will_do)
{
    scene_start(family, 4, AMINA_OR_LINA_TO_LEAD);
    assert_contains(scene_tap(family, LINA, "My tiles").text, "any");
    assert_int_equal(scene_button_tiles(panel(family)), scene_hand(family, 2));
}

FAMILY_TEST(the_panel_follows_the_game_and_offers_only_legal_moves)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, AMINA, "My tiles");
    const Message *hers = panel(family);
    assert_int_equal(scene_button_tiles(hers), 0);
    scene_tap(family, YACINE, "[6|4]");
    assert_int_equal(scene_button_tiles(hers), rounds_tiles("0-6,1-6"));
    family_tap(family, AMINA, hers, "[6|1]");
    assert_contains(message_text(scene_table(family)), "Amina played [6|1]");

    scene_end_round(family, ENDING_VOID);
    assert_int_equal(unplayed_tiles_in(family, hers), scene_hand(family, 0));
    assert_contains(message_text(hers), "Round 1 is void");
    scene_forge(family, AMINA, ACTION(VERB_STOP));
    assert_contains(message_text(hers), "over");
}

FAMILY_TEST(a_player_sees_the_moves_since_their_last_turn)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    scene_tap(family, YACINE, "My tiles");
    family_say(family, YACINE, YACINE, "/hand");
    const char *const views[] = {message_text(panel(family)),
                                 scene_text(family, YACINE, POST_HAND)};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        assert_contains(views[i], "Amina played [6|1]\nKarim played [1|3]\nLina played [3|3]");
        assert_lacks(views[i], "Yacine played");
    }
}

FAMILY_TEST(a_long_absence_is_cut_to_its_latest_moves_and_says_so)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, YACINE, GROUP, "/leave");
    for (int i = 0; i < 8; i++)
        family_move(family, GROUP);
    family_say(family, YACINE, GROUP, "/join");
    scene_tap(family, YACINE, "My tiles");
    assert_contains(message_text(panel(family)), "Since your last turn:\n…\n");
}

FAMILY_TEST(once_a_panel_has_been_tapped_it_replaces_the_pop_up_and_holds_the_menus)
{
    scene_set_panels(family, PANELS_WORK);
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_true(scene_tap(family, YACINE, "My tiles").popup);
    family_tap(family, YACINE, panel(family), "[6|4]");
    Answer answer = scene_tap(family, YACINE, "My tiles");
    assert_false(answer.popup);
    assert_int_equal(tiles_named_in(answer.text), scene_hand(family, 3));

    int sends = family->sends;
    scene_tap(family, YACINE, "More");
    family_tap(family, YACINE, panel(family), "Settings");
    assert_contains(message_text(panel(family)), "Settings for Yacine");
    family_tap(family, YACINE, panel(family), "Close");
    assert_int_equal(unplayed_tiles_in(family, panel(family)), scene_hand(family, 3));
    assert_contains(family_tap_data(family, YACINE, panel(family), "close").text, "closed");
    assert_int_equal(scene_count(family, GROUP, POST_PANEL), 1);
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(a_person_may_prefer_the_pop_up)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_choose(family, AMINA, GROUP, "My tiles and my turn", "stay on screen");
    assert_true(scene_tap(family, AMINA, "My tiles").popup);
    assert_null(panel(family));
}

FAMILY_TEST(a_server_without_panels_is_tried_again_only_after_a_month)
{
    scene_set_panels(family, PANELS_MISSING);
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, DAYS(29));
    assert_true(scene_tap(family, AMINA, "My tiles").popup);
    assert_null(panel(family));
    family_wait(family, DAYS(1));
    assert_true(scene_tap(family, AMINA, "My tiles").popup);
    assert_non_null(panel(family));
}

FAMILY_TEST(a_panel_that_has_vanished_comes_back_only_with_a_tap)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_tap(family, AMINA, "My tiles");
    panel(family)->deleted = true;
    scene_tap(family, YACINE, "[6|4]");
    assert_null(panel(family));
    scene_tap(family, AMINA, "My tiles");
    assert_non_null(panel(family));
}

FAMILY_TEST(hand_in_a_group_gives_a_button_and_no_tile)
{
    assert_contains(scene_ask(family, AMINA, GROUP, "/hand"), "No tiles");
    assert_contains(scene_ask(family, AMINA, AMINA, "/hand"), "no tiles");
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_int_equal(tiles_named_in(scene_ask(family, AMINA, GROUP, "/hand")), 0);
    Answer answer = family_tap(family, KARIM, family_newest(family, GROUP, POST_NOTE), "My tiles");
    assert_int_equal(tiles_named_in(answer.text), scene_hand(family, 1));
}

FAMILY_TEST(the_private_chat_brings_the_turn_and_takes_the_move)
{
    family_say(family, AMINA, AMINA, "/start");
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, MINUTES(30));
    scene_tap(family, YACINE, "[6|4]");

    const Message *hand = family_newest(family, AMINA, POST_HAND);
    assert_true(hand->made_sound);
    assert_contains(message_text(hand), "Family");
    assert_int_equal(unplayed_tiles_in(family, hand), scene_hand(family, 0));
    assert_false(scene_table(family)->made_sound);
    assert_int_equal(scene_notices(family, AMINA), 1);

    family_tap(family, AMINA, hand, "[6|0]");
    assert_contains(message_text(scene_table(family)), "Amina played [6|0]");
    assert_int_equal(scene_button_tiles(hand), 0);
}

FAMILY_TEST(opening_the_private_chat_shows_only_the_tables_that_wait)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, AMINA, AMINA, "/start hello");
    family_say(family, YACINE, YACINE, "/start hello");
    assert_int_equal(scene_count(family, AMINA, POST_HAND), 0);
    assert_int_equal(scene_count(family, YACINE, POST_HAND), 1);
}

FAMILY_TEST(games_lists_a_person_s_tables_but_only_in_private)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family_start(family, OTHER_GROUP, "", 4);
    scene_set_round(family, OTHER_GROUP, YACINE_TO_PLAY);
    family_say(family, AMINA, GROUP, "/games");
    assert_lacks(scene_text(family, GROUP, POST_MENU), "Cousins");

    family_say(family, AMINA, AMINA, "/games");
    const Message *list = family_newest(family, AMINA, POST_MENU);
    assert_non_null(message_button(list, "👉"));
    assert_contains(message_button(list, "👉")->label, "Family");
    family_tap(family, AMINA, list, "Cousins");
    assert_contains(scene_text(family, AMINA, POST_HAND), "Cousins");

    family_say(family, AMINA, GROUP, "/leave");
    assert_contains(family_tap(family, AMINA, list, "Family").text, "no tiles");
}

FAMILY_TEST(someone_who_has_blocked_the_bot_is_told_in_the_group_and_plays_a_whole_match)
{
    family_say(family, AMINA, AMINA, "/start");
    scene_start(family, 4, YACINE_TO_PLAY);
    family->has_blocked[AMINA] = true;
    family_wait(family, MINUTES(30));
    scene_tap(family, YACINE, "[6|4]");
    assert_true(scene_table(family)->mentions[AMINA]);
    assert_int_equal(scene_notices(family, AMINA), 1);
    assert_notice_after(family, AMINA, HOURS(6));

    family_finish_match(family, GROUP);
    assert_int_equal(scene_count(family, GROUP, POST_ENDING), 1);
}

FAMILY_TEST(notices_return_to_the_group_after_a_block_or_by_choice)
{
    family_say(family, YACINE, YACINE, "/start");
    family_send(family, family_event(family, EVENT_BOT_REMOVED, YACINE, YACINE));
    family_say(family, AMINA, AMINA, "/start");
    scene_choose(family, AMINA, AMINA, "My tiles and my turn", "my turn in private");
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, MINUTES(30));
    assert_true(scene_table(family)->mentions[YACINE]);
    scene_tap(family, YACINE, "[6|4]");
    assert_true(scene_table(family)->mentions[AMINA]);
    assert_int_equal(scene_count(family, AMINA, POST_HAND), 0);
}

FAMILY_TEST(alone_in_private_the_hand_stays_right_below_the_table)
{
    family_say(family, AMINA, AMINA, "/start");
    family_press(family, AMINA, AMINA, "New game");
    family_press(family, AMINA, AMINA, "Options");
    family_press(family, AMINA, AMINA, "Robots");
    family_press(family, AMINA, AMINA, "Easy");
    family_press(family, AMINA, AMINA, "Deal");
    while (family_game(family, AMINA).round_number == 1) {
        family_move(family, AMINA);
        const Message *hand = family_newest(family, AMINA, POST_HAND);
        const Message *table = family_newest(family, AMINA, POST_TABLE);
        assert_true(hand->id > table->id);
        for (int64_t between = table->id + 1; between < hand->id; between++)
            assert_true(((const Message *)family->messages->pdata[between - 1])->deleted);
        assert_int_equal(scene_count(family, AMINA, POST_HAND), 1);
        assert_int_equal(tiles_named_in(message_text(hand)),
                         family_game(family, AMINA).round.hands[0]);
    }
    family_wait(family, DAYS(5));
    assert_int_equal(scene_notices(family, AMINA), 0);
}

FAMILY_TEST(leaving_one_s_own_lobby_in_private_closes_it)
{
    family_say(family, AMINA, AMINA, "/new");
    family_say(family, AMINA, AMINA, "/leave");
    family_press(family, AMINA, AMINA, "Yes");
    assert_int_equal(family_game(family, AMINA).id, 0);
}

FAMILY_TEST(a_hand_addressed_to_any_other_chat_is_never_drawn)
{
    family_say(family, KARIM, KARIM, "/start");
    scene_start(family, 4, YACINE_TO_PLAY);
    Db *db = family->bot.db;
    Game game = family_game(family, GROUP);
    Chat karim_s;
    chats_find(db, KARIM, &karim_s);
    const ChatId chats[] = {game.chat, karim_s.id};
    int sends = family->sends;
    for (size_t i = 0; i < G_N_ELEMENTS(chats); i++) {
        Post hand = posts_hand(db, chats[i], game.id, game.chairs[0].player);
        posts_want(db, &hand, SHOW_ANEW, family->bot.now);
        family_wait(family, 0);
    }
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(a_panel_that_falls_behind_the_table_is_no_longer_taken_for_a_tap_s_answer)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    family->outage = true;
    scene_tap(family, LINA, "My tiles");
    Delivery opening = scene_take_post(family);
    outbox_panel_opened(&family->bot, &opening, 1);
    Delivery hand = scene_take_post(family);
    family_move(family, GROUP);
    outbox_delivered(&family->bot, &hand, 1);
    Post panel;
    assert_true(posts_load(family->bot.db, hand.post.id, &panel));
    assert_int_equal(hand.post.urgency, URGENCY_ASKED);
    assert_true(panel.due_at && panel.urgency > URGENCY_LIVE);
    screen_clear(&opening.screen);
    screen_clear(&hand.screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(my_tiles_names_that_person_s_tiles_and_no_others),
        family_test(a_leader_is_told_that_any_tile_will_do),
        family_test(the_panel_follows_the_game_and_offers_only_legal_moves),
        family_test(a_player_sees_the_moves_since_their_last_turn),
        family_test(a_long_absence_is_cut_to_its_latest_moves_and_says_so),
        family_test(once_a_panel_has_been_tapped_it_replaces_the_pop_up_and_holds_the_menus),
        family_test(a_person_may_prefer_the_pop_up),
        family_test(a_server_without_panels_is_tried_again_only_after_a_month),
        family_test(a_panel_that_has_vanished_comes_back_only_with_a_tap),
        family_test(hand_in_a_group_gives_a_button_and_no_tile),
        family_test(the_private_chat_brings_the_turn_and_takes_the_move),
        family_test(opening_the_private_chat_shows_only_the_tables_that_wait),
        family_test(games_lists_a_person_s_tables_but_only_in_private),
        family_test(someone_who_has_blocked_the_bot_is_told_in_the_group_and_plays_a_whole_match),
        family_test(notices_return_to_the_group_after_a_block_or_by_choice),
        family_test(alone_in_private_the_hand_stays_right_below_the_table),
        family_test(leaving_one_s_own_lobby_in_private_closes_it),
        family_test(a_hand_addressed_to_any_other_chat_is_never_drawn),
        family_test(a_panel_that_falls_behind_the_table_is_no_longer_taken_for_a_tap_s_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
