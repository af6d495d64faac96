/* What is typed after /pad is read whole, or asked about. */
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

static const char *question(const Family *family)
{
    return book_page(family, GROUP);
}

static void close_pad(Family *family)
{
    pad_tap(family, AMINA, "Close the pad");
    if (pad_message(family) && pad_count(family, "SELECT count(*) FROM pads WHERE NOT ended_at"))
        book_press(family, AMINA, GROUP, "Yes, close it");
}

FAMILY_TEST(a_round_is_read_however_people_write_it)
{
    static const char *const CASES[][2] = {
        {"Amina & Lina 0, Karim & Yacine 35", "🔵 +35"},
        {"Amina & Lina 23 + 25", "🔴 +48"},
        {"Lina: 23", "🔴 +23"},
        {"Lina 23 points", "🔴 +23"},
        {"23 for Karim", "🔵 +23"},
        {"me 9", "🔴 +9"},
        {"blue +7", "🔵 +7"},
        {"🔵 Karim & Yacine +7", "🔵 +7"},
        {"Yacine - 12", "🔵 +12"},
        {"Amina, Lina 23", "🔴 +23"},
        {"yacine won ١٢", "🔵 +12"},
        {"Karim avec Yacine marquent 30 pts", "🔵 +30"},
        {"Lina23", "🔴 +23"},
    };
    pad_gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        pad_type(family, USUAL_SIDES);
        pad_type(family, phrase("/pad %s", CASES[i][0]).text);
        assert_contains(pad_text(family), phrase("\n\nRound 1: %s\n\n", CASES[i][1]).text);
        close_pad(family);
    }
}

FAMILY_TEST(a_round_that_could_be_either_sides_is_asked_about)
{
    static const char *const LINES[] = {"/pad Lina & Karim 23", "/pad 23", "/pad Lnia 23",
                                        "/pad 🔴 Karim 23"};
    pad_start(family, USUAL_SIDES);
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        pad_type(family, LINES[i]);
        assert_contains(
            question(family),
            "1. A new round\n🔴 Amina & Lina +23\n\n2. A new round\n🔵 Karim & Yacine +23");
        assert_lacks(pad_text(family), "Round 1");
    }
    const Message *asked = family_newest(family, GROUP, POST_MENU);
    assert_contains(family_tap(family, KARIM, asked, "1").text, "for someone else");
    for (int taps = 0; taps < 2; taps++)
        family_tap(family, AMINA, asked, "2");
    assert_contains(pad_text(family), "Karim & Yacine  23\n");
}

