#include <string.h>

#include "bot/web/query.h"
#include "tests/support/test.h"

static Query query;

static HttpStatus get(const char *target)
{
    return query_read(&(HttpRequest){"GET", target, "", 0}, &query);
}

static HttpStatus post(const char *target, const char *body)
{
    return query_read(&(HttpRequest){"POST", target, body, strlen(body)}, &query);
}

TEST(a_view_waits_only_when_it_names_a_version)
{
    assert_int_equal(get("/api/tables/9223372036854775807"), HTTP_OK);
    assert_true(query.kind == QUERY_VIEW && query.key == INT64_MAX);
    assert_false(query.waits || query.attention != ATTENTION_HERE);
    assert_int_equal(get("/api/tables/12?away=1&after=a%62c&unknown=1"), HTTP_OK);
    assert_true(query.waits && query.attention == ATTENTION_LOST);
    assert_string_equal(query.after, "abc");
    assert_int_equal(get("/api/tables/12/rounds/3"), HTTP_OK);
    assert_true(query.kind == QUERY_ROUND && query.key == 12 && query.number == 3);
}

TEST(the_room_for_the_line_is_kept_within_bounds)
{
    assert_int_equal(get("/api/tables/1?width=390&height=400"), HTTP_OK);
    assert_true(query.felt.width == 390 && query.felt.height == 400);
    assert_int_equal(get("/api/tables/1?width=0&height=20000"), HTTP_OK);
    assert_true(query.felt.width == 100 && query.felt.height == 2000);
    assert_int_equal(get("/api/tables/1?width=-1"), HTTP_MALFORMED);
    assert_int_equal(get("/api/tables/1?height=wide"), HTTP_MALFORMED);
    assert_int_equal(get("/api/tables/1?after=%zz"), HTTP_MALFORMED);
}

TEST(any_other_path_is_not_found)
{
    static const char *const paths[] = {"",
                                        "?after=1",
                                        "/",
                                        "0",
                                        "-1",
                                        "+1",
                                        "1x",
                                        "%31",
                                        "9223372036854775808",
                                        "1/",
                                        "1/move",
                                        "1/moves/2",
                                        "1/rounds",
                                        "1/rounds/0",
                                        "1/rounds/4294967297",
                                        "1/rounds/1/2",
                                        "../1"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *target = g_strconcat(QUERY_PREFIX "tables/", paths[i], NULL);
        assert_int_equal(get(target), HTTP_NOT_FOUND);
    }
    assert_int_equal(get("/api"), HTTP_NOT_FOUND);
}

TEST(a_persons_home_and_a_chats_book_have_routes_of_their_own)
{
    assert_int_equal(get("/api/me?zone=Africa%2FAlgiers"), HTTP_OK);
    assert_true(query.subject == SUBJECT_ME && query.kind == QUERY_HOME);
    assert_string_equal(query.zone, "Africa/Algiers");
    assert_int_equal(get("/api/chats/4/history?game=1&season=2&person=3&page=5"), HTTP_OK);
    assert_true(query.subject == SUBJECT_CHAT && query.key == 4 && query.filter.book == 1);
    assert_true(query.filter.season == 2 && query.filter.member == 3 && query.filter.slice == 5);
    assert_int_equal(get("/api/chats/0/pads/7"), HTTP_OK);
    assert_true(query.kind == QUERY_PAD && query.key == OWN_CHAT && query.number == 7);
    assert_int_equal(get("/api/chats/4/book?month=-1"), HTTP_MALFORMED);
    assert_int_equal(get("/api/chats/4/puzzle?date=20270101&played=6-2%2C4-1"), HTTP_OK);
    assert_true(query.filter.date == 20270101 && query.played.count == 2 &&
                query.played.moves[1].open == 1);
    assert_int_equal(get("/api/chats/4/puzzle?played=6-2,7-1"), HTTP_MALFORMED);
    assert_int_equal(get("/api/chats/4/puzzle?played=0-0,0-0,0-0,0-0,0-0,0-0,0-0,0-0"),
                     HTTP_MALFORMED);
    assert_int_equal(get("/api/chats/4"), HTTP_NOT_FOUND);
    assert_int_equal(get("/api/me/4"), HTTP_NOT_FOUND);
    assert_int_equal(get("/api/chats/4/actions"), HTTP_WRONG_METHOD);
    assert_int_equal(post("/api/chats/4/book", "{}"), HTTP_WRONG_METHOD);
}

TEST(only_a_post_can_change_a_table)
{
    assert_int_equal(get("/api/tables/1/moves"), HTTP_WRONG_METHOD);
    assert_int_equal(get("/api/tables/1/actions"), HTTP_WRONG_METHOD);
    assert_int_equal(get("/api/tables/1/reactions"), HTTP_WRONG_METHOD);
    assert_int_equal(post("/api/tables/1", "{}"), HTTP_WRONG_METHOD);
}

TEST(a_move_is_two_whole_numbers)
{
    assert_int_equal(post("/api/tables/1/moves", "{\"move\": 0, \"position\": 101}"), HTTP_OK);
    assert_true(query.kind == QUERY_MOVE && query.position == 101 && query.move == 0);
    static const char *const moves[] = {"-1",  "0.5",  "\"3\"",      "null", "true",
                                        "[3]", "1e99", "4294967299", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        g_autofree char *body = g_strdup_printf("{\"position\": 101, \"move\": %s}", moves[i]);
        assert_int_equal(post("/api/tables/1/moves", body), HTTP_MALFORMED);
    }
    assert_int_equal(post("/api/tables/1/moves", "{\"move\": 3}"), HTTP_MALFORMED);
    assert_int_equal(post("/api/tables/1/moves", "[101, 3]"), HTTP_MALFORMED);
    assert_int_equal(post("/api/tables/1/moves", ""), HTTP_MALFORMED);
}

TEST(an_action_is_a_buttons_data_and_a_reaction_a_name)
{
    assert_int_equal(post("/api/tables/1/actions", "{\"action\":\"sit 1 3\",\"from\":\"?rules\"}"),
                     HTTP_OK);
    assert_true(query.action.verb == VERB_SIT && query.action.seat == 3);
    assert_int_equal(query.from.verb, PAGE_RULES);
    assert_int_equal(post("/api/tables/1/actions", "{\"action\":\"dance\"}"), HTTP_MALFORMED);
    assert_int_equal(post("/api/tables/1/reactions", "{\"reaction\":\"laugh\"}"), HTTP_OK);
    assert_string_equal(query.reaction, "laugh");
    assert_int_equal(post("/api/tables/1/reactions", "{\"reaction\":7}"), HTTP_MALFORMED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_waits_only_when_it_names_a_version),
        cmocka_unit_test(the_room_for_the_line_is_kept_within_bounds),
        cmocka_unit_test(any_other_path_is_not_found),
        cmocka_unit_test(a_persons_home_and_a_chats_book_have_routes_of_their_own),
        cmocka_unit_test(only_a_post_can_change_a_table),
        cmocka_unit_test(a_move_is_two_whole_numbers),
        cmocka_unit_test(an_action_is_a_buttons_data_and_a_reaction_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
