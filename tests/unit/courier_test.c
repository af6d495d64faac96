/* The real courier, pacer and policy on a family's clock. This file defines api_start() and
 * system_now() in place of the program's, so minutes of sending take no time. */
#include <inttypes.h>
#include <string.h>

#include "bot/host/system.h"
#include "bot/telegram/courier.h"
#include "tests/support/family.h"
#include "tests/support/test.h"

typedef struct {
    int status;
    const char *description;
    int retry_after;
    Instant delay;
} Fate;

static const Fate FINE = {200, "", 0, 50};

/* A call, as the server saw it. */
typedef struct {
    int64_t chat;
    int64_t topic;
    bool is_paced;
    Phrase text;
    Instant at;
    Fate fate;
    CallDone done; /* NULL once it has ended */
    void *context;
} Sent;

static Family *family;
static Courier *courier;
static GArray *sent;
static Fate (*fate_of)(const Sent *call);
static Instant began;

Instant system_now(void)
{
    return family->bot.now;
}

Instant system_ticks(void)
{
    return family->bot.now;
}

void loop_wake(void *loop G_GNUC_UNUSED)
{
}

void api_start(Api *api G_GNUC_UNUSED, Call call, CallDone done, void *context)
{
    g_autofree char *json = cJSON_PrintUnformatted(call.parameters);
    g_autoptr(cJSON) parameters = cJSON_Parse(json);
    Sent one = {.chat = json_integer(parameters, "chat_id"),
                .topic = json_integer(parameters, "message_thread_id"),
                .is_paced = !g_str_equal(call.method, "deleteMessage"),
                .text = phrase("%s", json_string(parameters, "text")),
                .at = system_now(),
                .done = done,
                .context = context};
    one.fate = fate_of ? fate_of(&one) : FINE;
    g_array_append_val(sent, one);
    cJSON_Delete(call.parameters);
}

static int set_up(void **state)
{
    family_setup(state);
    family = *state;
    family->config.pacing = true;
    family->outage = true; /* which leaves the sending to the courier */
    courier = courier_new(&family->bot, NULL, NULL, NULL);
    sent = g_array_new(false, false, sizeof(Sent));
    fate_of = NULL;
    began = system_now();
    return 0;
}

static int tear_down(void **state)
{
    courier_free(courier);
    g_array_unref(sent);
    return family_teardown(state);
}

/* Returns when the next call ends. */
static Instant end_calls(void)
{
    Instant next = NEVER;
    for (guint i = 0; i < sent->len; i++) {
        Sent *call = &g_array_index(sent, Sent, i);
        const Fate *fate = &call->fate;
        if (call->done && call->at + fate->delay > system_now()) {
            next = MIN(next, call->at + fate->delay);
        } else if (call->done) {
            Phrase body = phrase(
                "{\"ok\":%s,\"result\":{\"message_id\":%u},\"description\":\"%s\",\"parameters\":{\"retry_after\":%d}}",
                fate->status == 200 ? "true" : "false", i + 1, fate->description,
                fate->retry_after);
            call->done(call->context, response_read(fate->status, body.text, strlen(body.text)));
            call->done = NULL;
        }
    }
    return next;
}

static void run(Instant duration)
{
    for (Instant end = system_now() + duration;;) {
        end_calls();
        assert_true(courier_record(courier));
        assert_true(courier_send(courier));
        if (system_now() == end)
            return;
        Instant landing = end_calls();
        Instant next = MIN(landing, courier_next_due(courier));
        family->bot.now = CLAMP(next, system_now(), end);
    }
}

static void kill_and_start(void)
{
    courier_free(courier);
    for (guint i = 0; i < sent->len; i++)
        g_array_index(sent, Sent, i).done = NULL;
    family_restart(family, 10);
    courier = courier_new(&family->bot, NULL, NULL, NULL);
}

/* True if the table showed a turn, which has now been taken. */
static bool move_if_shown(void)
{
    Game game = family_game(family, GROUP);
    if (!game.wait.shown_at)
        return false;
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    Phrase data = phrase("play %" PRId64 " %d %d %d", game.key, game_position(&game), move.touching,
                         move.open);
    Message table = {.chat = GROUP, .topic = family->topic};
    int64_t user = family_player(family, &game, game.round.turn);
    assert_false(family_tap_data(family, user, &table, data.text).popup);
    return true;
}

typedef struct {
    int moves;
    Instant longest_wait;
} Pace;

/* Each player moves as soon as the table shows their turn. `meddle` is called once a second. */
static Pace play_quickly(Instant duration, void (*meddle)(void))
{
    enum { TICK = 250 };
    Pace pace = {0};
    Instant moved_at = system_now();
    for (Instant elapsed = 0; elapsed < duration; elapsed += TICK) {
        if (meddle && elapsed % SECONDS(1) == 0)
            meddle();
        pace.longest_wait = MAX(pace.longest_wait, system_now() - moved_at);
        if (move_if_shown()) {
            pace.moves++;
            moved_at = system_now();
        }
        run(TICK);
    }
    return pace;
}

/* Sends and edits that went through. Chat 0 is every chat. */
static int shown_between(int64_t chat, Instant from, Instant until)
{
    int count = 0;
    for (guint i = 0; i < sent->len; i++) {
        const Sent *call = &g_array_index(sent, Sent, i);
        count += call->is_paced && call->fate.status == 200 && (!chat || call->chat == chat) &&
                 call->at >= from && call->at <= until;
    }
    return count;
}

static int shown_in(int64_t chat)
{
    return shown_between(chat, 0, NEVER);
}

static int busiest(int64_t chat, Instant span)
{
    int most = 0;
    for (guint i = 0; i < sent->len; i++) {
        Instant from = g_array_index(sent, Sent, i).at;
        int count = shown_between(chat, from, from + span);
        most = MAX(most, count);
    }
    return most;
}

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
    assert_int_equal(shown_in(AMINA), 3);
    run(SECONDS(2));
    assert_int_equal(shown_in(AMINA), 4);
}

TEST(many_chats_share_30_messages_a_second_and_each_has_a_turn_before_any_has_two)
{
    enum { CHATS = 100 };
    for (int64_t chat = -1; chat >= -CHATS; chat--) {
        family_say(family, AMINA, chat, "/new");
        family_say(family, AMINA, chat, "/help");
    }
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
    assert_in_range(pace.moves, 4 * 11, 4 * 20);
    assert_in_range(pace.longest_wait, 0, SECONDS(12));
    assert_in_range(busiest(GROUP, MINUTES(1)), 16, 20);
}

TEST(quick_play_does_not_keep_a_command_waiting_for_long)
{
    family_start(family, GROUP, "1000", 4);
    play_quickly(MINUTES(1), NULL);
    guint before = sent->len;
    family_say(family, GUEST, GROUP, "/hand");
    play_quickly(SECONDS(30), NULL);
    int replies = 0;
    for (guint i = before; i < sent->len; i++)
        replies += strstr(g_array_index(sent, Sent, i).text.text, "Tap My tiles") != NULL;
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

TEST(a_message_that_is_refused_three_times_is_dropped)
{
    fate_of = refused;
    family_say(family, AMINA, GROUP, "/new");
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

#define courier_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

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
        courier_test(a_message_that_is_refused_three_times_is_dropped),
        courier_test(being_told_to_wait_does_not_use_up_a_messages_tries),
        courier_test(a_muted_bot_tries_twice_an_hour_since_nothing_tells_it_when_it_may_speak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
