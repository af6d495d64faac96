/* Who is sent what first when calls are scarce: in one group, and among many. */

#include "bot/scheduler/scheduler.h"
#include "bot/telegram/budget.h"
#include "storage/clock_change.h"
#include "storage/db/sql.h"
#include "storage/people.h"
#include "tests/unit/simulated_server.h"

#define CALL_TIME 200

static Fate slow(const Sent *call G_GNUC_UNUSED)
{
    return (Fate){200, "", 0, CALL_TIME};
}

/* Tables of two people in other groups, whose notices all fall due now. */
static void crowd_with_notices(int tables)
{
    family->config.pacing = family->outage = false;
    for (int64_t chat = -1; chat >= -tables; chat--)
        family_start(family, chat, "draw", 2);
    family->config.pacing = family->outage = true;
    family_wait(family, MINUTES(4));
}

/* The same few people stand for everyone, which one person's limits would not allow. */
static void start_table(int64_t chat, const char *options, int people)
{
    family->config.pacing = false;
    family_start(family, chat, options, people);
    family->config.pacing = true;
}

static int calls_to_others(void)
{
    return shown_in(0) - shown_in(GROUP);
}

TEST(a_live_table_does_not_wait_for_a_crowd_of_notices)
{
    fate_of = slow;
    crowd_with_notices(600);
    start_table(GROUP, "1000", 4);
    for (int move = 0; move < 5; move++) {
        run(CALL_TIME + CALL_TIME);
        assert_true(move_if_shown());
        int shown = shown_in(GROUP);
        run(CALL_TIME / 2);
        assert_int_equal(shown_in(GROUP), shown + 1);
        run(SECONDS(4));
    }
    assert_in_range(calls_to_others(), 400, 599);
    assert_in_range(busiest(0, SECONDS(1)), 20, 30);
}

TEST(notices_are_not_starved_by_tables_that_use_every_call)
{
    fate_of = slow;
    family->config.messages_per_second = 5;
    crowd_with_notices(3);
    family->config.pacing = false;
    for (int64_t chat = -100; chat > -200; chat--)
        family_say(family, GUEST, chat, "/new");
    family->config.pacing = true;
    run(SECONDS(10));
    for (int64_t chat = -1; chat >= -3; chat--)
        assert_int_equal(shown_in(chat), 1);
    assert_in_range(shown_in(0), 40, 55);
}

static Answer tap_for(int64_t user, Verb verb)
{
    ActionText data = action_spell(ACTION(verb, .key = family_game(family, GROUP).key));
    return family_tap_data(family, user, &(Message){.chat = GROUP}, data.text);
}

static void start_with_four_panels(void)
{
    scene_set_panels(family, PANELS_WORK);
    start_table(GROUP, "5000", 4);
    for (int64_t user = AMINA; user <= YACINE; user++) {
        tap_for(user, VERB_TILES);
        run(SECONDS(30));
    }
}

static int panel_calls(void)
{
    int count = 0;
    for (guint i = 0; i < sent->len; i++)
        count += g_array_index(sent, Sent, i).receiver != 0;
    return count;
}

static Fate counts_panels(const Sent *call)
{
    int recent = 0;
    Instant oldest = call->at;
    for (guint i = sent->len; i-- > 0;) {
        const Sent *earlier = &g_array_index(sent, Sent, i);
        if (earlier->fate.status == 200 && call->at - earlier->at < MINUTES(1)) {
            recent++;
            oldest = earlier->at;
        }
    }
    int wait = (int)((oldest + MINUTES(1) - call->at) / SECONDS(1)) + 1;
    return recent < 20 ? slow(call) : (Fate){429, "Too Many Requests", wait, CALL_TIME};
}

TEST(where_panels_count_one_429_is_enough_and_the_table_never_freezes_again)
{
    fate_of = counts_panels;
    start_with_four_panels();
    play_quickly(MINUTES(2), NULL);
    assert_true(budget_counts_panels(&family->bot));

    kill_and_start();
    guint adapted = sent->len;
    Pace pace = play_quickly(MINUTES(5), NULL);
    assert_in_range(pace.moves, 5 * 12, 5 * 20);
    assert_in_range(pace.longest_wait, 0, SECONDS(8));
    for (guint i = adapted; i < sent->len; i++)
        assert_int_equal(g_array_index(sent, Sent, i).fate.status, 200);
}

