/* The two export formats. tests/integration/test_export.py runs the command itself. */
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "bot/export/export.h"
#include "core/record.h"
#include "tests/support/book_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"

#define CSV_HEADER                                                                                 \
    "\ufeffmatch,ended_at,book,source,target,side,result,score,rounds_won,"                        \
    "player1_id,player1,player2_id,player2,"                                                       \
    "conceded,moves_taken_back,tournament,fixture,player1_guest,player2_guest,date\r\n"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

static const char *exported(Family *family, ExportFormat format)
{
    Chat chat;
    assert_true(chats_find(family->bot.db, GROUP, &chat));
    char *bytes = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&bytes, &length);
    export_write(family->bot.db, &chat, format, out);
    fclose(out);
    const char *text = readable(bytes);
    free(bytes);
    return text;
}

static const cJSON *field(const cJSON *object, const char *name)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(object, name);
    assert_non_null(value);
    return value;
}

static Side side_in(const cJSON *object)
{
    const cJSON *winner = field(object, "winner");
    return cJSON_IsNull(winner) ? NO_SIDE : winner->valueint;
}

static void check_by_replaying(const cJSON *object)
{
    Match match =
        book_match(field(object, "rules")->valuestring, cJSON_GetArraySize(field(object, "seats")));
    int rounds_won[MAX_SIDES] = {0};
    for (const cJSON *each = field(object, "rounds")->child; each; each = each->next) {
        Round round;
        assert_int_equal(record_replay(field(each, "record")->valuestring, &match.rules, &round),
                         REPLAY_OK);
        assert_int_equal(side_in(each), round.outcome.side);
        assert_int_equal(field(each, "points")->valueint, round.outcome.points);
        assert_int_equal(g_str_equal(field(each, "ending")->valuestring, "out"),
                         round.outcome.ending == ENDING_OUT);
        rounds_won[MAX(round.outcome.side, 0)] += round.outcome.side != NO_SIDE;
        match_score(&match, round.outcome);
    }
    assert_true(match.over);
    assert_int_equal(side_in(object), match.winner);
    assert_int_equal(cJSON_GetArraySize(field(object, "sides")), match_sides(&match));
    for (Side i = 0; i < match_sides(&match); i++) {
        const cJSON *side = cJSON_GetArrayItem(field(object, "sides"), i);
        assert_int_equal(field(side, "score")->valueint, match.score[i]);
        assert_int_equal(field(side, "rounds_won")->valueint, rounds_won[i]);
    }
}

FAMILY_TEST(each_json_line_replays_to_its_own_result_oldest_first)
{
    static const struct {
        const char *rules;
        int seats;
        const char *book;
    } VARIANTS[] = {
        {"100", 4, "partnership"},   {"latin", 4, "latin"}, {"all-pips", 4, "all-pips"},
        {"six-love", 4, "six-love"}, {"draw", 3, "draw"},   {"draw 60", 2, "draw-to-points"},
    };
    enum { KINDS = G_N_ELEMENTS(VARIANTS), MATCHES = 5 * KINDS };
    for (int i = 0; i < MATCHES; i++)
        book_add(family, GROUP, VARIANTS[i % KINDS].rules, VARIANTS[i % KINDS].seats);
    g_auto(GStrv) lines = g_strsplit(exported(family, EXPORT_JSON_LINES), "\n", -1);
    assert_int_equal(g_strv_length(lines), MATCHES + 1);
    for (int i = 0; i < MATCHES; i++) {
        g_autoptr(cJSON) object = cJSON_Parse(lines[i]);
        assert_string_equal(field(object, "book")->valuestring, VARIANTS[i % KINDS].book);
        assert_string_equal(field(object, "source")->valuestring, "bot");
        check_by_replaying(object);
    }
}

