/* Playing on the touch table, beside those who play in the chat. */
#include "bot/match/on_web.h"
#include "tests/support/page.h"
#include "tests/support/scene.h"

static int64_t key_of(const Family *family)
{
    return family_game(family, GROUP).key;
}

static HttpStatus post(Family *family, int64_t user, const char *route, const char *body)
{
    return page_ask(family, user, key_of(family), route, body).status;
}

static HttpStatus post_move(Family *family, int64_t user, int position, int64_t id)
{
    return post(family, user, "/moves",
                phrase("{\"position\":%d,\"move\":%d}", position, (int)id).text);
}

static PageReply tap_in_view(Family *family, int64_t user, const char *words)
{
    return page_tap(family, user, key_of(family), page_view(family, user), words);
}

static PageReply tap_in_menu(Family *family, int64_t user, const char *words)
{
    int64_t key = key_of(family);
    return page_tap(family, user, key, page_ask(family, user, key, "/menu", NULL).json, words);
}

/* As an open page does. */
static void stay_on_web(Family *family, int64_t user, Instant duration)
{
    for (Instant stayed = 0; stayed < duration; stayed += SECONDS(20)) {
        page_view(family, user);
        family_wait(family, SECONDS(20));
    }
}

PAGE_TEST(a_refused_move_says_why_and_changes_nothing)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *state = scene_state(family);
    int position = scene_position(family);
    int64_t id = json_integer(json_member(page_view(family, YACINE), "moves")->child, "id");
    assert_int_equal(post_move(family, GUEST, position, id), HTTP_FORBIDDEN);
    assert_int_equal(post_move(family, AMINA, position, id), HTTP_FORBIDDEN);
    assert_int_equal(post_move(family, YACINE, position - 1, id), HTTP_STALE);
    assert_int_equal(post_move(family, YACINE, position, 0), HTTP_MALFORMED);
    assert_string_equal(scene_state(family), state);

    tap_in_menu(family, AMINA, "Pause");
    assert_int_equal(post_move(family, YACINE, position, id), HTTP_STALE);
    tap_in_view(family, KARIM, "Go on");
    assert_int_equal(post_move(family, YACINE, position, id), HTTP_OK);
    assert_int_equal(post_move(family, YACINE, position, id), HTTP_STALE);
}

PAGE_TEST(robots_take_a_second_each_and_do_not_wait_for_the_chat)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    family->config.pacing = true;
    family->outage = true;
    page_move(family);
    for (int robot = 0; robot < 2; robot++)
        assert_move_after(family, SECONDS(1));
}

PAGE_TEST(a_robot_that_waited_for_the_chat_moves_when_a_player_opens_the_page)
{
    scene_start(family, 1, AMINA_TO_PLAY);
    family->config.pacing = true;
    family->outage = true;
    family_move(family, GROUP);
    int position = scene_position(family);
    page_view(family, GUEST);
    family_wait(family, SECONDS(10));
    assert_int_equal(scene_position(family), position);
    page_view(family, AMINA);
    assert_move_after(family, SECONDS(1));
}

PAGE_TEST(the_chat_lists_every_move_that_it_has_not_shown)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_tap(family, AMINA, "[6|1]");
    for (int i = 0; i < 3; i++)
        page_move(family);
    family_wait(family, 0);
    const char *table = message_text(scene_table(family));
    assert_contains(table, "Karim played");
    assert_contains(table, "Lina played");
    assert_contains(table, "Yacine played");
    assert_lacks(table, "Amina played");
}

PAGE_TEST(no_result_is_lost_when_the_page_is_rounds_ahead_of_the_chat)
{
    family_start(family, GROUP, "1000", 4);
    while (family_game(family, GROUP).round_number < 3)
        page_move(family);
    family_wait(family, 0);
    GPtrArray *messages = family->messages;
    for (int round = 1; round <= 3; round++)
        assert_contains(message_text(messages->pdata[messages->len - 4 + (guint)round]),
                        phrase("Round %d", round).text);
}

PAGE_TEST(an_only_move_is_not_played_for_someone_whom_the_chat_has_not_shown_the_table)
{
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_choose(family, KARIM, GROUP, "My tiles and my turn", "only move");
    family->outage = true;
    page_move(family);
    int position = scene_position(family);
    assert_int_equal(cJSON_GetArraySize(json_member(page_view(family, AMINA), "moves")), 0);
    stay_on_web(family, AMINA, MINUTES(1));
    assert_int_equal(scene_position(family), position);
    page_view(family, KARIM);
    family_wait(family, 0);
    assert_int_equal(scene_position(family), position + 1);
}

PAGE_TEST(someone_on_the_page_gets_no_notice_until_they_leave)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, HOURS(1));
    page_view(family, AMINA);
    scene_tap(family, YACINE, "[6|4]");
    stay_on_web(family, AMINA, MINUTES(10));
    assert_int_equal(scene_notices(family, AMINA), 0);
    family_wait(family, 2 * ON_WEB_LASTS);
    assert_int_equal(scene_notices(family, AMINA), 1);
}

