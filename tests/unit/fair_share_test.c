/* How the workers' time is shared among chats, and kept from work that nobody needs. */
#include "bot/match/coach/coach_job.h"
#include "bot/scheduler/scheduler.h"
#include "storage/match/hints.h"
#include "tests/support/book_taps.h"
#include "tests/support/crowd.h"
#include "tests/support/scene.h"

static atomic_bool is_open;

static void wait_until_open(Job *job G_GNUC_UNUSED, const Workers *workers)
{
    while (!is_open && !workers_stopping(workers))
        g_usleep(1000);
}

static Job *submit(Workers *workers, ChatId chat, bool is_urgent)
{
    Job *job = g_new(Job, 1);
    *job = (Job){.work = wait_until_open, .chat = chat, .is_urgent = is_urgent};
    workers_submit(workers, job);
    return job;
}

/* Its one thread is in a job until `is_open` is set. */
static Workers *held_workers(void)
{
    is_open = false;
    Workers *workers = workers_new((WorkersOptions){.threads = 1});
    submit(workers, 0, false);
    while (workers_backlog(workers))
        g_usleep(1000);
    return workers;
}

static Job *wait_for_job(Workers *workers)
{
    while (workers_next_due(workers) == NEVER)
        g_usleep(1000);
    return workers_take(workers);
}

static void hold_reviewer(Family *family)
{
    workers_free(family->bot.reviewers);
    family->bot.reviewers = held_workers();
}

TEST(chats_take_turns_and_what_is_urgent_passes_only_its_own_chat_s)
{
    Workers *workers = held_workers();
    Job *order[6];
    order[4] = submit(workers, 1, false);
    order[5] = submit(workers, 1, false);
    order[1] = submit(workers, 2, false);
    order[3] = submit(workers, 1, true);
    order[0] = submit(workers, 1, true);
    order[2] = submit(workers, 3, true);
    assert_int_equal(workers_backlog_for(workers, 4), 3);
    assert_int_equal(workers_backlog_for(workers, 2), 4);
    assert_int_equal(workers_backlog_for(workers, 1), 6);
    is_open = true;
    g_free(wait_for_job(workers));
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++) {
        g_autofree Job *job = wait_for_job(workers);
        assert_ptr_equal(job, order[i]);
    }
    workers_free(workers);
}

FAMILY_TEST(a_review_gets_its_turn_among_eight_chats_that_never_stop_asking)
{
    Game game = book_add_among(family, GROUP, "100", 4, (int64_t[]){0, 0, 0, 0});
    hold_reviewer(family);
    Workers *reviewers = family->bot.reviewers;
    for (int i = 0; i < 8 * 10; i++)
        submit(reviewers, -1 - i % 8, true);
    book_tap(family, KARIM, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    assert_contains(book_page(family, GROUP), "One moment");
    for (int i = 0; i < 8; i++)
        submit(reviewers, -1 - i, true);
    is_open = true;
    for (int i = 0; i <= 8; i++)
        g_free(wait_for_job(reviewers));
    g_autofree Job *next = wait_for_job(reviewers);
    assert_int_equal(next->chat, game.chat);
}

FAMILY_TEST(a_robot_waits_for_one_move_of_a_chat_with_many_tables)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    workers_free(family->bot.thinkers);
    Workers *thinkers = family->bot.thinkers = held_workers();
    for (int i = 0; i < 50; i++)
        submit(thinkers, 0, false)->not_before = family->bot.now;
    scene_set_round(family, GROUP, YACINE_TO_PLAY);
    is_open = true;
    for (int i = 0; i < 2; i++)
        g_free(wait_for_job(thinkers));
    g_autofree Job *next = wait_for_job(thinkers);
    assert_int_equal(next->chat, family_game(family, GROUP).chat);
}

FAMILY_TEST(a_hint_is_dropped_once_its_table_has_moved_on)
{
    family_start(family, GROUP, "hints=on", 4);
    scene_set_round(family, GROUP, AMINA_TO_PLAY);
    hold_reviewer(family);
    for (int i = 0; i < 3; i++) {
        scene_tap(family, AMINA, "Hint");
        assert_int_equal(workers_backlog(family->bot.reviewers), 1);
        scene_tap(family, AMINA, "[6|1]");
        family_say(family, AMINA, GROUP, "/undo");
        family_press(family, KARIM, GROUP, "Allow");
    }
    assert_true(coach_job_has_room(&family->bot, family_game(family, GROUP).chat, 1));
    family_wait(family, 0);
    g_autoptr(GArray) pending = hints_pending(family->bot.db);
    assert_int_equal(pending->len, 0);
    scene_tap(family, AMINA, "[6|1]");
    assert_lacks(message_text(scene_table(family)), "with a hint");
}

FAMILY_TEST(resuming_starts_nothing_that_is_under_way)
{
    hold_reviewer(family);
    family_start(family, GROUP, "1", 4);
    Game finished = family_game(family, GROUP);
    family_finish_match(family, GROUP);
    book_tap(family, KARIM, GROUP, ACTION(PAGE_REVIEW, .key = finished.key, .round = 1));
    family_start(family, GROUP, "hints=on", 4);
    scene_set_round(family, GROUP, AMINA_TO_PLAY);
    scene_tap(family, AMINA, "Hint");
    assert_int_equal(workers_backlog(family->bot.reviewers), 3);
    scheduler_resume(&family->bot, family->bot.now);
    assert_int_equal(workers_backlog(family->bot.reviewers), 3);
}

TEST(a_batch_begins_only_if_its_transaction_is_committed)
{
    Workers *workers = held_workers();
    for (int committed = 0; committed <= 1; committed++) {
        workers_begin_batch(workers);
        crowd_submit(workers, 2, 1);
        assert_int_equal(workers_backlog(workers), 0);
        workers_end_batch(workers, committed);
        assert_int_equal(workers_backlog(workers), 2 * committed);
    }
    workers_free(workers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chats_take_turns_and_what_is_urgent_passes_only_its_own_chat_s),
        family_test(a_review_gets_its_turn_among_eight_chats_that_never_stop_asking),
        family_test(a_robot_waits_for_one_move_of_a_chat_with_many_tables),
        family_test(a_hint_is_dropped_once_its_table_has_moved_on),
        family_test(resuming_starts_nothing_that_is_under_way),
        cmocka_unit_test(a_batch_begins_only_if_its_transaction_is_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
