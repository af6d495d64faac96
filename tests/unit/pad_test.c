/* Keeping the score of a real table on the pad. */
#include "storage/sql.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

#define USUAL_SIDES "/pad Amina & Lina vs Karim & Yacine 100"
#define SUPERGROUP (-1004001)

static void gather(Family *family)
{
    family->names[GUEST] = "Samir";
    for (int64_t user = AMINA; user < USER_LIMIT; user++)
        book_member(family, GROUP, user);
}

/* Takes a few seconds, as a person does, so that nobody is told to slow down. */
static void type(Family *family, const char *text)
{
    family_wait(family, SECONDS(10));
    family_say(family, AMINA, GROUP, text);
}

static const char *reply_to(Family *family, const char *text)
{
    family_wait(family, SECONDS(10));
    return scene_ask(family, AMINA, GROUP, text);
}

static void start(Family *family, const char *command)
{
    gather(family);
    type(family, command);
}

static Message *sheet(const Family *family)
{
    return family_newest(family, GROUP, POST_SHEET);
}

static const char *pad(const Family *family)
{
    return message_text(sheet(family));
}

/* Prefers the button with exactly these words, since "Start" is also in "Start again". */
static Answer tap_one(Family *family, int64_t user, const char *label)
{
    const GArray *buttons = sheet(family)->screen.buttons;
    for (guint i = 0; i < buttons->len; i++) {
        const Button *button = &g_array_index(buttons, Button, i);
        if (g_str_equal(readable(button->label), label))
            return family_tap_data(family, user, sheet(family), button->action.text);
    }
    return family_tap(family, user, sheet(family), label);
}

static Answer tap(Family *family, int64_t user, const char *labels)
{
    Answer answer = {0};
    g_auto(GStrv) each = g_strsplit(labels, "/", -1);
    for (char **label = each; *label; label++) {
        family_wait(family, SECONDS(1));
        answer = tap_one(family, user, *label);
    }
    return answer;
}

static void end_outage(Family *family)
{
    family->outage = false;
    family_wait(family, 0);
}

static const char *page(Family *family, const char *labels)
{
    family_wait(family, SECONDS(30));
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, labels);
    return book_page(family, GROUP);
}

static int64_t count(Family *family, const char *query)
{
    return sql_integer(family->bot.db, query, NULL);
}

static int64_t guests(Family *family)
{
    return count(family, "SELECT count(*) FROM people WHERE user_id = 0 AND app_name <> ''");
}

FAMILY_TEST(a_whole_match_is_kept_by_taps)
{
    gather(family);
    book_score(family, GROUP);
    book_press(family, LINA, GROUP, "Score pad");
    assert_contains(pad(family), "Tap two partners");
    assert_contains(tap(family, LINA, "Amina/Lina/Karim/Start").text, "First choose everyone");
    assert_contains(tap(family, LINA, "Karim").text, "Already chosen");
    tap(family, KARIM, "Yacine/50/Start");
    assert_contains(tap(family, LINA, "🔵/2/3/Add").text, "✓ 🔵 Karim & Yacine +23");
    assert_string_equal(pad(family),
                        "Score pad · to 50\n\n"
                        "🔴 Amina & Lina  0\n🔵 Karim & Yacine  23\n\n"
                        "Round 1: 🔵 +23\n\n"
                        "After each round, tap who won it, then the points, then Add.");
    tap(family, GUEST, "Void round/🔴/5/1/Add");
    assert_string_equal(pad(family), "Score pad · to 50\n\n"
                                     "🔴 Amina & Lina  51 🏆\n🔵 Karim & Yacine  23\n\n"
                                     "Round 1: 🔵 +23\nRound 2 is void\nRound 3: 🔴 +51\n\n"
                                     "🏆 The match goes to 🔴 Amina & Lina!\n"
                                     "It is in the score book.\n\n"
                                     "💪 A comeback, from 23 points behind!");
    assert_int_equal(scene_count(family, GROUP, POST_SHEET), 1);
    assert_contains(book_score(family, GROUP), "Amina & Lina  1–0");
}

