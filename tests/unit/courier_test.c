/* The real courier, pacer and policy on a family's clock. */
#include <string.h>

#include "tests/unit/simulated_server.h"

TEST(quick_players_get_12_moves_a_minute_within_20_messages_and_without_a_freeze)
{
    family_start(family, GROUP, "1000", 4);
    Pace pace = play_quickly(MINUTES(5), NULL);
    assert_in_range(pace.moves, 5 * 14, 5 * 20);
    assert_in_range(pace.longest_wait, 0, SECONDS(8));
    assert_in_range(busiest(GROUP, MINUTES(1)), 16, 20);
}

static Fate at_random(const Sent *call G_GNUC_UNUSED)
{
    uint64_t roll = rng_next(&family->dice);
    return roll % 7 ? (Fate){200, "", 0, (Instant)(roll % 3 ? 1 : roll % SECONDS(8))}
                    : (Fate){502, "Bad Gateway", 0, 1};
}

static void chatter_and_a_kill(void)
{
    uint64_t roll = rng_next(&family->dice);
    if (roll % 5 == 0)
        family_say(family, AMINA + (int64_t)(roll % 4), GROUP, roll % 3 ? "/score" : "/board");
    if ((system_now() - began) / SECONDS(1) % 61 == 0)
        kill_and_start();
}

TEST(the_groups_limit_is_a_setting_and_holds_through_delays_commands_and_kills)
{
    family->config.group_messages_per_minute = 10;
    fate_of = at_random;
    family_start(family, GROUP, "1000", 4);
    play_quickly(MINUTES(10), chatter_and_a_kill);
    assert_in_range(busiest(GROUP, MINUTES(1)), 7, 10);
}

TEST(a_private_chat_gets_a_short_burst_then_one_message_a_second)
{
    for (int i = 0; i < 10; i++) {
        family_say(family, AMINA, AMINA, "/help");
        run(100);
    }
    assert_int_equal(shown_in(AMINA), 4);
    run(SECONDS(2));
    assert_int_equal(shown_in(AMINA), 5);
}

TEST(many_chats_share_30_messages_a_second_and_each_has_a_turn_before_any_has_two)
{
    enum { CHATS = 100 };
    family->config.pacing = false; /* one person stands for all */
    for (int64_t chat = -1; chat >= -CHATS; chat--) {
        family_say(family, AMINA, chat, "/hand");
        family_say(family, AMINA, chat, "/help");
    }
    family->config.pacing = true;
    run(SECONDS(8));
    assert_int_equal(sent->len, 2 * CHATS);
    assert_int_equal(busiest(0, SECONDS(1)), 30);
    bool served[CHATS + 1] = {0};
    for (guint i = 0; i < CHATS; i++) {
        int64_t chat = g_array_index(sent, Sent, i).chat;
        assert_false(served[-chat]);
        served[-chat] = true;
    }
}

static void flood_of_commands(void)
{
    static const char *const COMMANDS[] = {"/hand", "/play", "/help", "/new", "/score"};
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
        family_say(family, GUEST, GROUP,
                   COMMANDS[rng_next(&family->dice) % G_N_ELEMENTS(COMMANDS)]);
    family_tap_data(family, GUEST, &(Message){.chat = GROUP}, "?help");
}

TEST(a_flood_of_commands_from_one_person_leaves_most_of_the_budget_to_the_table)
{
    family_start(family, GROUP, "1000", 4);
    Pace pace = play_quickly(MINUTES(4), flood_of_commands);
    int budget = 4 * 20;
    assert_in_range(pace.moves, budget / 2 + 1, budget);
    assert_in_range(pace.longest_wait, 0, SECONDS(12));
    assert_in_range(busiest(GROUP, MINUTES(1)), 16, 20);
}

TEST(quick_play_does_not_keep_a_command_waiting_for_long)
{
    family_start(family, GROUP, "1000", 4);
    play_quickly(MINUTES(1), NULL);
    guint before = sent->len;
    family_say(family, GUEST, GROUP, "/hand");
    play_quickly(SECONDS(5), NULL);
    int replies = 0;
    for (guint i = before; i < sent->len; i++)
        replies += strstr(g_array_index(sent, Sent, i).text.text, "Tap 👀 My tiles") != NULL;
    assert_int_equal(replies, 1);
}

