/* The page away from a table: her home, the book, a pad and a tournament. */
#include <string.h>

#include "storage/chats.h"
#include "tests/support/pad_taps.h"
#include "tests/support/page.h"
#include "tests/support/puzzle_taps.h"
#include "tests/support/scene.h"

static const cJSON *open_page(Family *family, int64_t user, const char *address)
{
    PageReply reply = page_request(family, user, address, NULL);
    if (reply.status != HTTP_OK)
        fail_msg("%s gave %d", address, reply.status);
    return reply.json;
}

static const cJSON *item(const cJSON *json, const char *list, int index)
{
    const cJSON *found = cJSON_GetArrayItem(json_member(json, list), index);
    assert_non_null(found);
    return found;
}

static const char *text_of(const cJSON *json, const char *name)
{
    return readable(json_string(json, name));
}

static PageReply write_round(Family *family, int64_t user, const cJSON *pad, Side side, int points)
{
    Phrase body =
        phrase("{\"action\":\"%s\",\"from\":\"%s\",\"points\":%d}",
               json_string(item(pad, "sides", side), "action"), json_string(pad, "page"), points);
    return page_request(family, user, "chats/1/actions", body.text);
}

PAGE_TEST(the_table_that_waits_for_her_comes_first_and_the_other_tables_tell_of_it)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    family_start(family, OTHER_GROUP, "", 4);
    scene_set_round(family, OTHER_GROUP, AMINA_TO_PLAY);
    const cJSON *home = open_page(family, AMINA, "me");
    const char *waits = json_string(item(home, "tables", 0), "go");
    assert_true(json_flag(item(home, "tables", 0), "your_turn"));
    assert_false(json_flag(item(home, "tables", 1), "your_turn"));
    assert_string_equal(
        waits, phrase("tables/%lld", (long long)family_game(family, OTHER_GROUP).key).text);
    assert_string_equal(json_string(item(page_view(family, AMINA), "waiting", 0), "go"), waits);
    assert_null(json_member(open_page(family, AMINA, waits), "waiting")->child);
    assert_int_equal(page_tiles_in(home), 0);
}

PAGE_TEST(a_home_has_only_the_groups_that_she_is_still_in)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    assert_contains(page_text(open_page(family, LINA, "me")), "Family");
    scene_leave_group(family, LINA);
    for (int64_t user = LINA; user <= OMAR; user += OMAR - LINA) {
        assert_lacks(page_text(open_page(family, user, "me")), "Family");
        assert_int_equal(page_request(family, user, "chats/1/book", NULL).status, HTTP_FORBIDDEN);
        assert_int_equal(
            page_request(family, user, "chats/1/actions", "{\"action\":\"new\"}").status,
            HTTP_FORBIDDEN);
    }
    assert_string_equal(page_text(page_request(family, OMAR, "chats/1/book", NULL).json),
                        page_text(page_request(family, OMAR, "chats/99/book", NULL).json));
}

PAGE_TEST(one_chat_s_key_opens_nothing_of_another_s)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Amina 104");
    pad_type(family, "/tournament");
    family_say(family, OMAR, OTHER_GROUP, "/help");
    const char *person =
        json_string(item(open_page(family, AMINA, "chats/1/book"), "people", 0), "go");
    const char *things[] = {"pads/1", "matches/1", "tournaments/1", strstr(person, "people/")};
    for (size_t i = 0; i < G_N_ELEMENTS(things); i++) {
        open_page(family, AMINA, phrase("chats/1/%s", things[i]).text);
        assert_int_equal(
            page_request(family, OMAR, phrase("chats/2/%s", things[i]).text, NULL).status,
            HTTP_NOT_FOUND);
    }
    assert_lacks(page_text(page_request(family, OMAR, "chats/2/history?person=1", NULL).json),
                 "Amina");
}