FAMILY_TEST(a_match_played_in_person_has_its_sides_and_no_rounds)
{
    book_member(family, GROUP, AMINA);
    book_member(family, GROUP, KARIM);
    book_write_down(family, LINA, GROUP, "Karim/Guest/Lina/Amina/5/0/Next/5/Today");
    assert_string_equal(
        exported(family, EXPORT_JSON_LINES),
        "{\"id\":1,\"ended_at\":\"2026-03-16T12:00:00Z\",\"date\":\"2026-03-16\",\"book\":\"partnership\","
        "\"source\":\"table\",\"winner\":0,\"sides\":["
        "{\"players\":[{\"id\":2,\"name\":\"Karim\"},{\"id\":-1,\"name\":\"Guest\"}],"
        "\"score\":50,\"rounds_won\":null},"
        "{\"players\":[{\"id\":1,\"name\":\"Amina\"},{\"id\":3,\"name\":\"Lina\"}],"
        "\"score\":5,\"rounds_won\":null}]}\n");
    assert_string_equal(
        exported(family, EXPORT_CSV), CSV_HEADER
        "1,2026-03-16T12:00:00Z,partnership,table,,0,won,50,,2,\"Karim\",-1,\"Guest\",,,,,0,0,2026-03-16\r\n"
        "1,2026-03-16T12:00:00Z,partnership,table,,1,lost,5,,1,\"Amina\",3,\"Lina\",,,,,0,0,2026-03-16\r\n");
}

FAMILY_TEST(a_pad_has_its_target_its_rounds_and_its_named_guests)
{
    static const char *const TYPED[] = {"/guest -Omar", "/pad Amina vs Omar vs Guest vs Nadia 50",
                                        "/pad Nadia 7", "/pad void", "/pad Omar 51"};
    family->bot.now -= SECONDS(10 * G_N_ELEMENTS(TYPED));
    for (size_t i = 0; i < G_N_ELEMENTS(TYPED); i++)
        pad_type_with_guests(family, AMINA, GROUP, TYPED[i]);
    assert_string_equal(
        exported(family, EXPORT_JSON_LINES),
        "{\"id\":1,\"ended_at\":\"2026-03-16T12:00:00Z\",\"date\":\"2026-03-16\",\"book\":\"draw-to-points\","
        "\"source\":\"table\",\"winner\":1,\"sides\":["
        "{\"players\":[{\"id\":1,\"name\":\"Amina\"}],\"score\":0,\"rounds_won\":0},"
        "{\"players\":[{\"id\":2,\"name\":\"-Omar\",\"guest\":true}],\"score\":51,\"rounds_won\":1},"
        "{\"players\":[{\"id\":-1,\"name\":\"Guest\"}],\"score\":0,\"rounds_won\":0},"
        "{\"players\":[{\"id\":3,\"name\":\"Nadia\",\"guest\":true}],\"score\":7,\"rounds_won\":1}],"
        "\"target\":50,\"rounds\":[{\"ending\":\"won\",\"winner\":3,\"points\":7},"
        "{\"ending\":\"void\",\"winner\":null,\"points\":0},"
        "{\"ending\":\"won\",\"winner\":1,\"points\":51}]}\n");
    assert_string_equal(
        exported(family, EXPORT_CSV), CSV_HEADER
        "1,2026-03-16T12:00:00Z,draw-to-points,table,50,0,lost,0,0,1,\"Amina\",,,,,,,0,,2026-03-16\r\n"
        "1,2026-03-16T12:00:00Z,draw-to-points,table,50,1,won,51,1,2,\"'-Omar\",,,,,,,1,,2026-03-16\r\n"
        "1,2026-03-16T12:00:00Z,draw-to-points,table,50,2,lost,0,0,-1,\"Guest\",,,,,,,0,,2026-03-16\r\n"
        "1,2026-03-16T12:00:00Z,draw-to-points,table,50,3,lost,7,1,3,\"Nadia\",,,,,,,1,,2026-03-16\r\n");
}

