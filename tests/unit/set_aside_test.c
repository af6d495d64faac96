/* A job that crashes the bot is given up, and whoever waits for it is told. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bot/host/runtime/crash_guard.h"
#include "storage/match/lucks.h"
#include "tests/support/scene.h"

static void replace_workers(Workers **workers, int threads)
{
    workers_free(*workers);
    *workers = workers_new((WorkersOptions){.threads = threads});
    if (threads)
        scene_occupy(*workers, 1);
}

static int descend(volatile int depth) /* NOLINT(misc-no-recursion) */
{
    return depth < 0 ? 0 : descend(depth + 1) / (depth + 2) + depth;
}

static void *run_out_of_stack(void *suspect)
{
    crash_guard_hold(*(Suspect *)suspect);
    return GINT_TO_POINTER(descend(0));
}

/* In another process, on a thread other than its first. */
static void crash(const char *notes, Suspect suspect)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        signal(SIGSEGV, SIG_DFL);
        crash_guard_install(notes);
        crash_guard_forget();
        g_thread_join(g_thread_new("job", run_out_of_stack, &suspect));
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
}

static int count_threads(void)
{
    g_autoptr(GDir) tasks = g_dir_open("/proc/self/task", 0, NULL);
    int count = 0;
    while (g_dir_read_name(tasks))
        count++;
    return count;
}

static int threads_at_start;

/* A child may start a thread only if its parent had no other. qemu holds to that. */
static void wait_for_threads_to_end(void)
{
    for (int ms = 0; ms < 5000 && count_threads() > threads_at_start; ms++)
        g_usleep(1000);
}

static void crash_and_restart(Family *family, Suspect suspect, int crashes)
{
    g_autofree char *notes = g_strconcat(family->db_path, "-crashes", NULL);
    replace_workers(&family->bot.reviewers, 0);
    replace_workers(&family->bot.thinkers, 0);
    wait_for_threads_to_end();
    for (int i = 0; i < crashes; i++)
        crash(notes, suspect);
    crash_guard_install(notes);
    assert_int_equal(crash_guard_blames(suspect), crashes >= 3);
    family_restart(family, SECONDS(5));
    assert_false(g_file_test(notes, G_FILE_TEST_EXISTS));
}

static GameId ask_for_hint(Family *family)
{
    family_start(family, GROUP, "hints=on", 4);
    scene_set_round(family, GROUP, AMINA_TO_PLAY);
    replace_workers(&family->bot.reviewers, 1);
    scene_tap(family, AMINA, "Hint");
    return family_game(family, GROUP).id;
}

FAMILY_TEST(a_hint_says_so_and_marks_no_move)
{
    crash_and_restart(family, crash_suspect_job(SUSPECT_HINT, ask_for_hint(family), 1), 3);
    family_restart(family, SECONDS(5));
    assert_contains(scene_tap(family, AMINA, "Hint").text, "could not work out a hint");
    scene_tap(family, AMINA, "My tiles");
    assert_contains(scene_text(family, GROUP, POST_PANEL), "could not work out a hint");
    scene_tap(family, AMINA, "[6|1]");
    assert_lacks(message_text(scene_table(family)), "with a hint");
}

FAMILY_TEST(after_two_crashes_it_is_tried_again)
{
    crash_and_restart(family, crash_suspect_job(SUSPECT_HINT, ask_for_hint(family), 1), 2);
    scene_tap(family, AMINA, "My tiles");
    assert_contains(scene_text(family, GROUP, POST_PANEL), "I would play");
}

FAMILY_TEST(an_ending_goes_without_its_luck)
{
    replace_workers(&family->bot.reviewers, 1);
    family_start(family, GROUP, "1", 4);
    GameId id = family_game(family, GROUP).id;
    family_finish_match(family, GROUP);
    crash_and_restart(family, crash_suspect_job(SUSPECT_LUCK, id, 0), 3);
    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    assert_false(lucks_load(family->bot.db, id, &(Luck){0}));
    assert_lacks(message_text(ending), "🎲");
    g_autoptr(GArray) readers = lucks_readers(family->bot.db, id);
    assert_int_equal(readers->len, 0);
}

FAMILY_TEST(a_robot_still_moves)
{
    scene_start(family, 3, AMINA_TO_PLAY);
    replace_workers(&family->bot.thinkers, 1);
    scene_set_round(family, GROUP, YACINE_TO_PLAY);
    Game game = family_game(family, GROUP);
    Move first = round_moves(&game.round, game.round.turn).moves[0];
    crash_and_restart(family, crash_suspect_job(SUSPECT_ROBOT, game.id, game_position(&game)), 3);
    Round after = family_game(family, GROUP).round;
    assert_true(move_equals(after.history.turns[game.round.history.count].move, first));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_hint_says_so_and_marks_no_move),
        family_test(after_two_crashes_it_is_tried_again),
        family_test(an_ending_goes_without_its_luck),
        family_test(a_robot_still_moves),
    };
    g_thread_pool_set_max_unused_threads(0);
    threads_at_start = count_threads();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
