/* Names and commands as people really have and type them. */
#include <string.h>

#include "bot/text/names.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

FAMILY_TEST(namesakes_have_one_label_on_every_screen_whoever_sits_first)
{
    family->names[AMINA] = family->names[KARIM] = "Mohamed";
    family_say(family, AMINA, GROUP, "/help");
    family_say(family, KARIM, GROUP, "/new draw 1 stock=play-on");
    family_say(family, AMINA, GROUP, "/join");
    assert_contains(message_text(scene_table(family)), "1 · Mohamed (2)\n🔵 2 · Mohamed\n");
    family_say(family, AMINA, GROUP, "/deal");
    Round round = scene_end_round(family, ENDING_OUT);
    bool second_won = round.outcome.side == 0;
    assert_contains(scene_text(family, GROUP, POST_ENDING),
                    second_won ? "Mohamed (2)!" : "Mohamed!");
    assert_contains(book_score(family, GROUP), second_won ? "Mohamed (2)  1–0" : "Mohamed  1–0");
}

FAMILY_TEST(an_initial_or_a_surname_comes_before_a_number)
{
    static const char *const SURNAMES[] = {"Benali", "Brahimi", "Saidi", "Saidi"};
    for (int i = 0; i < MAX_SEATS; i++) {
        family->names[AMINA + i] = "Mohamed";
        family->surnames[AMINA + i] = SURNAMES[i];
    }
    family_start(family, OTHER_GROUP, "", 3);
    assert_contains(scene_text(family, OTHER_GROUP, POST_TABLE),
                    "Mohamed Benali & Mohamed S.  0\n🔵 Mohamed Brahimi &");
    family_start(family, GROUP, "", 4);
    assert_contains(message_text(scene_table(family)), "& Mohamed Saidi (2)");
}

FAMILY_TEST(a_stand_in_is_told_apart_from_a_seated_namesake)
{
    family->names[GUEST] = "Karim";
    scene_start(family, 4, AMINA_TO_PLAY);
    scene_forge(family, AMINA, ACTION(VERB_OFFER, .on = true));
    scene_forge(family, GUEST, ACTION(VERB_SIT, .seat = 0));
    assert_contains(scene_tap(family, KARIM, "[6|3]").text, "It is Karim (2)'s turn");
}

TEST(a_name_that_shows_nothing_is_no_name)
{
    static const char *const BLANKS[] = {"\u3164", "\u2800\u2800", "\uffa0 \u115f\u1160",
                                         "\ufe0f\u200d"};
    for (size_t i = 0; i < G_N_ELEMENTS(BLANKS); i++)
        assert_string_equal(name_clean(BLANKS[i]).text, "");
}

TEST(a_long_name_is_cut_between_whole_characters)
{
    assert_string_equal(name_clean("Amina from Algeria🇩🇿🇩🇿").text, "Amina from Algeria…");
    assert_string_equal(name_clean("Amina de Algeria 🇩🇿🇩🇿").text, "Amina de Algeria 🇩🇿…");
    assert_string_equal(name_clean("The whole family 👩\u200d👩\u200d👧").text, "The whole family …");
    assert_string_equal(name_clean("Thumbs up from Ali👍🏽!").text, "Thumbs up from Ali…");
    assert_string_equal(name_clean("Fatima-Zohra Belkhe\u0301ir").text, "Fatima-Zohra Belkh…");
}

TEST(a_name_cannot_become_a_link_and_cleaning_it_twice_changes_nothing)
{
    static const char *const NAMES[] = {"mama.dz", "t.\u200bme/x", "#mama", "10.0.0.1"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        Phrase clean = name_clean(NAMES[i]);
        assert_null(strpbrk(clean.text, "./#"));
        assert_string_equal(name_clean(clean.text).text, clean.text);
    }
    assert_string_equal(name_clean("Dr. Amina B.").text, "Dr. Amina B.");
}