static Fate first_call_is_told_to_wait(const Sent *call G_GNUC_UNUSED)
{
    return sent->len ? FINE : (Fate){429, "Too Many Requests", 137, 1};
}

TEST(retry_after_holds_that_chat_alone_for_just_that_long_even_across_a_kill)
{
    fate_of = first_call_is_told_to_wait;
    family_say(family, AMINA, GROUP, "/new");
    run(SECONDS(1));
    kill_and_start();
    family_say(family, KARIM, GROUP, "/join");
    family_say(family, AMINA, OTHER_GROUP, "/new");
    run(SECONDS(135));
    assert_int_equal(shown_in(OTHER_GROUP), 1);
    assert_int_equal(shown_in(GROUP), 0);
    run(SECONDS(2));
    assert_int_equal(shown_in(GROUP), 1);
}

TEST(a_clock_that_is_set_back_holds_no_chat)
{
    static const Instant SET_BACK[] = {DAYS(3650), HOURS(1)};
    for (int64_t i = 0; i < 2; i++) {
        g_array_set_size(sent, 0);
        fate_of = first_call_is_told_to_wait;
        family_say(family, AMINA, GROUP - i, "/new");
        run(i ? MINUTES(3) : SECONDS(1));
        int shown = shown_in(0);
        family->bot.now -= SET_BACK[i];
        family_say(family, KARIM, GROUP - i, "/join");
        run(SECONDS(1));
        assert_int_equal(shown_in(0), shown + 1);
    }
}

static Fate topic_is_closed(const Sent *call)
{
    return call->topic ? (Fate){400, "Bad Request: TOPIC_CLOSED", 0, 50} : FINE;
}

TEST(a_table_in_a_closed_topic_does_not_slow_the_groups_other_table)
{
    fate_of = topic_is_closed;
    family->topic = 17;
    family_say(family, AMINA, GROUP, "/new");
    family->topic = 0;
    family_start(family, GROUP, "1000", 4);
    assert_in_range(play_quickly(MINUTES(3), NULL).moves, 3 * 14, 3 * 20);
}

static Fate outage(const Sent *call G_GNUC_UNUSED)
{
    return (Fate){502, "Bad Gateway", 0, 50};
}

TEST(after_a_long_outage_the_table_is_back_within_seconds_and_old_replies_are_not)
{
    fate_of = outage;
    family_say(family, AMINA, GROUP, "/hand");
    family_start(family, GROUP, "", 4);
    run(HOURS(1));
    assert_in_range(sent->len, 3600 / 15, 3600 / 7);
    family_say(family, AMINA, OTHER_GROUP, "/hand");
    run(MINUTES(3));
    fate_of = NULL;
    run(SECONDS(16));
    assert_true(move_if_shown());
    assert_int_equal(shown_in(OTHER_GROUP), 0);
}

static Fate fails_at_the_lobby(const Sent *call)
{
    return strstr(call->text.text, "Amina") ? (Fate){500, "Internal Server Error", 0, 50} : FINE;
}

TEST(a_message_that_telegram_keeps_failing_at_lets_others_past_and_is_not_lost)
{
    fate_of = fails_at_the_lobby;
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, AMINA, GROUP, "/help");
    run(MINUTES(2));
    assert_int_equal(shown_in(GROUP), 1);
    fate_of = NULL;
    run(SECONDS(31));
    assert_int_equal(shown_in(GROUP), 2);
}

static Fate refused(const Sent *call G_GNUC_UNUSED)
{
    return (Fate){400, "Bad Request: SOMETHING_NEW", 0, 50};
}

static Fate five_waits_then_a_refusal(const Sent *call)
{
    return sent->len < 5    ? (Fate){429, "Too Many Requests", 1, 1}
           : sent->len == 5 ? refused(call)
                            : FINE;
}

