/* A bot with no setting changed: links, the host, and those who are not let in. */
#include <string.h>

#include "bot/host/access.h"
#include "bot/host/invitation.h"
#include "bot/scheduler/scheduler.h"
#include "storage/db/sql.h"
#include "tests/support/book_taps.h"
#include "tests/support/page.h"
#include "tests/support/scene.h"

static void close_door(Family *family)
{
    family->config.allowed_chats.is_everyone = false;
    family->config.token = g_strdup("7:secret");
}

static Phrase new_link(const Family *family, InvitationKind kind)
{
    InvitationLink link = invitation_link(&family->bot, kind);
    return phrase("/start@family_bot %s", strchr(link.text, '=') + 1);
}

static void add_bot(Family *family, int64_t user, int64_t chat)
{
    family_send(family, family_event(family, EVENT_BOT_ADDED, user, chat));
}

/* Amina becomes the host, and opens her private chat. */
static void claim(Family *family)
{
    close_door(family);
    family_say(family, AMINA, GROUP, new_link(family, INVITATION_FIRST).text);
    family_say(family, AMINA, AMINA, "/start");
}

static bool is_served(Family *family, int64_t user, int64_t chat)
{
    family_say(family, user, chat, "/new");
    Chat found;
    bool has_table = family_game(family, chat).id != 0;
    return has_table && chats_find(family->bot.db, chat, &found) &&
           access_serves(&family->bot, &found);
}

static int64_t count(Family *family, const char *query)
{
    return sql_integer(family->bot.db, query, NULL);
}

FAMILY_TEST(a_new_bot_serves_nobody)
{
    close_door(family);
    assert_contains(scene_ask(family, GUEST, GROUP, "/new"), "dominobot invite");
    assert_false(is_served(family, GUEST, GROUP));
    assert_false(is_served(family, GUEST, GUEST));
    assert_int_equal(scene_count(family, GROUP, POST_NOTE), 1);
    assert_int_equal(count(family, "SELECT count(*) FROM people"), 0);
}

FAMILY_TEST(the_link_lets_the_group_in_and_makes_a_host)
{
    close_door(family);
    add_bot(family, AMINA, GROUP);
    family_say(family, AMINA, GROUP, new_link(family, INVITATION_FIRST).text);
    assert_contains(scene_text(family, GROUP, POST_MENU), "Shall we play");
    assert_contains(scene_text(family, GROUP, POST_BULLETIN), "Amina, you are my host");
    assert_int_equal(access_host(&family->bot), AMINA);
    assert_true(is_served(family, KARIM, GROUP));
    assert_true(is_served(family, KARIM, KARIM));
}

FAMILY_TEST(a_link_works_once_and_for_a_week)
{
    claim(family);
    Phrase link = new_link(family, INVITATION_ASKED_FOR);
    Phrase late = new_link(family, INVITATION_ASKED_FOR);
    family_wait(family, DAYS(7));
    family_say(family, KARIM, OTHER_GROUP, link.text);
    assert_true(is_served(family, KARIM, OTHER_GROUP));
    assert_int_equal(access_host(&family->bot), AMINA);
    family_say(family, GUEST, -4003, link.text);
    family_wait(family, HOURS(1));
    family_say(family, GUEST, -4003, late.text);
    assert_false(is_served(family, GUEST, -4003));
}

FAMILY_TEST(a_link_from_the_log_is_void_once_the_bot_is_claimed)
{
    claim(family);
    family_say(family, GUEST, OTHER_GROUP, new_link(family, INVITATION_FIRST).text);
    assert_false(is_served(family, GUEST, OTHER_GROUP));
}

