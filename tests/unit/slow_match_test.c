/* A match of three weeks between four people in three time zones, with restarts, outages and a
 * holiday. Each minute, the notices that were sent must be exactly those that the manual promises.
 * The promise is worked out here, without the bot's deadlines or the system's time zones. */
#include "bot/text/tiles.h"
#include "tests/support/scene.h"

#define PARIS_SPRINGS_FORWARD SECONDS(1774746000) /* 2026-03-29, 01:00 UTC */
#define THREE_WEEKS DAYS(21)

enum { PEOPLE = 4, REMINDERS = 3 };

typedef enum { RESTART, OUTAGE_BEGINS, OUTAGE_ENDS, HOLIDAY_BEGINS, HOLIDAY_ENDS } Happening;

static const struct {
    Instant after; /* the deal, which is at noon UTC */
    Happening what;
    Instant downtime;
} CALENDAR[] = {
    {HOURS(7), RESTART, MINUTES(1)},
    {DAYS(2), RESTART, HOURS(13)},
    {DAYS(4), HOLIDAY_BEGINS, 0},
    {DAYS(6), RESTART, MINUTES(5)},
    {DAYS(8), HOLIDAY_ENDS, 0},
    {DAYS(10), OUTAGE_BEGINS, 0},
    {DAYS(10) + HOURS(14), OUTAGE_ENDS, 0},
    {DAYS(15), RESTART, HOURS(30)},
    {DAYS(18) - HOURS(8), OUTAGE_BEGINS, 0},
    {DAYS(18), RESTART, MINUTES(1)},
    {DAYS(18) + HOURS(2), OUTAGE_ENDS, 0},
};

typedef struct {
    int turns;
    int notices;
    int reminders;
    int held_for_morning;
} Tally;

typedef struct {
    Family *family;
    Rng whims;
    Instant dealt_at;
    bool on_holiday;
    guint messages_read;
    Instant acted_at[PEOPLE];
    Tally tallies[PEOPLE];

    /* The turn that the table is waiting for. */
    bool awaited[PEOPLE];
    bool shown;
    int times_told;
    Instant next_notice; /* NEVER while that depends on when the table arrives */
    bool held;
    Instant moves_at;
} Story;

static int hour_in(const Story *story, int utc_offset)
{
    return (int)((story->family->bot.now + HOURS(utc_offset)) % DAYS(1) / HOURS(1));
}

/* Amina has the group's hours, in Algiers. Karim and Yacine are in Paris, and Yacine gets up at
 * six. Lina is in Montreal. */
static bool is_awake(const Story *story, Seat seat)
{
    int paris = story->family->bot.now < PARIS_SPRINGS_FORWARD ? 1 : 2;
    const int utc_offsets[PEOPLE] = {1, paris, -4, paris};
    int hour = hour_in(story, utc_offsets[seat]);
    return hour >= (AMINA + seat == YACINE ? 6 : 8) && hour < 22;
}

static Seat awaited_and_awake(const Story *story)
{
    for (Seat seat = 0; seat < PEOPLE; seat++) {
        if (story->awaited[seat] && is_awake(story, seat))
            return seat;
    }
    return NO_SEAT;
}

static Instant time_to_answer(Story *story)
{
    bool in_a_hurry = story->family->bot.now - story->dealt_at > THREE_WEEKS;
    uint32_t whim = rng_below(&story->whims, in_a_hurry ? 70 : 100);
    uint32_t at_most = whim < 45 ? 3 : whim < 70 ? 20 : whim < 90 ? 240 : whim < 98 ? 1200 : 4000;
    return MINUTES(1 + rng_below(&story->whims, at_most));
}

static void begin_turn(Story *story)
{
    Instant now = story->family->bot.now;
    Game game = family_game(story->family, GROUP);
    bool looking = false;
    for (Seat seat = 0; seat < PEOPLE; seat++) {
        story->awaited[seat] = game.id && !story->on_holiday && round_awaits(&game.round, seat);
        story->tallies[seat].turns += story->awaited[seat];
        looking |= story->awaited[seat] && now - story->acted_at[seat] < MINUTES(5);
    }
    story->shown = story->held = false;
    story->times_told = 0;
    story->next_notice = !looking && awaited_and_awake(story) != NO_SEAT ? now : NEVER;
    story->moves_at = now + time_to_answer(story);
}