PAGE_TEST(a_new_game_from_home_is_posted_in_its_group_and_opens_on_the_page)
{
    pad_gather(family);
    const cJSON *group = item(open_page(family, LINA, "me"), "chats", 0);
    const cJSON *answer = page_press(family, LINA, "chats/1", group, "New game").json;
    family_wait(family, 0);
    assert_contains(message_text(scene_table(family)), "Lina");
    const cJSON *lobby = json_member(open_page(family, LINA, json_string(answer, "go")), "lobby");
    assert_string_equal(json_string(item(lobby, "seats", 0), "holder"), "you");
}

PAGE_TEST(the_phone_s_time_zone_is_offered_only_until_the_group_has_one)
{
    pad_gather(family);
    assert_lacks(page_text(open_page(family, LINA, "me?zone=Nowhere")), "Use the time");
    const cJSON *home = open_page(family, LINA, "me?zone=Africa%2FAlgiers");
    assert_int_equal(page_press(family, LINA, "chats/1", home, "Algiers").status, HTTP_OK);
    Chat group;
    chats_find(family->bot.db, GROUP, &group);
    assert_string_equal(group.quiet.zone, "Africa/Algiers");
    assert_lacks(page_text(open_page(family, LINA, "me?zone=Europe%2FParis")), "Use the time");
    assert_int_equal(page_press(family, LINA, "chats/1", home, "Algiers").status, HTTP_MALFORMED);
}

PAGE_TEST(the_book_counts_each_person_and_each_pair_as_the_chat_does)
{
    pad_start(family, "/pad Amina & Lina vs Karim & Yacine 104-60 yesterday");
    pad_type(family, "/pad Amina & Karim vs Lina & Yacine 101-80 yesterday");
    pad_type(family, "/pad Amina & Lina vs Karim & Yacine 110-5 yesterday");
    const cJSON *book = open_page(family, KARIM, "chats/1/book");
    static const char *const TALLIES[][2] = {
        {"Amina", "3–0"}, {"Lina", "2–1"}, {"Karim", "1–2"}, {"Yacine", "0–3"}};
    for (int i = 0; i < 4; i++) {
        const cJSON *person = item(book, "people", i);
        assert_string_equal(text_of(person, "name"), TALLIES[i][0]);
        assert_string_equal(text_of(person, "tally"), TALLIES[i][1]);
        assert_int_equal(json_flag(person, "you"), i == 2);
        assert_string_equal(text_of(open_page(family, KARIM, json_string(person, "go")), "tally"),
                            TALLIES[i][1]);
    }
    assert_contains(page_text(item(book, "pairs", 0)),
                    "\"first\":0,\"second\":1,\"won\":2,\"lost\":0");
    assert_int_equal(
        cJSON_GetArraySize(json_member(open_page(family, KARIM, "chats/1/history"), "matches")), 3);
    assert_null(json_member(open_page(family, KARIM, "chats/1/book?month=2025"), "people")->child);
}

PAGE_TEST(a_round_that_two_phones_write_at_once_is_written_once_and_reaches_the_chat)
{
    pad_start(family, USUAL_SIDES);
    const cJSON *pad = open_page(family, AMINA, "chats/1/pads/1");
    Phrase poll = phrase("chats/1/pads/1?after=%s", json_string(pad, "version"));
    assert_null(page_request(family, AMINA, poll.text, NULL).json);
    assert_false(json_flag(write_round(family, KARIM, pad, 1, 23).json, "insist"));
    assert_true(json_flag(write_round(family, AMINA, pad, 1, 23).json, "insist"));
    pad = open_page(family, AMINA, poll.text);
    assert_int_equal(json_integer(item(pad, "sides", 1), "score"), 23);
    assert_contains(page_text(write_round(family, AMINA, pad, 1, 23).json), "count it twice");
    family_wait(family, MINUTES(1));
    assert_contains(pad_text(family), "23");

    assert_true(json_flag(write_round(family, AMINA, pad, 0, MAX_ROUND_POINTS + 1).json, "insist"));
    write_round(family, AMINA, pad, 0, 100);
    assert_string_equal(json_string(open_page(family, LINA, "chats/1/pads/1"), "stage"), "over");
    assert_int_equal(book_length(family, GROUP), 1);
}