FAMILY_TEST(a_match_says_whether_it_was_conceded_and_how_many_moves_were_taken_back)
{
    book_add(family, GROUP, "100", 4);
    assert_contains(exported(family, EXPORT_JSON_LINES),
                    "\"conceded\":false,\"moves_taken_back\":0,\"seats\"");
    scene_start(family, 1, AMINA_TO_PLAY);
    for (int i = 0; i < 2; i++) {
        scene_tap(family, AMINA, "[6|0]");
        family_say(family, AMINA, GROUP, "/undo");
    }
    book_press(family, AMINA, GROUP, "More/This match/Concede/Yes, concede");
    assert_contains(exported(family, EXPORT_JSON_LINES),
                    "\"conceded\":true,\"moves_taken_back\":2,");
    assert_contains(exported(family, EXPORT_CSV), "\"Robot\",1,2,,,0,0,2026-03-16\r\n");
}

FAMILY_TEST(a_tournaments_matches_name_it_and_their_place_in_it)
{
    family_say(family, AMINA, GROUP, "/tournament 1");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    family_say(family, AMINA, GROUP, "/deal");
    for (int minute = 0; minute < 30; minute++) {
        family_finish_match(family, GROUP);
        family_wait(family, MINUTES(1));
    }
    for (int fixture = 1; fixture <= 3; fixture++) {
        assert_contains(exported(family, EXPORT_JSON_LINES),
                        phrase("\"tournament\":1,\"fixture\":%d,", fixture).text);
        assert_contains(exported(family, EXPORT_CSV),
                        phrase("\",0,0,1,%d,0,0,2026-03-16\r\n", fixture).text);
    }
}

FAMILY_TEST(a_match_that_was_given_an_earlier_date_comes_earlier)
{
    book_add(family, GROUP, "100", 4);
    book_write_down(family, LINA, GROUP,
                    "Amina/Lina/Karim/Yacine/Next/Today/Correct it/Change the date/3");
    assert_true(g_str_has_prefix(exported(family, EXPORT_JSON_LINES),
                                 "{\"id\":2,\"ended_at\":\"2026-03-03T12:00:00Z\""));
}

FAMILY_TEST(a_draw_game_that_nobody_won_is_undecided_in_csv)
{
    while (book_add_among(family, GROUP, "draw", 2, (int64_t[]){AMINA, 0}).match.winner != NO_SIDE)
        continue;
    assert_contains(exported(family, EXPORT_CSV),
                    ",draw,bot,1,0,undecided,0,0,1,\"Amina\",,,0,0,,,0,,2026-03-16\r\n");
    assert_contains(exported(family, EXPORT_CSV),
                    ",draw,bot,1,1,undecided,0,0,0,\"Robot\",,,0,0,,,0,,2026-03-16\r\n");
}

FAMILY_TEST(a_name_stays_text_in_both_formats)
{
    static const char *const NAMES[][2] = {
        {"=1+1", "'=1+1"},     {"+33 6", "'+33 6"},
        {"-2", "'-2"},         {"@SUM(A1)", "'@SUM(A1)"},
        {"007", "'007"},       {"\t=1", "'\t=1"},
        {"＝1+1", "'＝1+1"},   {"a\",=1,\"", "a\"\",=1,\"\""},
        {"a;=1+1", "a;'=1+1"}, {"a;\"=1\"", "a;'\"\"=1\"\""},
        {"أمينة", "أمينة"},    {"%s\\n", "'%s\\n"},
    };
    book_add(family, GROUP, "draw", 2);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        family->names[AMINA] = NAMES[i][0];
        book_member(family, GROUP, AMINA);
        assert_contains(exported(family, EXPORT_CSV),
                        phrase(",1,\"%s\",,,0,0,,,0,,2026-03-16\r\n", NAMES[i][1]).text);
        g_autoptr(cJSON) object = cJSON_Parse(exported(family, EXPORT_JSON_LINES));
        assert_string_equal(field(field(object, "seats")->child, "name")->valuestring, NAMES[i][0]);
    }
}

FAMILY_TEST(points_that_nobody_remembered_are_left_empty)
{
    pad_start(family, "/pad Amina beat Karim yesterday");
    assert_contains(exported(family, EXPORT_JSON_LINES),
                    "\"Amina\"}],\"score\":null,\"rounds_won\":null}");
    assert_contains(exported(family, EXPORT_CSV), ",table,,0,won,,,1,\"Amina\"");
    assert_contains(exported(family, EXPORT_CSV), ",table,,1,lost,,,2,\"Karim\"");
}

