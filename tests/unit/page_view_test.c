/* What the touch table shows, and to whom. */
#include <string.h>

#include "tests/support/page.h"
#include "tests/support/scene.h"

static HttpStatus status_of(Family *family, int64_t user, int64_t key, const char *route)
{
    return page_ask(family, user, key, route, NULL).status;
}

PAGE_TEST(a_view_names_the_tiles_played_and_its_viewer_s_own_in_every_game)
{
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        int people = rules_max_seats(&PRESETS[preset].rules);
        family_start(family, GROUP, PRESETS[preset].name, people);
        Game game = family_game(family, GROUP);
        for (GameId id = game.id; game.id == id && game.round_number == 1;
             game = family_game(family, GROUP)) {
            for (int64_t user = AMINA; user <= GUEST; user++) {
                Seat seat = (Seat)(user - AMINA);
                TileSet own = seat < people ? game.round.hands[seat] : 0;
                assert_int_equal(page_tiles_in(page_view(family, user)),
                                 own | game.round.line.played);
            }
            assert_int_equal(status_of(family, AMINA, game.key, "/rounds/1"), HTTP_NOT_FOUND);
            page_move(family);
            family_wait(family, 0);
        }
        if (game.id) {
            family_say(family, AMINA, GROUP, "/stop");
            family_press(family, AMINA, GROUP, "Yes, end it");
            assert_int_equal(status_of(family, AMINA, game.key, "/rounds/2"), HTTP_NOT_FOUND);
        }
    }
}

PAGE_TEST(a_version_does_not_depend_on_tiles_that_its_viewer_cannot_see)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    page_view(family, AMINA);
    const char *lina_s = json_string(page_view(family, LINA), "version");
    const char *amina_s = json_string(page_view(family, AMINA), "version");
    scene_set_round(family, GROUP,
                    "hands=0-0,0-1,0-2,1-2,2-5,0-6,1-6/2-2,0-3,1-3,3-5,2-6,3-6,6-6/"
                    "1-1,2-3,3-3,0-4,1-4,0-5,1-5/2-4,3-4,4-4,4-5,5-5,4-6,5-6 open=six");
    assert_string_equal(json_string(page_view(family, AMINA), "version"), amina_s);
    assert_string_not_equal(json_string(page_view(family, LINA), "version"), lina_s);
}

PAGE_TEST(a_poll_waits_until_its_view_differs)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int64_t key = family_game(family, GROUP).key;
    Phrase poll = phrase("?after=%s", json_string(page_view(family, GUEST), "version"));
    assert_null(page_ask(family, GUEST, key, poll.text, NULL).json);
    g_array_set_size(family->bot.changes, 0);
    scene_tap(family, YACINE, "[6|4]");
    assert_int_not_equal(family->bot.changes->len, 0);
    assert_contains(page_text(page_ask(family, GUEST, key, poll.text, NULL).json),
                    "[\"Yacine played \",{\"tile\":\"6-4\"}");
}

PAGE_TEST(a_tile_that_fits_two_ends_has_a_move_for_each)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    const cJSON *view = page_view(family, YACINE);
    const cJSON *move;
    int count = 0;
    cJSON_ArrayForEach(move, json_member(view, "moves"))
    {
        const char *tile = json_string(move, "tile");
        int arm = (int)json_integer(move, "end");
        const cJSON *end = cJSON_GetArrayItem(json_member(view, "ends"), arm - ARM_LEFT);
        assert_int_equal(json_integer(end, "id"), arm);
        assert_int_equal(json_integer(end, "pips"), tile[0] - '0');
        count += g_str_equal(tile, "3-4") || g_str_equal(tile, "4-3");
    }
    assert_int_equal(count, 2);
}

PAGE_TEST(a_returning_player_is_told_where_her_own_last_tile_was)
{
    scene_start(family, 4, YACINE_FITS_BOTH_ENDS);
    const cJSON *view = page_view(family, AMINA);
    const cJSON *missed =
        cJSON_GetArrayItem(json_member(view, "turns"), (int)json_integer(view, "since"));
    assert_contains(page_text(json_member(missed, "text")),
                    "[\"Karim played \",{\"tile\":\"1-3\"}");
    assert_int_equal(json_integer(page_view(family, GUEST), "since"), 0);
}