FAMILY_TEST(digits_are_echoed_and_mended_without_a_message)
{
    start(family, USUAL_SIDES);
    int sends = family->sends;
    assert_contains(tap(family, LINA, "7").text, "First tap the side");
    assert_contains(tap(family, LINA, "🔴/Add").text, "tap the points, then Add");
    assert_contains(tap(family, LINA, "1/2/3/4").text, "+123");
    assert_contains(tap(family, LINA, "⌫/⌫/⌫/⌫").text, "tap the points");
    assert_contains(tap(family, LINA, "9/🔵/0/8").text, "Karim & Yacine +8");
    assert_int_equal(family->sends, sends);
    tap(family, LINA, "Add");
    assert_contains(pad(family), "Lina  0\n🔵 Karim & Yacine  8\n");
}

FAMILY_TEST(a_whole_match_is_kept_by_typing)
{
    start(family, "/pad amina and LÍNA versus Karim+Yacine to 60");
    static const char *const ROUNDS[] = {"/pad Lina 23",         "/pad ١٢ karim", "/pad void",
                                         "/pad Amina & Lina +7", "/pad Karim 40", "/pad undo"};
    for (size_t i = 0; i < G_N_ELEMENTS(ROUNDS); i++)
        type(family, ROUNDS[i]);
    assert_contains(pad(family), "to 60\n\n🔴 Amina & Lina  30\n🔵 Karim & Yacine  12\n");
    assert_int_equal(scene_count(family, GROUP, POST_SHEET), 1);
    type(family, "/pad Amina 30");
    assert_int_equal(book_length(family, GROUP), 1);
    assert_int_equal(guests(family), 0);
}

FAMILY_TEST(sides_that_cannot_be_read_get_a_reason_and_start_nothing)
{
    static const char *const CASES[][2] = {
        {"/pad Lina 23", "No score is being kept"},
        {"/pad undo", "No score is being kept"},
        {"/pad Amina & Lina vs Omar", "all pairs or all alone"},
        {"/pad Amina vs", "all pairs or all alone"},
        {"/pad vs", "all pairs or all alone"},
        {"/pad A vs B vs C vs D vs E", "two to four sides"},
        {"/pad A & B & C vs D & E & F", "two to four sides"},
        {"/pad Omar vs omar", "named twice"},
        {"/pad Amina vs Omar 0", "target"},
        {"/pad Amina vs Omar -50", "target"},
        {"/pad Amina vs Omar 99999999999999999999999", "target"},
    };
    gather(family);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_contains(reply_to(family, CASES[i][0]), CASES[i][1]);
    assert_null(sheet(family));
    assert_int_equal(guests(family), 0);
}

FAMILY_TEST(a_round_that_cannot_be_read_gets_a_reason_and_adds_nothing)
{
    static const char *const CASES[][2] = {
        {"/pad Lina", "like this"},
        {"/pad 23", "like this"},
        {"/pad Lina 1000", "up to 999"},
        {"/pad Lina -5", "up to 999"},
        {"/pad Samir 5", "Samir is not on the pad"},
        {"/pad Amina vs Omar", "Finish it or close it first"},
    };
    start(family, USUAL_SIDES);
    type(family, "/pad Lina 1");
    const char *before = pad(family);
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++)
        assert_contains(reply_to(family, CASES[i][0]), CASES[i][1]);
    assert_string_equal(pad(family), before);
}

FAMILY_TEST(namesakes_are_told_apart_by_their_initial)
{
    family->names[YACINE] = "Karim";
    family->surnames[KARIM] = "Benali";
    family->surnames[YACINE] = "Haddad";
    family_say(family, KARIM, GROUP, "/help");
    family_say(family, YACINE, GROUP, "/help");
    assert_contains(reply_to(family, "/pad Amina vs Karim"),
                    "Several people here are called Karim");
    type(family, "/pad Karim B vs Karim H.");
    assert_contains(reply_to(family, "/pad Karim 5"), "Several people");
    type(family, "/pad karim h 5");
    assert_contains(pad(family), "🔴 Karim B.  0\n🔵 Karim H.  5");
}

FAMILY_TEST(the_last_round_is_undone_even_after_the_end)
{
    start(family, USUAL_SIDES);
    assert_contains(tap(family, LINA, "Undo").text, "no round to undo");
    tap(family, LINA, "🔵/9/Add/🔴/2/3/0/Add");
    assert_int_equal(book_length(family, GROUP), 1);
    tap(family, KARIM, "Undo");
    assert_int_equal(book_length(family, GROUP), 0);
    assert_int_equal(scene_count(family, GROUP, POST_SHEET), 1);
    assert_contains(pad(family), "Lina  0\n🔵 Karim & Yacine  9\n");

    type(family, "/pad Lina 230");
    type(family, "/pad undo");
    assert_int_equal(book_length(family, GROUP), 0);
    tap(family, LINA, "🔵/9/1/Add");
    assert_contains(book_score(family, GROUP), "Karim & Yacine  1–0\nAmina & Lina  0–1");
}

