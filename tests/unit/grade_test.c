/* "How well did I play?" */
#include "bot/match/coach/grading.h"
#include "core/cpu/cpu.h"
#include "storage/db/sql.h"
#include "storage/match/grades.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"
#include "tests/support/seeded_rounds.h"

static const CpuBudget UNHURRIED = {0};

static int64_t count_grades(Family *family)
{
    return sql_integer(family->bot.db, "SELECT count(*) FROM grades", NULL);
}

static const char *ask(Family *family, int64_t user)
{
    family_say(family, user, GROUP, "/me");
    family_press(family, user, GROUP, "How well did I play?");
    return scene_text(family, GROUP, POST_PANEL);
}

/* Grades are slow to work out, so those of a long book are written in. */
static void add_graded_matches(Family *family, int count, double lost_each, Mistake mistake)
{
    for (int i = 0; i < count; i++) {
        Game game = book_add(family, GROUP, "100", 4);
        for (int round = 1; round <= game.round_number; round++) {
            StoredGrade stored = {{game.id, round},
                                  book_member(family, GROUP, AMINA),
                                  true,
                                  {4, 4 * lost_each, 4 * (lost_each * lost_each + 1), {0}}};
            stored.grade.mistakes[mistake] = 1;
            grades_save(family->bot.db, &stored);
        }
        family_wait(family, HOURS(1));
    }
}

TEST(random_moves_give_points_away_and_what_is_left_out_does_not_count)
{
    Rng rng = {5};
    Round round = dealt_round(0, &rng);
    play_until(&round, TILE_COUNT, &rng);
    Grade grade = {0};
    for (Seat seat = 0; seat < 2; seat++)
        grade_add(&grade, (Grade[]){grade_round(&round, seat, 0, &UNHURRIED)});
    assert_in_range(grade.choices, 3, 12);
    assert_true(grade_mean(&grade) > 0.5);
    assert_int_equal(grade_round(&round, 0, ~0U, &UNHURRIED).choices, 0);
    for (int i = 0; i < round.history.count; i++)
        round.history.turns[i].stand_in = true;
    assert_int_equal(grade_round(&round, 0, 0, &UNHURRIED).choices, 0);
}

TEST(a_slip_is_the_commonest_only_if_it_is_made_several_times_and_stands_alone)
{
    assert_int_equal(grade_commonest_mistake(&(Grade){.mistakes = {2}}), MISTAKE_COUNT);
    assert_int_equal(grade_commonest_mistake(&(Grade){.mistakes = {4, 1, 4}}), MISTAKE_COUNT);
    assert_int_equal(grade_commonest_mistake(&(Grade){.mistakes = {4, 4, 5}}),
                     MISTAKE_STRANDS_PARTNER);
}

FAMILY_TEST(it_takes_five_matches_and_is_worked_out_only_for_her_and_shown_only_to_her)
{
    for (int i = 0; i < 4; i++)
        book_add(family, GROUP, "1", 4);
    book_add(family, GROUP, "six-love", 4);
    assert_contains(ask(family, AMINA), "five matches of one game with me, for points. So far: 4.");
    assert_int_equal(count_grades(family), 0);
    book_add(family, GROUP, "1", 4);
    assert_contains(ask(family, AMINA), "Matches: 5");
    assert_int_equal(family_newest(family, GROUP, POST_PANEL)->receiver, AMINA);
    assert_int_equal(count_grades(family), 5);
    family_say(family, KARIM, GROUP, "/me Amina");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "How well"));
    scene_set_panels(family, PANELS_MISSING);
    assert_contains(book_tap(family, AMINA, GROUP, ACTION(PAGE_GRADE)).text, "private chat");
    assert_lacks(book_page(family, GROUP), "given away");
}

FAMILY_TEST(a_trend_is_told_only_when_it_is_clear)
{
    add_graded_matches(family, 6, 2.5, MISTAKE_BLOCK);
    assert_lacks(ask(family, AMINA), "Before that");
    add_graded_matches(family, 6, 2.5, MISTAKE_BLOCK);
    assert_contains(ask(family, AMINA), "could be chance");
    add_graded_matches(family, 6, 1.2, MISTAKE_KEEPS_WEIGHT);
    const char *page = ask(family, AMINA);
    assert_contains(page, "real choice: 1.2");
    assert_contains(page, "getting better");
    assert_contains(page, "doubles and heavy tiles");
}

FAMILY_TEST(it_waits_for_the_coach_s_other_work_and_goes_on_after_a_restart)
{
    for (int i = 0; i < 5; i++)
        book_add(family, GROUP, "1", 4);
    sql_run(family->bot.db, "UPDATE seats SET owned_from = 99999", NULL);
    Workers *usual = family->bot.reviewers;
    family->bot.reviewers = workers_new((WorkersOptions){.threads = 1});
    scene_occupy(family->bot.reviewers, 1);
    assert_contains(ask(family, AMINA), "going over your last matches");
    g_autoptr(GList) jobs = workers_jobs(family->bot.reviewers);
    assert_int_equal(g_list_length(jobs), 1);
    workers_free(family->bot.reviewers);
    family->bot.reviewers = usual;
    family_restart(family, SECONDS(1));
    Report report = grading_report(family->bot.db, book_member(family, GROUP, AMINA));
    assert_false(report.is_pending);
    assert_int_equal(report.latest.grade.choices, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_moves_give_points_away_and_what_is_left_out_does_not_count),
        cmocka_unit_test(a_slip_is_the_commonest_only_if_it_is_made_several_times_and_stands_alone),
        family_test(it_takes_five_matches_and_is_worked_out_only_for_her_and_shown_only_to_her),
        family_test(a_trend_is_told_only_when_it_is_clear),
        family_test(it_waits_for_the_coach_s_other_work_and_goes_on_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