PAGE_TEST(someone_whose_page_closes_without_a_word_is_told_when_her_presence_lapses)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    page_view(family, AMINA);
    scene_tap(family, YACINE, "[6|4]");
    assert_notice_after(family, AMINA, ON_WEB_LASTS);
}

PAGE_TEST(an_offer_to_concede_is_withdrawn)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, GUEST, GROUP, "/join");
    const cJSON *asked = json_member(tap_in_menu(family, AMINA, "Concede").json, "sheet");
    page_tap(family, AMINA, key_of(family), asked, "Yes");
    assert_int_equal(family_game(family, GROUP).proposal.kind, PROPOSAL_CONCEDE);
    assert_lacks(page_text(page_view(family, LINA)), "Never mind");
    assert_lacks(page_text(page_view(family, LINA)), "Waiting for a seat");
    tap_in_view(family, AMINA, "Never mind");
    assert_int_equal(family_game(family, GROUP).proposal.kind, PROPOSAL_NONE);
}

PAGE_TEST(someone_whose_seat_is_lent_is_told_and_takes_it_back)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    scene_forge(family, AMINA, ACTION(VERB_TO_CPU, .seat = 0));
    assert_contains(page_text(json_member(page_view(family, AMINA), "watching")),
                    "playing your tiles");
    tap_in_view(family, AMINA, "back");
    assert_int_equal(cJSON_GetArraySize(json_member(page_view(family, AMINA), "hand")), 7);
}

PAGE_TEST(someone_whose_page_is_hidden_is_told_at_once)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, HOURS(1));
    page_view(family, AMINA);
    page_ask(family, AMINA, key_of(family), "?away=1", NULL);
    scene_tap(family, YACINE, "[6|4]");
    assert_int_equal(scene_notices(family, AMINA), 1);
}

PAGE_TEST(a_tile_is_asked_back_on_the_page_and_allowed_in_the_chat_or_there)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    TileSet hand = scene_hand(family, 3);
    for (int in_chat = 0; in_chat < 2; in_chat++) {
        page_move(family);
        tap_in_view(family, YACINE, "Take my tile back");
        family_wait(family, 0);
        assert_lacks(page_text(page_view(family, KARIM)), "Allow");
        if (in_chat)
            scene_tap(family, AMINA, "Allow");
        else
            tap_in_view(family, AMINA, "Allow");
        assert_int_equal(scene_hand(family, 3), hand);
    }
}

PAGE_TEST(a_hint_names_a_move_on_its_asker_s_page_alone)
{
    family_start(family, GROUP, "hints=on", 4);
    scene_set_round(family, GROUP, YACINE_TO_PLAY);
    tap_in_view(family, YACINE, "Hint");
    family_wait(family, 0);
    const cJSON *view = page_view(family, YACINE);
    assert_contains(page_text(json_member(view, "notes")), "I would play");
    assert_lacks(page_text(page_view(family, AMINA)), "I would play");
    assert_true(cJSON_IsNull(json_member(page_view(family, AMINA), "hint")));
    assert_int_equal(post_move(family, YACINE, scene_position(family), json_integer(view, "hint")),
                     HTTP_OK);
    assert_contains(page_text(json_member(page_view(family, AMINA), "turns")), "hint");
}

PAGE_TEST(menus_open_on_the_page_and_post_nothing)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    guint messages = family->messages->len;
    assert_contains(page_text(json_member(tap_in_menu(family, AMINA, "Seats").json, "sheet")),
                    "Lina");
    const cJSON *languages = json_member(tap_in_menu(family, AMINA, "Language").json, "sheet");
    const cJSON *chosen = page_tap(family, AMINA, key_of(family), languages, "Français").json;
    assert_true(json_flag(chosen, "close"));
    assert_string_equal(json_string(json_member(chosen, "view"), "language"), "fr");
    family_wait(family, 0);
    assert_int_equal(family->messages->len, messages);
}

PAGE_TEST(a_button_that_the_page_lacks_is_refused_and_so_is_a_stranger_s)
{
    scene_start(family, 2, AMINA_TO_PLAY);
    const char *state = scene_state(family);
    assert_int_equal(post(family, AMINA, "/actions", "{\"action\":\"forget-me\"}"), HTTP_MALFORMED);
    assert_int_equal(post(family, OMAR, "/actions", "{\"action\":\"join\"}"), HTTP_FORBIDDEN);
    assert_int_equal(post(family, GUEST, "/actions", "{\"action\":\"?round\"}"), HTTP_OK);
    assert_int_equal(post(family, AMINA, "/actions", "{\"action\":\"concede\"}"), HTTP_OK);
    assert_string_equal(scene_state(family), state);
}