static TileSet tiles_on_panel_of(int64_t user)
{
    guint i = sent->len - 1;
    while (g_array_index(sent, Sent, i).receiver != user)
        i--;
    return g_array_index(sent, Sent, i).tiles;
}

TEST(where_panels_are_free_the_one_on_turn_keeps_up_and_the_others_wait_for_room)
{
    fate_of = slow;
    start_with_four_panels();
    int before = panel_calls();
    Pace pace = play_quickly(MINUTES(3), NULL);
    run(SECONDS(2));
    Game game = family_game(family, GROUP);
    assert_in_range(pace.moves, 3 * 14, 3 * 20);
    assert_in_range(panel_calls() - before, pace.moves, pace.moves * 2 + 4);
    assert_int_equal(tiles_on_panel_of(family_player(family, &game, game.round.turn)),
                     game.round.line.played | game.round.hands[game.round.turn]);

    run(MINUTES(1));
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(tiles_on_panel_of(AMINA + seat),
                         game.round.line.played | game.round.hands[seat]);
    assert_false(budget_counts_panels(&family->bot));
}

static int pages_shown(void)
{
    int count = 0;
    for (guint i = 0; i < sent->len; i++) {
        const Sent *call = &g_array_index(sent, Sent, i);
        count +=
            call->is_paced && call->fate.status == 200 && strstr(call->text.text, "would you like");
    }
    return count;
}

TEST(a_page_takes_a_busy_groups_next_slot_with_a_word_meanwhile)
{
    fate_of = slow;
    start_table(GROUP, "5000", 4);
    int moves = play_quickly(MINUTES(1), NULL).moves;
    for (int pages = 1; pages <= 12; pages++) {
        assert_contains(tap_for(GUEST, PAGE_MORE).text, "One moment");
        moves += play_quickly(SECONDS(4) + 250, NULL).moves;
        assert_int_equal(pages_shown(), pages);
        moves += play_quickly(SECONDS(15) + 750, NULL).moves;
    }
    assert_in_range(moves, 5 * 12, 5 * 20);
}

static Fate first_is_told_to_wait(const Sent *call)
{
    return sent->len ? slow(call) : (Fate){429, "Too Many Requests", 40, 1};
}

TEST(a_tap_in_a_chat_that_telegram_is_holding_is_told_how_long)
{
    fate_of = first_is_told_to_wait;
    start_table(GROUP, "", 4);
    run(SECONDS(10) + 1);
    assert_contains(tap_for(GUEST, PAGE_MORE).text, "opens in 30 seconds");
}

static Fate forbids_text(const Sent *call G_GNUC_UNUSED)
{
    return (Fate){400, "Bad Request: CHAT_SEND_PLAIN_FORBIDDEN", 0, 1};
}

TEST(a_tap_where_the_bot_may_not_write_is_told_so)
{
    fate_of = forbids_text;
    start_table(GROUP, "", 4);
    run(SECONDS(10));
    assert_contains(tap_for(GUEST, PAGE_MORE).text, "not allowed to write");
    fate_of = NULL;
    run(SECONDS(10));
    assert_true(move_if_shown());
    assert_lacks(tap_for(GUEST, PAGE_MORE).text, "not allowed");
}

static Fate refuses_panels(const Sent *call)
{
    return call->receiver ? (Fate){400, "Bad Request: BOT_NOT_ADMIN", 0, 1} : FINE;
}

TEST(a_page_whose_panel_cannot_be_opened_opens_in_the_chat)
{
    fate_of = refuses_panels;
    scene_set_panels(family, PANELS_WORK);
    start_table(GROUP, "", 4);
    sql_script(family->bot.db, phrase("UPDATE people SET hand_view = %d", HAND_IN_PANEL).text);
    tap_for(AMINA, PAGE_MORE);
    run(SECONDS(1));
    assert_int_equal(panel_calls(), 1);
    assert_int_equal(pages_shown(), 1);
}