FAMILY_TEST(an_end_is_final_after_half_an_hour_or_once_the_next_pad_is_open)
{
    start(family, USUAL_SIDES);
    type(family, "/pad Lina 100");
    const Message *first = sheet(family);
    type(family, USUAL_SIDES);
    assert_contains(family_tap(family, LINA, first, "Undo").text, "in the score book now");
    assert_false(first->deleted);
    type(family, "/pad Lina 100");
    family_wait(family, MINUTES(31));
    assert_contains(tap(family, LINA, "Undo").text, "in the score book now");
    assert_contains(reply_to(family, "/pad undo"), "in the score book now");
    assert_int_equal(book_length(family, GROUP), 2);
}

FAMILY_TEST(a_double_tap_counts_once)
{
    start(family, USUAL_SIDES);
    tap(family, LINA, "🔴/5/Add");
    static const char *const TWICE[][2] = {{"🔵/7/Add/Add", "+7\n\n"},
                                           {"Void round/Void round", "3 is void\n\n"},
                                           {"Undo/Undo", "+7\n\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TWICE); i++) {
        family->outage = true;
        assert_true(tap(family, LINA, TWICE[i][0]).popup);
        end_outage(family);
        assert_contains(pad(family), TWICE[i][1]);
        assert_contains(pad(family), "Yacine  7\n");
    }
}

FAMILY_TEST(two_people_who_write_the_same_round_add_it_once)
{
    start(family, USUAL_SIDES);
    family->outage = true;
    tap(family, LINA, "🔴/2");
    tap(family, KARIM, "🔴/2");
    assert_contains(tap(family, LINA, "3").text, "Karim is writing this round down");
    tap(family, KARIM, "3/Add");
    assert_contains(tap(family, LINA, "🔴").text, "moved on");
    assert_true(tap(family, LINA, "2/3/Add").popup);
    end_outage(family);
    assert_contains(pad(family), "Amina & Lina  23\n");
}

FAMILY_TEST(its_keeper_need_not_wait_for_the_message)
{
    start(family, USUAL_SIDES);
    family->outage = true;
    tap(family, LINA, "🔴/5/Add/🔵/6/Add/🔴/7/Add");
    end_outage(family);
    assert_contains(pad(family), "Lina  12\n🔵 Karim & Yacine  6\n");
}

FAMILY_TEST(a_button_works_only_on_its_own_chats_open_pad)
{
    start(family, "/pad Amina vs Karim");
    const char *before = pad(family);
    assert_contains(book_tap(family, LINA, OTHER_GROUP, ACTION(VERB_PAD_VOID, .sheet = 1)).text,
                    "closed");
    assert_true(book_tap(family, LINA, GROUP, ACTION(VERB_PAD_SIDE, .sheet = 1, .side = 2)).popup);
    assert_contains(
        book_tap(family, LINA, GROUP, ACTION(VERB_PAD_PAIRS, .sheet = 1, .on = true)).text,
        "moved on");
    assert_string_equal(pad(family), before);
}

FAMILY_TEST(a_named_guest_is_remembered)
{
    start(family, "/pad Amina & Uncle Omar vs Karim & Guest 50");
    type(family, "/pad uncle omar 50");
    type(family, "/pad");
    tap(family, LINA, "Uncle Omar/Amina/Karim");
    type(family, "/pad Nadia");
    tap(family, LINA, "Start/🔴/1/0/0/Add");
    assert_contains(book_score(family, GROUP), "Amina & Uncle Omar  2–0");
    assert_contains(book_score(family, GROUP), "Karim & Nadia  0–1");
    assert_int_equal(guests(family), 2);
    family_say(family, LINA, OTHER_GROUP, "/pad");
    assert_null(message_button(family_newest(family, OTHER_GROUP, POST_SHEET), "Omar"));
}

FAMILY_TEST(a_member_is_not_displaced_by_an_earlier_guest_of_the_same_name)
{
    family->surnames[KARIM] = "Benali";
    type(family, "/pad Amina & Lina vs Karim & Omar");
    type(family, "/pad Lina 100");
    family_say(family, LINA, GROUP, "/help");
    family_say(family, KARIM, GROUP, "/help");
    type(family, "/pad Amina & Lina vs Karim & Omar");
    assert_contains(pad(family), "🔴 Amina & Lina  0\n🔵 Karim B. & Omar  0");
    assert_contains(book_score(family, GROUP), "Amina & Lina (2)  1–0");
}

FAMILY_TEST(a_mistyped_name_is_not_remembered)
{
    start(family, "/pad Amnia vs Karim");
    type(family, "/pad Amina & Guest vs Karim & guest");
    assert_contains(pad(family), "🔴 Amina & Guest  0\n🔵 Karim & Guest  0");
    assert_int_equal(guests(family), 0);
    type(family, "/pad Amina vs Krim");
    tap(family, AMINA, "Close the pad");
    assert_int_equal(guests(family), 0);
    type(family, "/pad");
    type(family, "/pad Lnia");
    tap(family, AMINA, "Start again/Each alone/Amina/Lina/Start");
    assert_int_equal(guests(family), 0);
    type(family, "/pad Amina vs Krim");
    type(family, "/pad Krim 100");
    type(family, "/history");
    book_press(family, AMINA, GROUP, "1/Take it out/Yes");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "🏆 Krim  100");
    assert_int_equal(guests(family), 0);
}