PAGE_TEST(a_finished_round_has_its_hands_its_sum_and_every_step)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    Round round = scene_end_round(family, ENDING_BLOCKED);
    assert_int_equal(json_integer(page_view(family, GUEST), "finished"), 1);
    const cJSON *json =
        page_ask(family, GUEST, family_game(family, GROUP).key, "/rounds/1", NULL).json;
    const cJSON *steps = json_member(json, "steps");
    assert_int_equal(cJSON_GetArraySize(steps), round_choices(&round) + 1);
    const cJSON *last = cJSON_GetArrayItem(steps, round_choices(&round));
    assert_int_equal(page_tiles_in(json_member(last, "line")), round.line.played);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(page_tiles_in(cJSON_GetArrayItem(json_member(last, "hands"), seat)),
                         round.hands[seat]);
    assert_contains(page_text(json_member(json, "lines")),
                    phrase("is worth %d point", round.outcome.points).text);
}

PAGE_TEST(the_page_speaks_its_viewer_s_language)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family->languages[GUEST] = "ar";
    assert_string_equal(json_string(page_view(family, GUEST), "direction"), "rtl");
    assert_string_equal(json_string(page_view(family, AMINA), "language"), "en");
}

PAGE_TEST(a_match_in_a_private_chat_is_for_its_player_alone)
{
    family_start(family, AMINA, "", 1);
    int64_t key = family_game(family, AMINA).key;
    assert_int_equal(status_of(family, AMINA, key, ""), HTTP_OK);
    assert_int_equal(status_of(family, KARIM, key, ""), HTTP_FORBIDDEN);
    assert_int_equal(status_of(family, AMINA, key + 1, ""), HTTP_NOT_FOUND);
}

PAGE_TEST(a_table_is_for_the_people_of_its_own_group)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int64_t key = family_game(family, GROUP).key;
    assert_int_equal(status_of(family, GUEST, key, ""), HTTP_OK);
    family_say(family, OMAR, OTHER_GROUP, "/help");
    assert_int_equal(status_of(family, OMAR, key, ""), HTTP_FORBIDDEN);
    family_say(family, OMAR, GROUP, "/help");
    assert_int_equal(status_of(family, OMAR, key, ""), HTTP_OK);
}

PAGE_TEST(a_group_links_to_the_page_and_only_a_private_chat_has_an_app_s_button)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const Button *button = message_button(scene_table(family), "Touch table");
    assert_false(button->opens_app);
    family_say(family, GUEST, GUEST, phrase("/start %s", strchr(button->url, '=') + 1).text);
    button = message_button(family_newest(family, GUEST, POST_MENU), "Touch table");
    assert_true(button->opens_app);
    Phrase key = phrase("%lld", (long long)family_game(family, GROUP).key);
    assert_string_equal(button->url, phrase("https://table.example/?table=%s", key.text).text);

    family->bot.has_main_app = true;
    family_move(family, GROUP);
    assert_string_equal(message_button(scene_table(family), "Touch table")->url,
                        phrase("https://t.me/family_bot?startapp=%s", key.text).text);
}

FAMILY_TEST(without_the_page_the_chat_has_no_button_for_it)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_null(message_button(scene_table(family), "Touch table"));
    family_say(family, GUEST, GUEST, "/start table-1");
    assert_contains(scene_text(family, GUEST, POST_MENU), "Shall we play");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_view_names_the_tiles_played_and_its_viewer_s_own_in_every_game),
        family_test(a_version_does_not_depend_on_tiles_that_its_viewer_cannot_see),
        family_test(a_poll_waits_until_its_view_differs),
        family_test(a_tile_that_fits_two_ends_has_a_move_for_each),
        family_test(a_returning_player_is_told_where_her_own_last_tile_was),
        family_test(a_finished_round_has_its_hands_its_sum_and_every_step),
        family_test(the_page_speaks_its_viewer_s_language),
        family_test(a_match_in_a_private_chat_is_for_its_player_alone),
        family_test(a_table_is_for_the_people_of_its_own_group),
        family_test(a_group_links_to_the_page_and_only_a_private_chat_has_an_app_s_button),
        family_test(without_the_page_the_chat_has_no_button_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