FAMILY_TEST(a_code_with_any_character_changed_is_no_code)
{
    close_door(family);
    Phrase link = new_link(family, INVITATION_FIRST);
    char *code = strchr(link.text, ' ') + 1;
    assert_in_range(strlen(code), 16, 64);
    for (char *at = code; *at; at++) {
        char right = *at;
        *at = right == '2' ? '1' : '2';
        assert_int_equal(invitation_read(&family->config, code, 0).kind, INVITATION_NONE);
        *at = right;
    }
    assert_int_equal(invitation_read(&family->config, code, 0).kind, INVITATION_FIRST);
    family->config.token[2] = 'S';
    assert_int_equal(invitation_read(&family->config, code, 0).kind, INVITATION_NONE);
}

FAMILY_TEST(a_group_that_becomes_a_supergroup_as_its_link_is_opened_is_let_in)
{
    close_door(family);
    add_bot(family, AMINA, GROUP);
    family_say(family, AMINA, OTHER_GROUP, new_link(family, INVITATION_FIRST).text);
    Event moved = family_event(family, EVENT_CHAT_MOVED, 0, GROUP);
    moved.other_id = OTHER_GROUP;
    family_send(family, moved);
    assert_contains(scene_text(family, OTHER_GROUP, POST_MENU), "Shall we play");
    assert_true(is_served(family, KARIM, OTHER_GROUP));
}

FAMILY_TEST(a_group_that_the_host_adds_the_bot_to_is_let_in)
{
    claim(family);
    add_bot(family, AMINA, OTHER_GROUP);
    assert_contains(scene_text(family, OTHER_GROUP, POST_MENU), "Shall we play");
    assert_true(is_served(family, GUEST, OTHER_GROUP));
}

FAMILY_TEST(about_any_other_the_host_is_asked_and_the_group_is_told_once)
{
    claim(family);
    add_bot(family, KARIM, OTHER_GROUP);
    add_bot(family, KARIM, OTHER_GROUP);
    assert_false(is_served(family, KARIM, OTHER_GROUP));
    assert_int_equal(scene_count(family, OTHER_GROUP, POST_NOTE), 1);
    assert_contains(scene_text(family, OTHER_GROUP, POST_NOTE), "waiting");
    assert_int_equal(scene_count(family, AMINA, POST_BULLETIN), 1);
    const Message *question = family_newest(family, AMINA, POST_BULLETIN);
    assert_contains(message_text(question), "Karim asks me");

    ActionText yes = message_button(question, "Yes")->action;
    family_tap_data(family, AMINA, question, yes.text);
    family_tap_data(family, AMINA, question, yes.text);
    assert_contains(message_text(question), "It is let in");
    assert_int_equal(scene_count(family, OTHER_GROUP, POST_MENU), 1);
    assert_true(is_served(family, KARIM, OTHER_GROUP));
    assert_int_equal(count(family, "SELECT count(*) FROM posts WHERE text <> ''"), 0);
}

FAMILY_TEST(one_stranger_with_120_groups_gets_one_question_and_leaves_little)
{
    claim(family);
    int sends = family->sends;
    for (int64_t chat = -5000; chat > -5120; chat--) {
        add_bot(family, GUEST, chat);
        family_say(family, GUEST, chat, "/new");
    }
    assert_int_equal(games_count_open(family->bot.db), 0);
    assert_int_equal(family->sends - sends, 11);
    assert_int_equal(count(family, "SELECT count(*) FROM chats"), 12);
    assert_int_equal(count(family, "SELECT count(*) FROM people"), 1);

    family_press(family, AMINA, AMINA, "No");
    family_wait(family, DAYS(31));
    scheduler_wake(&family->bot);
    add_bot(family, GUEST, -6000);
    assert_int_equal(scene_count(family, AMINA, POST_BULLETIN), 1);
    assert_int_equal(count(family, "SELECT count(*) FROM chats"), 4);
}

FAMILY_TEST(the_host_is_asked_three_times_a_day_at_most)
{
    claim(family);
    for (int user = OMAR; user < CROWD_LIMIT; user++)
        add_bot(family, user, -user);
    assert_int_equal(scene_count(family, AMINA, POST_BULLETIN), 3);
    family_wait(family, DAYS(1));
    family_say(family, ZOHRA, -ZOHRA, "/new");
    assert_int_equal(scene_count(family, AMINA, POST_BULLETIN), 4);
}