FAMILY_TEST(four_may_play_each_alone)
{
    start(family, "/pad");
    assert_contains(tap(family, LINA, "Each alone/Amina/Karim/Lina/Yacine/Samir").text, "is full");
    tap(family, LINA, "Start/Lina/4/0/Add/Yacine/1/0/5/Add");
    assert_contains(pad(family), "Lina  40\n🟡 Yacine  105 🏆");
    assert_contains(page(family, "Past matches"),
                    "🏆 Yacine  105\n▫️ Amina  0\n▫️ Karim  0\n▫️ Lina  40");
}

FAMILY_TEST(four_pairs_with_long_names_are_written_in_full)
{
    g_autoptr(GString) command = g_string_new("/pad ");
    for (gunichar player = 0; player < 8; player++) {
        for (int i = 0; i < 20; i++)
            g_string_append_unichar(command, 0x20000 + player);
        g_string_append(command, player == 7 ? " 50" : player % 2 ? " vs " : " & ");
    }
    start(family, command->str);
    tap(family, LINA, "🟡/7/Add/🔴/5/0/Add");
    assert_contains(page(family, "Past matches"), "\U00020007  7");
    book_press(family, LINA, GROUP, "1/Take it out/Yes");
    assert_contains(scene_text(family, GROUP, POST_NOTE), "\U00020007  7");
}

FAMILY_TEST(six_love_takes_one_tap_a_round_and_six_in_a_row)
{
    start(family, "/pad Amina & Lina vs Karim & Yacine six-love");
    assert_null(message_button(sheet(family), "Add"));
    tap(family, LINA, "🔵/🔵/🔴");
    assert_contains(pad(family), "Lina  0\n🔵 Karim & Yacine  0\n");
    tap(family, LINA, "🔴/🔴/Void round/🔴/🔴");
    type(family, "/pad Lina");
    assert_int_equal(book_length(family, GROUP), 0);
    tap(family, LINA, "🔴");
    assert_lacks(pad(family), "comeback");
    assert_contains(book_score(family, GROUP), "Six-love\nMatches won–lost:\nAmina & Lina  1–0");
}

FAMILY_TEST(closing_asks_first_if_rounds_would_be_lost)
{
    start(family, USUAL_SIDES);
    tap(family, LINA, "🔴/5/Add/Close the pad");
    book_press(family, LINA, GROUP, "No, play on");
    assert_contains(pad(family), "Lina  5");
    book_press(family, LINA, GROUP, "Close the pad/Yes, close it");
    assert_null(sheet(family));
    assert_string_equal(scene_text(family, GROUP, POST_NOTE), "Lina closed the score pad.");
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(half_a_round_survives_help_and_a_restart)
{
    start(family, USUAL_SIDES);
    tap(family, AMINA, "🔵/9/Add/🔴/2");
    type(family, "/help");
    family_restart(family, DAYS(40));
    tap(family, AMINA, "3/Add");
    assert_contains(pad(family), "Lina  23\n🔵 Karim & Yacine  9\n");
}

FAMILY_TEST(it_runs_beside_a_match)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    const char *before = scene_state(family);
    type(family, USUAL_SIDES);
    type(family, "/pad Lina 64");
    assert_string_equal(scene_state(family), before);
    family_finish_match(family, GROUP);
    tap(family, LINA, "🔴/3/6/Add");
    assert_int_equal(book_length(family, GROUP), 2);
}