FAMILY_TEST(figures_that_may_be_the_totals_are_asked_about)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 23");
    pad_type(family, "/pad Amina 58, Karim 0");
    assert_contains(question(family), "Amina & Lina +58\n\n2. A new round\n🔴 Amina & Lina +35");
    pad_type(family, "/pad Amina & Lina 23, Karim & Yacine 40");
    assert_contains(question(family),
                    "1. A new round\n🔵 Karim & Yacine +40\n\n2. A finished match");
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(a_line_that_cannot_be_obeyed_gets_its_cause_and_writes_nothing)
{
    static const char *const BEFORE[][2] = {
        {"Lina 23", "No score is being kept"},
        {"undo", "No score is being kept"},
        {"Amina & Lina vs Omar", "all pairs or all alone"},
        {"Amina vs", "Something is missing"},
        {"A vs B vs C vs D vs E", "two to four sides"},
        {"A & B & C vs D & E & F", "two to four sides"},
        {"Omar vs omar", "named twice"},
        {"me vs Amina", "named twice"},
        {"Amina vs Omar 0", "target"},
        {"Amina vs Omar -50", "target"},
        {"Amina vs Omar 99999999999999999999999", "target"},
        {"Amina vs Karim 100 please", "lost at “please”"},
        {"Amina vs Karim latin", "is played in pairs"},
        {"Amina & Lina vs Karim & Yacine block", "not played in pairs"},
        {"Amina vs Karim six-love 50", "no target"},
        {"Amina vs Karim 50-50 today", "winners need more"},
        {"Amina vs Karim 2024-04-02", "give each side its points"},
        {"Amina beat Karim 2025-02-30", "no such date"},
        {"Amina beat Karim 2031-01-01", "still to come"},
    };
    static const char *const DURING[][2] = {
        {"Lina", "like this"},
        {"Lina 1000", "up to 999"},
        {"Lina 600 + 600", "up to 999"},
        {"Lina -5", "up to 999"},
        {"Lina 2.5", "lost at"},
        {"Lina 23 * 2", "lost at “*”"},
        {"Samir 5", "Samir is not on the pad"},
        {"round 7 Lina 5", "no such round"},
        {"Karim & Yacine vs Lina & Amina", "on a score pad already"},
    };
    pad_gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(BEFORE); i++)
        assert_contains(pad_reply(family, phrase("/pad %s", BEFORE[i][0]).text), BEFORE[i][1]);
    g_autofree char *letters = g_strnfill(4000, 'a');
    g_autofree char *endless = g_strconcat("/pad ", letters, NULL);
    assert_contains(pad_reply(family, endless), "too long");
    assert_null(pad_message(family));
    assert_int_equal(pad_guests(family) + book_length(family, GROUP), 0);

    pad_type(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 1");
    const char *before = pad_text(family);
    for (size_t i = 0; i < G_N_ELEMENTS(DURING); i++)
        assert_contains(pad_reply(family, phrase("/pad %s", DURING[i][0]).text), DURING[i][1]);
    assert_string_equal(pad_text(family), before);
}