TEST(no_edit_is_sent_that_changes_nothing)
{
    family_say(family, AMINA, GROUP, "/new");
    run(SECONDS(1));
    tap_for(AMINA, VERB_SIT);
    run(SECONDS(10));
    assert_int_equal(sent->len, 1);
    tap_for(KARIM, VERB_JOIN);
    run(SECONDS(10));
    assert_int_equal(sent->len, 2);
}

TEST(a_table_that_waits_for_its_budget_waits_no_longer_when_the_clock_is_set_back)
{
    start_with_four_panels();
    play_quickly(MINUTES(1), NULL);
    int shown = shown_in(GROUP);
    int panels = panel_calls();
    family->bot.now -= HOURS(1);
    clock_change_apply(family->bot.db, HOURS(1));
    run(SECONDS(5));
    assert_int_equal(shown_in(GROUP), shown + 1);
    assert_in_range(scheduler_next_deadline(&family->bot) - family->bot.now, MINUTES(3),
                    MINUTES(4));
    run(MINUTES(1));
    assert_in_range(panel_calls(), panels + 1, panels + 4);
}

TEST(a_page_does_not_wait_for_the_rest_after_its_panel_s_refresh)
{
    start_table(GROUP, "", 4);
    int64_t key = family_game(family, GROUP).key;
    Message table = {.chat = GROUP};
    family_tap_data(family, AMINA, &table, action_spell(ACTION(VERB_TILES, .key = key)).text);
    run(SECONDS(1) / 4);
    int calls = panel_calls();
    assert_int_equal(calls, 2);
    Message panel = {.chat = GROUP, .receiver = AMINA};
    family_tap_data(family, AMINA, &panel, action_spell(ACTION(PAGE_MORE, .key = key)).text);
    run(SECONDS(1) / 4);
    assert_true(panel_calls() > calls);
}

static void move_while_the_table_is_on_its_way(void)
{
    for (guint before = sent->len; sent->len == before;)
        run(10);
    Game game = family_game(family, GROUP);
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    Action play = ACTION(VERB_PLAY, .key = game.key, .position = game_position(&game),
                         .touching = move.touching, .open = move.open);
    family_tap_data(family, family_player(family, &game, game.round.turn),
                    &(Message){.chat = GROUP}, action_spell(play).text);
}

TEST(a_table_that_keeps_changing_on_its_way_still_lets_a_page_go_first)
{
    start_table(GROUP, "1000", 4);
    for (int i = 0; i < 8; i++)
        move_while_the_table_is_on_its_way();
    Action more = ACTION(PAGE_MORE, .key = family_game(family, GROUP).key);
    family_tap_data(family, GUEST, &(Message){.chat = GROUP}, action_spell(more).text);
    run(SECONDS(5));
    assert_contains(g_array_index(sent, Sent, sent->len - 1).text.text, "what would you like");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        courier_test(a_live_table_does_not_wait_for_a_crowd_of_notices),
        courier_test(notices_are_not_starved_by_tables_that_use_every_call),
        courier_test(where_panels_count_one_429_is_enough_and_the_table_never_freezes_again),
        courier_test(where_panels_are_free_the_one_on_turn_keeps_up_and_the_others_wait_for_room),
        courier_test(a_page_takes_a_busy_groups_next_slot_with_a_word_meanwhile),
        courier_test(a_tap_in_a_chat_that_telegram_is_holding_is_told_how_long),
        courier_test(a_tap_where_the_bot_may_not_write_is_told_so),
        courier_test(a_page_whose_panel_cannot_be_opened_opens_in_the_chat),
        courier_test(no_edit_is_sent_that_changes_nothing),
        courier_test(a_table_that_waits_for_its_budget_waits_no_longer_when_the_clock_is_set_back),
        courier_test(a_page_does_not_wait_for_the_rest_after_its_panel_s_refresh),
        courier_test(a_table_that_keeps_changing_on_its_way_still_lets_a_page_go_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