PAGE_TEST(a_rematch_offers_every_page_the_way_to_the_next_table)
{
    family_start(family, GROUP, "1", 4);
    int64_t key = key_of(family);
    family_finish_match(family, GROUP);
    family_say(family, GUEST, GROUP, "/help");
    page_tap(family, KARIM, key, page_ask(family, KARIM, key, "", NULL).json, "Rematch");
    for (int64_t user = YACINE; user <= GUEST; user++) {
        const cJSON *ending = json_member(page_ask(family, user, key, "", NULL).json, "ending");
        const cJSON *way = json_member(ending, "buttons")->child;
        assert_contains(json_string(way, "label"), user == GUEST ? "Watch the next" : "my next");
        assert_string_equal(json_string(way, "go"),
                            phrase("tables/%lld", (long long)key_of(family)).text);
    }
    tap_in_view(family, LINA, "Deal");
    assert_string_equal(json_string(page_view(family, AMINA), "stage"), "playing");
}

PAGE_TEST(a_player_s_reaction_reaches_the_pages_and_never_the_chat)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    int sends = family->sends;
    assert_int_equal(post(family, GUEST, "/reactions", "{\"reaction\":\"laugh\"}"), HTTP_FORBIDDEN);
    assert_int_equal(post(family, LINA, "/reactions", "{\"reaction\":\"<b>\"}"), HTTP_MALFORMED);
    assert_int_equal(post(family, LINA, "/reactions", "{\"reaction\":\"slam\"}"), HTTP_OK);
    const cJSON *reactions = json_member(page_view(family, GUEST), "reactions");
    assert_int_equal(cJSON_GetArraySize(reactions), 1);
    assert_contains(page_text(reactions), "\"seat\":2,\"reaction\":\"slam\"");
    family_wait(family, MINUTES(1));
    assert_int_equal(family->sends, sends);
}

PAGE_TEST(a_page_that_stays_hidden_does_not_speak_for_one_that_is_open)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_wait(family, HOURS(1));
    page_view(family, AMINA);
    page_ask(family, AMINA, key_of(family), "?away=still", NULL);
    scene_tap(family, YACINE, "[6|4]");
    assert_int_equal(scene_notices(family, AMINA), 0);
}

PAGE_TEST(next_match_gives_no_notice_to_those_on_the_page)
{
    family_start(family, GROUP, "1", 4);
    family_say(family, GUEST, GROUP, "/join");
    int64_t key = key_of(family);
    family_finish_match(family, GROUP);
    family_wait(family, HOURS(1));
    for (int64_t user = AMINA; user <= GUEST; user++)
        page_ask(family, user, key, "", NULL);
    page_tap(family, GUEST, key, page_ask(family, GUEST, key, "", NULL).json, "Next match");
    family_wait(family, 0);
    assert_false(family_game(family, GROUP).wait.notices);
}

PAGE_TEST(the_time_limit_holds_on_the_page_too)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    Chat group;
    chats_find(family->bot.db, GROUP, &group);
    group.patience_minutes = 10;
    chats_save(family->bot.db, &group);
    page_view(family, AMINA);
    scene_tap(family, YACINE, "[6|4]");
    int position = scene_position(family);
    stay_on_web(family, AMINA, MINUTES(9));
    assert_int_equal(scene_position(family), position);
    stay_on_web(family, AMINA, MINUTES(2));
    assert_int_equal(scene_position(family), position + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_refused_move_says_why_and_changes_nothing),
        family_test(robots_take_a_second_each_and_do_not_wait_for_the_chat),
        family_test(a_robot_that_waited_for_the_chat_moves_when_a_player_opens_the_page),
        family_test(the_chat_lists_every_move_that_it_has_not_shown),
        family_test(no_result_is_lost_when_the_page_is_rounds_ahead_of_the_chat),
        family_test(an_only_move_is_not_played_for_someone_whom_the_chat_has_not_shown_the_table),
        family_test(someone_on_the_page_gets_no_notice_until_they_leave),
        family_test(someone_whose_page_closes_without_a_word_is_told_when_her_presence_lapses),
        family_test(an_offer_to_concede_is_withdrawn),
        family_test(someone_whose_seat_is_lent_is_told_and_takes_it_back),
        family_test(someone_whose_page_is_hidden_is_told_at_once),
        family_test(a_tile_is_asked_back_on_the_page_and_allowed_in_the_chat_or_there),
        family_test(a_hint_names_a_move_on_its_asker_s_page_alone),
        family_test(menus_open_on_the_page_and_post_nothing),
        family_test(a_button_that_the_page_lacks_is_refused_and_so_is_a_stranger_s),
        family_test(a_rematch_offers_every_page_the_way_to_the_next_table),
        family_test(a_player_s_reaction_reaches_the_pages_and_never_the_chat),
        family_test(a_page_that_stays_hidden_does_not_speak_for_one_that_is_open),
        family_test(next_match_gives_no_notice_to_those_on_the_page),
        family_test(the_time_limit_holds_on_the_page_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