FAMILY_TEST(members_are_found_by_their_names_as_people_type_them)
{
    static const char *const LINES[] = {
        "Amina & M’hamed vs Lina Benali & امينه", "me/mhamed vs @lina_b/أمينة",
        "amina avec M'HAMED contre Benali Lina avec أَمِينَة", "Amina 🌸 M'hamed vs Lina B. + امينة",
        "🔴 Amina 🌸 & M'hamed 🔵 Lina & أمينة"};
    family->names[AMINA] = "Amina 🌸";
    family->names[KARIM] = "M'hamed";
    family->names[YACINE] = "أمينة";
    family->surnames[LINA] = "Benali";
    family->usernames[LINA] = "Lina_B";
    for (int64_t user = AMINA; user <= YACINE; user++)
        family_say(family, user, GROUP, "/help");
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        pad_type(family, phrase("/pad %s", LINES[i]).text);
        assert_contains(pad_text(family), "🔴 Amina 🌸 & M'hamed  0\n🔵 Lina & أمينة  0");
        close_pad(family);
    }
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(arabic_is_read_as_the_pad_itself_prints_it)
{
    static const char *const NAMES[] = {"أمينة", "كريم", "لينا", "وليد"};
    for (int64_t user = AMINA; user <= YACINE; user++) {
        family->names[user] = NAMES[user - AMINA];
        family->languages[user] = "ar";
        family_say(family, user, GROUP, "/help");
    }
    pad_type(family, "/pad أمينة ولينا ضد كريم ووليد");
    pad_type(family, "/pad وليد ٢٣");
    pad_type(family, "/pad امينه ولينا 10 نقاط");
    assert_contains(pad_text(family), "🔴 أمينة ولينا  10\n🔵 كريم ووليد  23");
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(the_target_the_game_and_a_past_match_are_never_part_of_a_name)
{
    static const char *const CASES[][2] = {{"150 points", "to 150\n\n"},
                                           {"first to 150", "to 150\n\n"},
                                           {"all fives", "to 150\nFives in pairs"},
                                           {"en 50 points", "to 50\n\n"}};
    pad_gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        pad_type(family, phrase("/pad Amina & Lina vs Karim & Yacine %s", CASES[i][0]).text);
        assert_contains(pad_text(family), CASES[i][1]);
    }
    assert_contains(
        pad_reply(family, "/pad Amina & Lina vs Karim & Yacine 104-78 2024-04-02"),
        "2 April 2024\nPartners · played in person\n🏆 Amina & Lina  104\n▫️ Karim & Yacine  78");
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(a_past_match_is_asked_about_without_a_sure_date_or_when_it_is_sent_twice)
{
    pad_start(family, "/pad Amina 104 Karim 78");
    assert_contains(question(family), "1. A finished match · 16 March 2026");
    book_press(family, AMINA, GROUP, "2");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "15 March 2026");

    pad_type(family, "/pad 2/4/2024 Amina 55 - 112 Karim");
    assert_contains(question(family), "4 February 2024");
    book_press(family, AMINA, GROUP, "1");
    assert_contains(scene_text(family, GROUP, POST_NOTE),
                    "2 April 2024\nDraw for points · played in person\n🏆 Karim  112");

    pad_type(family, "/pad Amina 55 Karim 112 on 2 April 2024");
    assert_contains(question(family), "is this what you mean?");
    assert_int_equal(book_length(family, GROUP), 2);
    book_press(family, AMINA, GROUP, "Yes");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(a_surname_that_is_a_game_is_asked_about)
{
    pad_start(family, "/pad Amina vs Joe Block");
    assert_contains(question(family),
                    "🔵 Joe Block\n\n2. A new pad · Block · to 100\n🔴 Amina\n🔵 Joe\n");
    book_press(family, AMINA, GROUP, "1/New guest");
    assert_contains(pad_text(family), "to 100\n\n🔴 Amina  0\n🔵 Joe Block (guest)  0");
}

FAMILY_TEST(namesakes_are_asked_about_unless_an_initial_or_the_pad_tells_them_apart)
{
    family->names[YACINE] = "Karim";
    family->surnames[KARIM] = "Benali";
    family->surnames[YACINE] = "Haddad";
    for (int64_t user = AMINA; user <= YACINE; user++)
        family_say(family, user, GROUP, "/help");
    family_say(family, YACINE, GROUP, "/pad Karim vs Amina");
    assert_contains(question(family), "Who is Karim?");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "New guest"));
    book_press(family, YACINE, GROUP, "Karim H.");
    pad_type(family, "/pad Karim 5");
    assert_contains(pad_text(family), "🔴 Karim H.  5");
    close_pad(family);

    pad_type(family, "/pad Karim B vs Karim H.");
    pad_type(family, "/pad Karim 5");
    assert_contains(question(family), "which do you mean?");
    pad_type(family, "/pad karim h 5");
    assert_contains(pad_text(family), "🔴 Karim B.  0\n🔵 Karim H.  5");
    assert_null(family_newest(family, GROUP, POST_MENU)
                    ? message_button(family_newest(family, GROUP, POST_MENU), "Cancel")
                    : NULL);
}