FAMILY_TEST(it_sets_records_which_go_when_it_is_taken_out)
{
    start(family, USUAL_SIDES);
    tap(family, LINA, "🔴/1/0/Add/🔵/6/0/Add/🔵/4/0/Add");
    const char *before = page(family, "Records");
    assert_contains(before, "Karim & Yacine\n60 points");
    type(family, USUAL_SIDES);
    tap(family, LINA, "🔴/9/0/Add/🔵/9/9/Add/🔵/1/Add");
    assert_contains(pad(family), "A record for Karim & Yacine: 99 points in one round");
    assert_contains(page(family, "Records"), "Won from 90 points behind");
    assert_string_equal(page(family, "Past matches/2"),
                        "16 March 2026\nPartners · played in person\n"
                        "🔴 Amina & Lina  90\n🔵 Karim & Yacine  100 🏆\n\n"
                        "Round 1: 🔴 +90\nRound 2: 🔵 +99\nRound 3: 🔵 +1\n\nAdded by Lina");
    book_press(family, LINA, GROUP, "Take it out/Yes");
    assert_string_equal(page(family, "Records"), before);
    assert_contains(tap(family, LINA, "Undo").text, "closed");
}

FAMILY_TEST(a_past_match_is_given_its_date)
{
    start(family, USUAL_SIDES);
    type(family, "/pad Lina 100");
    for (int i = 0; i < 2; i++)
        book_write_down(family, LINA, GROUP, "Karim/Yacine/Amina/Lina/Save");
    assert_contains(page(family, "Teams"), "2 wins in a row");
    page(family, "Past matches/3/Change the date");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "17"));
    book_press(family, LINA, GROUP, "A year earlier/A month earlier/28");
    assert_contains(book_page(family, GROUP), "28 February 2025");
    assert_contains(page(family, "Past matches"), "Match 1 · 28 February 2025");
    assert_contains(page(family, "Teams/This year"), "Karim & Yacine  1–1");
    assert_lacks(page(family, "Teams"), "in a row");

    page(family, "Past matches/2/Change the date/A month earlier/2");
    assert_contains(page(family, "Records"), "100 points\n2 February 2026");
    assert_contains(page(family, "Records/This month"), "No record");
}

FAMILY_TEST(a_date_must_be_a_past_day_and_come_from_someone_concerned)
{
    static const int DATES[][2] = {
        {202603, 17}, {202602, 29}, {202513, 1}, {202601, 0}, {190001, 1}};
    start(family, USUAL_SIDES);
    type(family, "/pad Lina 100");
    for (size_t i = 0; i < G_N_ELEMENTS(DATES); i++)
        assert_true(
            book_tap(family, LINA, GROUP,
                     ACTION(VERB_DATE, .entry = 1, .month = DATES[i][0], .day = DATES[i][1]))
                .popup);
    assert_contains(
        book_tap(family, GUEST, GROUP, ACTION(VERB_DATE, .entry = 1, .month = 202601, .day = 1))
            .text,
        "by its players");
    assert_contains(page(family, "Past matches"), "16 March 2026");
}

FAMILY_TEST(it_follows_a_group_that_becomes_a_supergroup)
{
    start(family, "/pad Amina vs Omar");
    type(family, "/pad Omar 60");
    family_say(family, KARIM, SUPERGROUP, "/help");
    Event event = family_event(family, EVENT_CHAT_MOVED, AMINA, GROUP);
    event.other_id = SUPERGROUP;
    family_send(family, event);
    assert_contains(scene_text(family, SUPERGROUP, POST_SHEET), "Omar  60");
    book_press(family, AMINA, SUPERGROUP, "Omar/4/0/Add");
    assert_contains(book_score(family, SUPERGROUP), "Omar  1–0");
}

FAMILY_TEST(someone_anonymous_is_a_number_on_every_pad)
{
    start(family, USUAL_SIDES);
    type(family, "/pad Karim 100");
    type(family, USUAL_SIDES);
    scene_ask(family, KARIM, GROUP, "/settings");
    book_press(family, KARIM, GROUP, "Privacy/Make me anonymous/Yes");
    assert_contains(reply_to(family, "/pad 23"), "like this");
    type(family, "/pad Yacine 5");
    assert_contains(pad(family), "Player 2 & Yacine  5");
    assert_lacks(page(family, "Past matches/1"), "Karim");
    assert_lacks(page(family, "Ladder"), "Karim");
}