FAMILY_TEST(names_are_the_real_ones_though_the_chat_shows_look_alikes)
{
    family->names[AMINA] = "mama.dz";
    family->names[KARIM] = "Ana/Eva [the twins of Oran]";
    family_say(family, KARIM, GROUP, "/help");
    pad_type(family, "/pad mama.dz beat Ana/Eva [the twins of Oran] today");
    assert_contains(book_score(family, GROUP), "mama․dz  1–0\nAna∕Eva (the twins …");
    for (ExportFormat format = EXPORT_JSON_LINES; format <= EXPORT_SEMICOLON_CSV; format++) {
        assert_contains(exported(family, format), "\"mama.dz\"");
        assert_contains(exported(family, format), "\"Ana/Eva [the twins of Oran]\"");
    }
}

FAMILY_TEST(a_french_spreadsheet_gets_semicolons_and_the_familys_own_date)
{
    family->names[KARIM] = "a,=1";
    pad_gather(family);
    book_tap(family, AMINA, GROUP,
             action_with_word(ACTION(VERB_ZONE, .scope = SCOPE_GROUP), "America/Toronto"));
    scene_wait_until(family, "2026-03-17T02:50");
    book_write_down(family, AMINA, GROUP,
                    "another game/Next page/Block/Amina/a,=1/Next/1/0/4/7/8/Today");
    assert_contains(
        exported(family, EXPORT_SEMICOLON_CSV),
        ";player2_guest;date\r\n"
        "1;2026-03-17T02:50:00Z;block;table;;0;won;104;;1;\"Amina\";;;;;;;0;;2026-03-16\r\n"
        "1;2026-03-17T02:50:00Z;block;table;;1;lost;78;;2;\"a,'=1\";;;;;;;0;;2026-03-16\r\n");
}

FAMILY_TEST(only_this_groups_finished_matches_are_written)
{
    book_add(family, GROUP, "100", 4);
    const char *json = exported(family, EXPORT_JSON_LINES);
    const char *csv = exported(family, EXPORT_CSV);
    book_add(family, OTHER_GROUP, "100", 4);
    family_start(family, GROUP, "500", 4);
    family_say(family, AMINA, GROUP, "/stop");
    family_press(family, AMINA, GROUP, "Yes");
    family_start(family, GROUP, "500", 4);
    family_finish_round(family, GROUP);
    assert_string_equal(exported(family, EXPORT_JSON_LINES), json);
    assert_string_equal(exported(family, EXPORT_CSV), csv);
}

FAMILY_TEST(someone_anonymous_is_a_number)
{
    book_add(family, GROUP, "100", 4);
    family_say(family, KARIM, GROUP, "/settings");
    book_press(family, KARIM, GROUP, "Privacy/Make me anonymous/Yes");
    for (ExportFormat format = EXPORT_JSON_LINES; format <= EXPORT_CSV; format++) {
        assert_contains(exported(family, format), "\"Player 2\"");
        assert_lacks(exported(family, format), "Karim");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(each_json_line_replays_to_its_own_result_oldest_first),
        family_test(a_match_played_in_person_has_its_sides_and_no_rounds),
        family_test(a_pad_has_its_target_its_rounds_and_its_named_guests),
        family_test(a_match_says_whether_it_was_conceded_and_how_many_moves_were_taken_back),
        family_test(a_tournaments_matches_name_it_and_their_place_in_it),
        family_test(a_match_that_was_given_an_earlier_date_comes_earlier),
        family_test(a_draw_game_that_nobody_won_is_undecided_in_csv),
        family_test(a_name_stays_text_in_both_formats),
        family_test(points_that_nobody_remembered_are_left_empty),
        family_test(names_are_the_real_ones_though_the_chat_shows_look_alikes),
        family_test(a_french_spreadsheet_gets_semicolons_and_the_familys_own_date),
        family_test(only_this_groups_finished_matches_are_written),
        family_test(someone_anonymous_is_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