FAMILY_TEST(an_unknown_name_is_offered_the_likely_member_and_then_serves_for_the_rounds)
{
    pad_start(family, "/pad أمينة & Lina vs Karim & Yassine");
    assert_null(pad_message(family));
    book_press(family, AMINA, GROUP, "Amina/Yacine");
    pad_type(family, "/pad Yassine 5");
    pad_type(family, "/pad امينه 7");
    assert_contains(pad_text(family), "🔴 Amina & Lina  7\n🔵 Karim & Yacine  5");
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(whoever_is_named_may_answer_for_themselves_and_a_nickname_is_picked_from_everyone)
{
    pad_start(family, "/pad Mamie vs Tonton");
    const Message *asked = family_newest(family, GROUP, POST_MENU);
    assert_contains(family_tap(family, OMAR, asked, "New guest").text, "for someone else");
    book_press(family, AMINA, GROUP, "Someone else here/Lina");
    assert_contains(family_tap(family, LINA, asked, "I am").text, "in that line already");
    family_tap(family, OMAR, asked, "I am");
    assert_contains(pad_text(family), "🔴 Lina  0\n🔵 Omar  0");
    assert_true(asked->deleted);
}

FAMILY_TEST(a_relative_from_the_senders_other_group_is_offered_by_name)
{
    family_say(family, OMAR, OTHER_GROUP, "/help");
    pad_start(family, "/pad Amina vs Omar");
    assert_lacks(question(family), "another group");
    family_say(family, AMINA, OTHER_GROUP, "/help");
    pad_type(family, "/pad Amina vs Omar");
    assert_contains(question(family), "I know Omar from another group");
    book_press(family, AMINA, GROUP, "Omar");
    pad_type(family, "/pad Omar 100");
    family_say(family, OMAR, GROUP, "/score");
    assert_contains(book_page(family, GROUP), "\nOmar  1–0");
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(two_tables_keep_two_pads_and_a_line_goes_to_the_one_it_names)
{
    pad_start(family, "/pad Amina vs Karim");
    const Message *first = pad_message(family);
    pad_type(family, "/pad Lina vs Yacine");
    pad_type(family, "/pad Yacine 5");
    assert_contains(pad_text(family), "Lina  0\n🔵 Yacine  5");
    family_tap(family, KARIM, first, "🔵");
    family_tap(family, KARIM, first, "7");
    family_tap(family, KARIM, first, "Add");
    assert_contains(message_text(first), "Karim  7");

    pad_type(family, "/pad void");
    assert_contains(
        question(family),
        "On the pad with 🔴 Amina\n\n2. A new round\nVoid round\nOn the pad with 🔴 Lina");
    Event reply = family_event(family, EVENT_TEXT, AMINA, GROUP);
    reply.text = "/pad void";
    reply.reply_to = first->id;
    family_send(family, reply);
    assert_contains(pad_text(family), "Karim  7\n\nRound 1: 🔵 +7\nRound 2 is void");

    family_say(family, LINA, GROUP, "/pad undo");
    assert_contains(question(family), "2. Take this round off\n🔵 Yacine +5");
    pad_type(family, "/pad undo");
    assert_contains(pad_text(family), "Amina took a round off the pad:\nVoid round");
    pad_type(family, "/pad");
    book_press(family, AMINA, GROUP, "2");
    assert_contains(pad_text(family), "Yacine  5");
}

FAMILY_TEST(a_seventh_pad_is_refused_with_the_limit)
{
    for (int i = 0; i < 7; i++)
        pad_type_with_guests(family, AMINA, GROUP,
                             phrase("/pad Ali%c vs Zed%c", 'a' + i, 'a' + i).text);
    assert_contains(book_press(family, AMINA, GROUP, "New guest").text,
                    "room here for 6 score pads");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pads"), 6);
}

FAMILY_TEST(an_edit_mends_a_line_that_was_asked_about_but_not_one_that_was_answered)
{
    pad_start(family, USUAL_SIDES);
    for (int answered = 0; answered < 2; answered++) {
        Event line = family_event(family, EVENT_TEXT, AMINA, GROUP);
        line.text = "/pad Lnia 20";
        line.message_id = family->messages->len + 1;
        family_send(family, line);
        if (answered)
            book_press(family, AMINA, GROUP, "1");
        line.text = "/pad Lina 20";
        line.is_edit = true;
        family_send(family, line);
        assert_contains(pad_text(family), answered ? "Lina  40\n" : "Lina  20\n");
        assert_null(family_newest(family, GROUP, POST_MENU));
    }
}

FAMILY_TEST(a_slip_in_a_round_s_number_does_not_reach_into_the_match_before)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 20");
    pad_type(family, "/pad Karim 30");
    pad_type(family, "/pad Lina 90");
    pad_tap(family, AMINA, "Play again");
    pad_type(family, "/pad undo");
    assert_contains(question(family), "In the match that is over");
    pad_type(family, "/pad Karim 7");
    pad_type(family, "/pad round 3 Karim 15");
    assert_contains(question(family), "In the match that is over");
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(a_relative_who_turns_up_during_the_questions_loses_no_answer)
{
    family_say(family, AMINA, GROUP, "/pad Amina & Mamie vs Karim & Helene");
    family_press(family, LINA, GROUP, "I am");
    assert_contains(family_press(family, KARIM, GROUP, "I am").text, "Saved");
    assert_contains(question(family), "Who is Helene?");
    assert_contains(family_press(family, AMINA, GROUP, "I am Helene").text, "in that line already");
    family_press(family, AMINA, GROUP, "New guest");
    assert_contains(pad_text(family), "Amina & Lina");
    assert_contains(pad_text(family), "Karim & Helene");
    assert_int_equal(pad_guests(family), 1);
}

FAMILY_TEST(one_round_that_two_people_type_is_asked_about)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 10");
    family_say(family, LINA, GROUP, "/pad Lina 10");
    assert_contains(question(family), "count it twice");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pad_rounds"), 1);
    family_press(family, LINA, GROUP, "Yes");
    assert_int_equal(pad_count(family, "SELECT count(*) FROM pad_rounds"), 2);
}

FAMILY_TEST(a_round_that_comes_too_early_is_told_what_is_missing)
{
    family_say(family, AMINA, GROUP, "/pad Amina vs Mamie");
    assert_contains(pad_reply(family, "/pad Amina 10"), "answer my question");
    family_press(family, AMINA, GROUP, "New guest");
    assert_contains(pad_reply(family, "/stop"), "close its pad");
    pad_type(family, "/pad Amina 100");
    pad_tap(family, AMINA, "stay");
    assert_contains(pad_reply(family, "/pad Amina 10"), "tap Start");
}

FAMILY_TEST(the_group_is_told_when_someone_else_changes_the_next_pad)
{
    pad_start(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 100");
    const Message *ended = pad_message(family);
    family_tap(family, AMINA, ended, "Play again");
    family_tap(family, LINA, ended, "Play again");
    assert_null(family_newest(family, GROUP, POST_NOTE));
    family_tap(family, KARIM, ended, "Mix");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "Karim changed who plays");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_round_is_read_however_people_write_it),
        family_test(a_round_that_could_be_either_sides_is_asked_about),
        family_test(figures_that_may_be_the_totals_are_asked_about),
        family_test(a_line_that_cannot_be_obeyed_gets_its_cause_and_writes_nothing),
        family_test(members_are_found_by_their_names_as_people_type_them),
        family_test(arabic_is_read_as_the_pad_itself_prints_it),
        family_test(the_target_the_game_and_a_past_match_are_never_part_of_a_name),
        family_test(a_past_match_is_asked_about_without_a_sure_date_or_when_it_is_sent_twice),
        family_test(a_surname_that_is_a_game_is_asked_about),
        family_test(namesakes_are_asked_about_unless_an_initial_or_the_pad_tells_them_apart),
        family_test(an_unknown_name_is_offered_the_likely_member_and_then_serves_for_the_rounds),
        family_test(
            whoever_is_named_may_answer_for_themselves_and_a_nickname_is_picked_from_everyone),
        family_test(a_relative_from_the_senders_other_group_is_offered_by_name),
        family_test(two_tables_keep_two_pads_and_a_line_goes_to_the_one_it_names),
        family_test(a_seventh_pad_is_refused_with_the_limit),
        family_test(an_edit_mends_a_line_that_was_asked_about_but_not_one_that_was_answered),
        family_test(a_slip_in_a_round_s_number_does_not_reach_into_the_match_before),
        family_test(a_relative_who_turns_up_during_the_questions_loses_no_answer),
        family_test(one_round_that_two_people_type_is_asked_about),
        family_test(a_round_that_comes_too_early_is_told_what_is_missing),
        family_test(the_group_is_told_when_someone_else_changes_the_next_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