FAMILY_TEST(the_guests_of_a_private_chat_go_with_its_owner)
{
    family_say(family, KARIM, KARIM, "/pad Karim vs Omar");
    family_say(family, KARIM, KARIM, "/pad Omar 100");
    family_say(family, KARIM, KARIM, "/pad Karim vs Nadia");
    assert_int_equal(guests(family), 2);
    family_say(family, KARIM, KARIM, "/settings");
    book_press(family, KARIM, KARIM, "Privacy/Make me anonymous/Yes");
    family_wait(family, MINUTES(1));
    assert_int_equal(guests(family), 0);
    assert_int_equal(count(family, "SELECT count(*) FROM pad_players"), 0);
    assert_int_equal(count(family, "SELECT count(*) FROM ratings"), 0);
}

FAMILY_TEST(erasing_the_book_leaves_only_the_open_pad_and_its_guests)
{
    start(family, "/pad Amina vs Omar");
    type(family, "/pad Omar 100");
    type(family, "/pad Amina vs Nadia");
    type(family, "/pad Nadia 60");
    family->admin = AMINA;
    type(family, "/settings");
    book_press(family, AMINA, GROUP, "Privacy/Erase the score book/Yes");
    family_wait(family, MINUTES(1));
    assert_int_equal(guests(family), 1);
    assert_int_equal(count(family, "SELECT count(*) FROM pad_rounds"), 1);
    assert_int_equal(count(family, "SELECT count(*) FROM ratings"), 0);
    tap(family, AMINA, "Nadia/4/0/Add");
    assert_contains(book_score(family, GROUP), "Nadia  1–0\nAmina  0–1");
}

FAMILY_TEST(it_understands_the_words_that_it_shows_in_another_language)
{
    family->languages[AMINA] = "fr";
    family_say(family, AMINA, GROUP, "/pad Amina contre invitée en 50");
    family_say(family, AMINA, GROUP, "/pad Amina 20");
    const char *text = message_text(family_newest(family, GROUP, POST_SHEET));
    assert_contains(text, "en 50 points");
    assert_contains(text, "Invité(e)  0");
    family_say(family, AMINA, GROUP, phrase("/pad %s", tr(language_find("fr", NULL), "Undo")).text);
    assert_contains(message_text(family_newest(family, GROUP, POST_SHEET)), "Amina  0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_whole_match_is_kept_by_taps),
        family_test(digits_are_echoed_and_mended_without_a_message),
        family_test(a_whole_match_is_kept_by_typing),
        family_test(sides_that_cannot_be_read_get_a_reason_and_start_nothing),
        family_test(a_round_that_cannot_be_read_gets_a_reason_and_adds_nothing),
        family_test(namesakes_are_told_apart_by_their_initial),
        family_test(the_last_round_is_undone_even_after_the_end),
        family_test(an_end_is_final_after_half_an_hour_or_once_the_next_pad_is_open),
        family_test(a_double_tap_counts_once),
        family_test(two_people_who_write_the_same_round_add_it_once),
        family_test(its_keeper_need_not_wait_for_the_message),
        family_test(a_button_works_only_on_its_own_chats_open_pad),
        family_test(a_named_guest_is_remembered),
        family_test(a_member_is_not_displaced_by_an_earlier_guest_of_the_same_name),
        family_test(a_mistyped_name_is_not_remembered),
        family_test(four_may_play_each_alone),
        family_test(four_pairs_with_long_names_are_written_in_full),
        family_test(six_love_takes_one_tap_a_round_and_six_in_a_row),
        family_test(closing_asks_first_if_rounds_would_be_lost),
        family_test(half_a_round_survives_help_and_a_restart),
        family_test(it_runs_beside_a_match),
        family_test(it_sets_records_which_go_when_it_is_taken_out),
        family_test(a_past_match_is_given_its_date),
        family_test(a_date_must_be_a_past_day_and_come_from_someone_concerned),
        family_test(it_follows_a_group_that_becomes_a_supergroup),
        family_test(someone_anonymous_is_a_number_on_every_pad),
        family_test(the_guests_of_a_private_chat_go_with_its_owner),
        family_test(erasing_the_book_leaves_only_the_open_pad_and_its_guests),
        family_test(it_understands_the_words_that_it_shows_in_another_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