TEST(a_table_that_keeps_being_refused_catches_up_at_the_next_sign_of_life)
{
    fate_of = refused;
    family_start(family, GROUP, "", 4);
    run(MINUTES(10));
    assert_int_equal(sent->len, 3);
    fate_of = NULL;
    family_say(family, GUEST, GROUP, "Good morning");
    run(SECONDS(1));
    assert_int_equal(shown_in(GROUP), 1);
    assert_true(move_if_shown());
}

TEST(a_reply_that_is_refused_three_times_is_dropped)
{
    fate_of = refused;
    family_say(family, AMINA, GROUP, "/hand");
    run(HOURS(1));
    assert_int_equal(sent->len, 3);
}

TEST(being_told_to_wait_does_not_use_up_a_messages_tries)
{
    fate_of = five_waits_then_a_refusal;
    family_say(family, AMINA, GROUP, "/new");
    run(MINUTES(1));
    assert_int_equal(shown_in(GROUP), 1);
}

static Fate muted(const Sent *call G_GNUC_UNUSED)
{
    return (Fate){400, "Bad Request: not enough rights to send text messages to the chat", 0, 50};
}

TEST(a_muted_bot_tries_twice_an_hour_since_nothing_tells_it_when_it_may_speak)
{
    fate_of = muted;
    family_say(family, AMINA, GROUP, "/new");
    run(MINUTES(75));
    assert_int_equal(sent->len, 3);
    fate_of = NULL;
    run(MINUTES(16));
    assert_int_equal(shown_in(GROUP), 1);
}

TEST(two_tables_share_a_group_s_budget_evenly)
{
    GameId tables[2];
    int moves[2] = {0};
    family->config.pacing = false;
    for (int i = 0; i < 2; i++) {
        int64_t first = AMINA + i * MAX_SEATS;
        for (int64_t user = first; user < first + MAX_SEATS; user++)
            family_say(family, user, GROUP, user == first ? "/new 1000" : "/join");
        family_say(family, first, GROUP, "/deal");
        tables[i] = family_game_of(family, first);
    }
    family->config.pacing = true;
    for (int tick = 0; tick < 4 * 60 * 4; tick++) {
        for (int i = 0; i < 2; i++)
            moves[i] += move_if_shown_at(tables[i]);
        run(250);
    }
    assert_in_range(moves[0], 4 * 7, 4 * 10);
    assert_in_range(moves[1], 4 * 7, 4 * 10);
    assert_in_range(busiest(GROUP, MINUTES(1)), 16, 20);
}

int main(void)
{
    log_set_level(LOG_LEVEL_ERROR);
    const struct CMUnitTest tests[] = {
        courier_test(quick_players_get_12_moves_a_minute_within_20_messages_and_without_a_freeze),
        courier_test(the_groups_limit_is_a_setting_and_holds_through_delays_commands_and_kills),
        courier_test(a_private_chat_gets_a_short_burst_then_one_message_a_second),
        courier_test(many_chats_share_30_messages_a_second_and_each_has_a_turn_before_any_has_two),
        courier_test(a_flood_of_commands_from_one_person_leaves_most_of_the_budget_to_the_table),
        courier_test(quick_play_does_not_keep_a_command_waiting_for_long),
        courier_test(retry_after_holds_that_chat_alone_for_just_that_long_even_across_a_kill),
        courier_test(a_clock_that_is_set_back_holds_no_chat),
        courier_test(a_table_in_a_closed_topic_does_not_slow_the_groups_other_table),
        courier_test(after_a_long_outage_the_table_is_back_within_seconds_and_old_replies_are_not),
        courier_test(a_message_that_telegram_keeps_failing_at_lets_others_past_and_is_not_lost),
        courier_test(a_table_that_keeps_being_refused_catches_up_at_the_next_sign_of_life),
        courier_test(a_reply_that_is_refused_three_times_is_dropped),
        courier_test(being_told_to_wait_does_not_use_up_a_messages_tries),
        courier_test(a_muted_bot_tries_twice_an_hour_since_nothing_tells_it_when_it_may_speak),
        courier_test(two_tables_share_a_group_s_budget_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