/* Whether a notice is due at this very minute. */
static bool notice_is_due(Story *story)
{
    Instant now = story->family->bot.now;
    if (story->family->outage)
        return false;
    if (!story->shown)
        story->next_notice = MIN(story->next_notice, now + MINUTES(4));
    story->shown = true;
    if (now < story->next_notice || story->times_told > REMINDERS)
        return false;
    story->held |= awaited_and_awake(story) == NO_SEAT;
    return awaited_and_awake(story) != NO_SEAT;
}

static void check_notices(Story *story)
{
    const GPtrArray *messages = story->family->messages;
    int received[PEOPLE] = {0};
    for (; story->messages_read < messages->len; story->messages_read++) {
        const Message *message = messages->pdata[story->messages_read];
        if (message->chat == GROUP && message->made_sound)
            assert_in_range(hour_in(story, 1), 8, 21);
        for (Seat seat = 0; seat < PEOPLE; seat++)
            received[seat] += message_alerts(message, AMINA + seat);
    }
    bool due = notice_is_due(story);
    for (Seat seat = 0; seat < PEOPLE; seat++) {
        Tally *tally = &story->tallies[seat];
        assert_int_equal(received[seat], due && story->awaited[seat] && is_awake(story, seat));
        *(story->times_told ? &tally->reminders : &tally->notices) += received[seat];
        tally->held_for_morning += received[seat] && story->held;
    }
    if (due) {
        story->next_notice = story->family->bot.now + HOURS(6 << story->times_told++);
        story->held = false;
    }
}

static void move_if_minded(Story *story)
{
    Family *family = story->family;
    Seat seat = awaited_and_awake(story);
    if (seat == NO_SEAT || !story->shown || family->bot.now < story->moves_at)
        return;
    Game game = family_game(family, GROUP);
    MoveList moves = round_moves(&game.round, seat);
    Move move = moves.moves[rng_below(&story->whims, (uint32_t)moves.count)];
    assert_false(scene_tap(family, AMINA + seat, tile_label(move).text).popup);
    story->acted_at[seat] = family->bot.now;
    begin_turn(story);
    check_notices(story);
}

static void happen(Story *story, Happening what, Instant downtime)
{
    Family *family = story->family;
    if (what == RESTART) {
        family_restart(family, downtime);
    } else if (what == OUTAGE_BEGINS || what == OUTAGE_ENDS) {
        family->outage = what == OUTAGE_BEGINS;
        family_wait(family, 0);
    } else {
        story->on_holiday = what == HOLIDAY_BEGINS;
        family_say(family, AMINA, GROUP, story->on_holiday ? "/pause" : "/resume");
        story->acted_at[0] = family->bot.now;
        begin_turn(story);
    }
    check_notices(story);
}

static Story settle_in(Family *family)
{
    scene_choose_group_night(family, "Africa", "Algiers");
    scene_choose_night(family, KARIM, "Europe", "Paris");
    scene_choose_night(family, LINA, "Americas", "Montreal");
    scene_choose_night(family, YACINE, "Europe", "Paris");
    scene_choose(family, YACINE, GROUP, "Quiet hours", "Until", "06:00");
    family_say(family, KARIM, KARIM, "/start");
    family_start(family, GROUP, "200", PEOPLE);

    Instant now = family->bot.now;
    return (Story){
        .family = family, .whims = {5}, .dealt_at = now, .acted_at = {now, now, now, now}};
}

FAMILY_TEST(a_match_of_three_weeks_has_the_notices_that_were_due_and_no_others)
{
    Story story = settle_in(family);
    begin_turn(&story);
    check_notices(&story);
    size_t next = 0;
    while (games_count_open(family->bot.db)) {
        family_wait(family, MINUTES(1));
        check_notices(&story);
        Instant elapsed = family->bot.now - story.dealt_at;
        for (; next < G_N_ELEMENTS(CALENDAR) && CALENDAR[next].after <= elapsed; next++)
            happen(&story, CALENDAR[next].what, CALENDAR[next].downtime);
        move_if_minded(&story);
    }

    Instant length = family->bot.now - story.dealt_at;
    assert_in_range(length, THREE_WEEKS, THREE_WEEKS + DAYS(7));
    assert_int_equal(scene_count(family, GROUP, POST_ENDING), 1);
    print_message("The match took %d days.\n", (int)(length / DAYS(1)));
    for (Seat seat = 0; seat < PEOPLE; seat++) {
        const Tally *tally = &story.tallies[seat];
        print_message("%-6s %d turns, %d notices, %d reminders; %d of them waited for morning\n",
                      family->names[AMINA + seat], tally->turns, tally->notices, tally->reminders,
                      tally->held_for_morning);
        assert_true(tally->notices && tally->reminders && tally->held_for_morning);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_match_of_three_weeks_has_the_notices_that_were_due_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