PAGE_TEST(a_tournament_leads_a_player_to_her_match_and_tells_the_one_who_rests)
{
    pad_start(family, "/tournament 1");
    for (int64_t user = KARIM; user <= GUEST; user++)
        family_press(family, user, GROUP, "Join");
    family_press(family, AMINA, GROUP, "Deal");
    int resting = 0;
    for (int64_t user = AMINA; user <= GUEST; user++) {
        const cJSON *sheet = open_page(family, user, "chats/1/tournaments/1");
        assert_int_equal(cJSON_GetArraySize(json_member(sheet, "schedule")), 5);
        if (family_game_of(family, user)) {
            item(open_page(family, user, json_string(item(sheet, "next", 0), "go")), "hand", 5);
        } else {
            assert_contains(page_text(sheet), "You are resting");
            resting++;
        }
    }
    assert_int_equal(resting, 1);

    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    const char *home = page_text(open_page(family, AMINA, "me"));
    assert_contains(home, "🏆 Standings");
    assert_contains(home, "New tournament");
    pad_type(family, "/tournament");
    assert_contains(page_text(open_page(family, AMINA, "me")), "🏆 Standings");
}

PAGE_TEST(a_puzzle_is_played_out_only_after_her_try_and_shows_no_hand_until_its_end)
{
    pad_gather(family);
    assert_true(json_flag(open_page(family, LINA, "chats/1/puzzle"), "pending"));
    family_wait(family, 0);
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    const cJSON *view = open_page(family, LINA, "chats/1/puzzle");
    assert_int_equal(page_tiles_in(view),
                     puzzle.round.line.played | puzzle.round.hands[SOLVER_SEAT]);
    Move wrong = puzzle_wrong_move(&puzzle);
    Phrase address = phrase("chats/1/puzzle?played=%d-%d", wrong.touching, wrong.open);
    assert_int_equal(page_request(family, LINA, address.text, NULL).status, HTTP_NOT_FOUND);

    page_press(family, LINA, "chats/1", view, phrase("%d-%d", wrong.touching, wrong.open).text);
    for (view = open_page(family, LINA, address.text); !json_member(view, "shown");
         view = open_page(family, LINA, address.text))
        address = phrase("%s,%s", address.text, json_string(item(view, "moves", 0), "tile"));
    assert_contains(page_text(json_member(view, "notes")), "can lose");
    assert_true(g_regex_match_simple("Right|Left", json_string(view, "status"), 0, 0));
    assert_contains(page_text(page_press(family, LINA, "chats/1", view, "The proof").json),
                    "could be these");
    assert_int_equal(page_request(family, KARIM, address.text, NULL).status, HTTP_NOT_FOUND);
    assert_int_equal(page_request(family, LINA, phrase("%s,6-6", address.text).text, NULL).status,
                     HTTP_NOT_FOUND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_table_that_waits_for_her_comes_first_and_the_other_tables_tell_of_it),
        family_test(a_home_has_only_the_groups_that_she_is_still_in),
        family_test(one_chat_s_key_opens_nothing_of_another_s),
        family_test(a_new_game_from_home_is_posted_in_its_group_and_opens_on_the_page),
        family_test(the_phone_s_time_zone_is_offered_only_until_the_group_has_one),
        family_test(the_book_counts_each_person_and_each_pair_as_the_chat_does),
        family_test(a_round_that_two_phones_write_at_once_is_written_once_and_reaches_the_chat),
        family_test(a_tournament_leads_a_player_to_her_match_and_tells_the_one_who_rests),
        family_test(a_puzzle_is_played_out_only_after_her_try_and_shows_no_hand_until_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