FAMILY_TEST(commands_are_read_as_phones_type_and_copy_them)
{
    static const struct {
        const char *typed;
        const char *rule;
    } CASES[] = {
        {"\u200e" LEFT_TO_RIGHT_ISOLATE "\u200e/new\u200e" END_ISOLATE, "game=partnership"},
        {"/new six–love", "scoring=six-love"},
        {"/new latin، 150", "target=150"},
        {"/new block = team", "block=team"},
    };
    for (int64_t i = 0; i < (int64_t)G_N_ELEMENTS(CASES); i++) {
        family_say(family, AMINA, -1 - i, CASES[i].typed);
        Game game = family_game(family, -1 - i);
        assert_true(game.id);
        assert_contains(rules_spell(&game.match.rules).text, CASES[i].rule);
    }
}

static void write_message(Family *family, int64_t id, bool is_edit, const char *text)
{
    Event event = family_event(family, EVENT_TEXT, AMINA, GROUP);
    event.message_id = id;
    event.is_edit = is_edit;
    event.text = text;
    family_send(family, event);
}

FAMILY_TEST(a_command_that_is_corrected_is_obeyed_once)
{
    write_message(family, 50, false, "/nwe");
    write_message(family, 50, true, "/new latn");
    assert_int_equal(family_game(family, GROUP).id, 0);
    write_message(family, 50, true, "/new latin");
    assert_int_equal(family_game(family, GROUP).match.rules.block, BLOCK_TEAM);

    int sends = family->sends;
    write_message(family, 50, true, "/deal");
    write_message(family, 49, true, "/deal");
    write_message(family, 51, true, "/nonsense@family_bot");
    assert_int_equal(family->sends, sends);
}

FAMILY_TEST(a_bare_tile_in_a_group_is_a_move_only_as_a_players_reply_to_the_table)
{
    scene_start(family, 4, YACINE_TO_PLAY);
    Event event = family_event(family, EVENT_TEXT, YACINE, GROUP);
    event.text = "6-4";
    family_send(family, event);
    event.reply_to = scene_table(family)->id;
    Event by_a_guest = event;
    by_a_guest.user_id = GUEST;
    family_send(family, by_a_guest);
    assert_lacks(scene_state(family), "3:6-4");
    assert_null(family_newest(family, GROUP, POST_NOTE));
    family_send(family, event);
    assert_contains(scene_state(family), "3:6-4");
}

FAMILY_TEST(a_group_speaks_the_first_language_that_is_known)
{
    const Language *arabic = language_find("ar", NULL);
    family->languages[AMINA] = "";
    family->languages[KARIM] = "ar";
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, KARIM, GROUP, "/join");
    family_say(family, LINA, GROUP, "/join");
    assert_non_null(message_button(scene_table(family), tr(arabic, "Deal")));
}

FAMILY_TEST(sitting_at_an_old_lobby_by_new_protects_it_as_joining_does)
{
    family_say(family, AMINA, GROUP, "/new");
    family_wait(family, DAYS(3));
    family_say(family, KARIM, GROUP, "/new");
    assert_refused(family, scene_forge(family, GUEST, ACTION(VERB_STOP)), "seated");
}

FAMILY_TEST(a_fifth_person_gets_one_answer_from_a_seat_and_from_join)
{
    family_say(family, AMINA, GROUP, "/new");
    for (int64_t user = KARIM; user <= YACINE; user++)
        scene_tap(family, user, "Join");
    Answer for_a_seat = scene_forge(family, GUEST, ACTION(VERB_SIT, .seat = 1));
    assert_lacks(for_a_seat.text, "Tap ✋ Join");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(namesakes_have_one_label_on_every_screen_whoever_sits_first),
        family_test(an_initial_or_a_surname_comes_before_a_number),
        family_test(a_stand_in_is_told_apart_from_a_seated_namesake),
        cmocka_unit_test(a_name_that_shows_nothing_is_no_name),
        cmocka_unit_test(a_long_name_is_cut_between_whole_characters),
        cmocka_unit_test(a_name_cannot_become_a_link_and_cleaning_it_twice_changes_nothing),
        family_test(commands_are_read_as_phones_type_and_copy_them),
        family_test(a_command_that_is_corrected_is_obeyed_once),
        family_test(a_bare_tile_in_a_group_is_a_move_only_as_a_players_reply_to_the_table),
        family_test(a_group_speaks_the_first_language_that_is_known),
        family_test(sitting_at_an_old_lobby_by_new_protects_it_as_joining_does),
        family_test(a_fifth_person_gets_one_answer_from_a_seat_and_from_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