FAMILY_TEST(shutting_a_group_out_erases_nothing_and_can_be_undone)
{
    claim(family);
    book_add(family, GROUP, "partnership", 4);
    scene_start(family, 4, YACINE_TO_PLAY);
    family_say(family, AMINA, AMINA, "/host");
    book_press(family, AMINA, AMINA, "Chats/👥/Shut it out");
    assert_contains(book_page(family, AMINA), "1 match\nIt is shut out");
    assert_refused(family, scene_tap(family, YACINE, "[6|4]"), "Nothing was erased");
    assert_false(is_served(family, KARIM, KARIM));

    book_press(family, AMINA, AMINA, "Let it in");
    scene_tap(family, YACINE, "[6|4]");
    assert_contains(scene_state(family), AMINA_TO_PLAY);
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(only_the_host_has_those_pages_and_only_in_private)
{
    claim(family);
    family_say(family, KARIM, GROUP, "/help");
    assert_contains(scene_ask(family, KARIM, KARIM, "/host"), "for my host");
    assert_contains(scene_ask(family, AMINA, GROUP, "/host"), "for my host");
    static const Verb VERBS[] = {VERB_LET_IN, VERB_WEEKLY_BACKUP, PAGE_CHATS, PAGE_CHAT};
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++)
        assert_contains(
            book_tap(family, KARIM, KARIM, ACTION(VERBS[i], .chat = 1, .on = true)).text,
            "for my host");
}

FAMILY_TEST(a_list_outranks_what_was_let_in_before_it_but_not_a_later_link)
{
    claim(family);
    scene_allow_only(family, OTHER_GROUP);
    assert_false(is_served(family, KARIM, GROUP));
    add_bot(family, AMINA, -4003);
    assert_false(is_served(family, AMINA, -4003));
    assert_null(family_newest(family, AMINA, POST_BULLETIN));
    family_say(family, AMINA, -4003, new_link(family, INVITATION_ASKED_FOR).text);
    assert_true(is_served(family, AMINA, -4003));
}

PAGE_TEST(someone_who_was_removed_stays_out_whatever_button_they_tap)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap(family, KARIM, "Join");
    /* The bot has never met Lina. */
    static const int64_t GONE[] = {KARIM, LINA};
    for (size_t i = 0; i < G_N_ELEMENTS(GONE); i++) {
        scene_leave_group(family, GONE[i]);
        assert_refused(family, scene_tap(family, GONE[i], "Join"), "You have left this group");
        assert_int_equal(page_ask(family, GONE[i], family_game(family, GROUP).key, "", NULL).status,
                         403);
    }
    Event back = family_event(family, EVENT_MEMBERS_JOINED, AMINA, GROUP);
    back.joined[0] = KARIM;
    family_send(family, back);
    family_say(family, LINA, GROUP, "/board");
    for (size_t i = 0; i < G_N_ELEMENTS(GONE); i++) {
        scene_tap(family, GONE[i], "Join");
        assert_int_not_equal(family_game_of(family, GONE[i]), 0);
    }
}

FAMILY_TEST(where_all_are_allowed_a_person_has_one_allowance_and_so_many_groups_and_tables)
{
    family->config.pacing = true;
    for (int64_t chat = -5000; chat > -5120; chat--)
        family_say(family, GUEST, chat, "/new");
    assert_int_equal(games_count_open(family->bot.db), 4);

    for (int64_t chat = -5000; chat > -5120; chat--) {
        for (family->topic = 1; family->topic <= 4; family->topic++) {
            family_wait(family, SECONDS(20));
            family_say(family, GUEST, chat, "/new");
        }
    }
    assert_int_equal(games_count_open(family->bot.db), 20);
    assert_int_equal(count(family, "SELECT count(*) FROM members"), 10);
    family->topic = 4;
    assert_contains(scene_text(family, -5009, POST_NOTE), "20 open tables");
    family->topic = 0;
    assert_contains(scene_text(family, -5010, POST_NOTE), "10 groups");
}

FAMILY_TEST(the_tables_of_chats_that_are_not_served_take_no_room)
{
    family->config.max_open_tables = 2;
    family_say(family, GUEST, OTHER_GROUP, "/new");
    family_say(family, GUEST, GUEST, "/new");
    scene_allow_only(family, GROUP);
    assert_true(is_served(family, AMINA, GROUP));
    assert_true(is_served(family, AMINA, AMINA));
    family_say(family, KARIM, GROUP, "/help");
    assert_contains(scene_ask(family, KARIM, KARIM, "/new"), "as many tables");
}

FAMILY_TEST(a_link_that_does_not_work_is_named_as_the_cause)
{
    close_door(family);
    family_say(family, AMINA, GROUP, "/new");
    family_wait(family, SECONDS(10));
    Phrase cut = new_link(family, INVITATION_FIRST);
    cut.text[strlen(cut.text) - 1] = '\0';
    assert_contains(scene_ask(family, AMINA, GROUP, cut.text), "is not whole");
}

FAMILY_TEST(a_group_that_comes_by_a_link_uses_up_no_question)
{
    claim(family);
    for (int user = OMAR; user < OMAR + 3; user++) {
        add_bot(family, user, -user);
        family_say(family, user, -user, new_link(family, INVITATION_ASKED_FOR).text);
    }
    add_bot(family, KARIM, OTHER_GROUP);
    assert_int_equal(scene_count(family, AMINA, POST_BULLETIN), 1);
    assert_contains(scene_text(family, AMINA, POST_BULLETIN), "Karim asks");
}

FAMILY_TEST(someone_who_has_left_can_still_become_anonymous_even_with_a_double_tap)
{
    claim(family);
    family_say(family, KARIM, GROUP, "/help");
    scene_leave_group(family, KARIM);
    assert_contains(scene_ask(family, KARIM, KARIM, "/export"), "/privacy");
    family_say(family, KARIM, KARIM, "/privacy");
    family_press(family, KARIM, KARIM, "Make me anonymous");
    const Message *question = family_newest(family, KARIM, POST_MENU);
    ActionText yes = message_button(question, "Yes")->action;
    assert_contains(family_tap_data(family, KARIM, question, yes.text).text, "Done");
    assert_contains(family_tap_data(family, KARIM, question, yes.text).text, "no name of yours");
    assert_int_equal(count(family, "SELECT count(*) FROM people WHERE app_name = 'Karim'"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_new_bot_serves_nobody),
        family_test(the_link_lets_the_group_in_and_makes_a_host),
        family_test(a_link_works_once_and_for_a_week),
        family_test(a_link_from_the_log_is_void_once_the_bot_is_claimed),
        family_test(a_code_with_any_character_changed_is_no_code),
        family_test(a_group_that_becomes_a_supergroup_as_its_link_is_opened_is_let_in),
        family_test(a_group_that_the_host_adds_the_bot_to_is_let_in),
        family_test(about_any_other_the_host_is_asked_and_the_group_is_told_once),
        family_test(one_stranger_with_120_groups_gets_one_question_and_leaves_little),
        family_test(the_host_is_asked_three_times_a_day_at_most),
        family_test(shutting_a_group_out_erases_nothing_and_can_be_undone),
        family_test(only_the_host_has_those_pages_and_only_in_private),
        family_test(a_list_outranks_what_was_let_in_before_it_but_not_a_later_link),
        family_test(someone_who_was_removed_stays_out_whatever_button_they_tap),
        family_test(where_all_are_allowed_a_person_has_one_allowance_and_so_many_groups_and_tables),
        family_test(the_tables_of_chats_that_are_not_served_take_no_room),
        family_test(a_link_that_does_not_work_is_named_as_the_cause),
        family_test(a_group_that_comes_by_a_link_uses_up_no_question),
        family_test(someone_who_has_left_can_still_become_anonymous_even_with_a_double_tap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
