#include <cJSON.h>
#include <glib.h>
#include <stdio.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/simulate.h"
#include "tests/support/test.h"

typedef struct {
    int status;
    char *text; /* standard output and standard error together */
} Run;

static void run_clear(Run *run)
{
    g_free(run->text);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static Run simulate(const char *arguments)
{
    g_autofree char *command = g_strconcat("simulate ", arguments, NULL);
    g_auto(GStrv) words = NULL;
    int count = 0;
    assert_true(g_shell_parse_argv(command, &count, &words, NULL));
    g_autofree char **argv = g_memdup2(words, (size_t)(count + 1) * sizeof *words);
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(NULL, &path, NULL);
    assert_true(file >= 0);

    fflush(NULL);
    int out = dup(STDOUT_FILENO);
    int err = dup(STDERR_FILENO);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    Run run = {.status = simulate_main(count, argv)};
    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(out);
    close(err);
    close(file);
    assert_true(g_file_get_contents(path, &run.text, NULL, NULL));
    unlink(path);
    return run;
}

static void assert_says(const char *arguments, int status, const char *expected)
{
    g_auto(Run) run = simulate(arguments);
    assert_int_equal(run.status, status);
    if (!strstr(run.text, expected))
        fail_msg("no \"%s\" in: %s", expected, run.text);
}

TEST(json_has_a_line_a_round_and_nothing_else)
{
    g_auto(Run) run = simulate("--rules 'fives 60' --players A,B,C --seed 2 --json");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(run.text), "\n", -1);
    int best = 0;
    for (char **line = lines; *line; line++) {
        cJSON *round = cJSON_Parse(*line);
        const cJSON *turns = cJSON_GetObjectItem(round, "turns");
        assert_true(best < 60);
        assert_int_equal(cJSON_GetArraySize(cJSON_GetObjectItem(round, "stock")), 13);
        assert_false(cJSON_HasObjectItem(turns->child, "arm"));
        for (const cJSON *turn = turns->child->next; turn; turn = turn->next)
            assert_int_equal(cJSON_HasObjectItem(turn, "arm"), cJSON_HasObjectItem(turn, "play"));
        for (const cJSON *score = cJSON_GetObjectItem(round, "score")->child; score;
             score = score->next)
            best = MAX(best, score->valueint);
        cJSON_Delete(round);
    }
    assert_true(best >= 60);
}

TEST(all_fives_is_told_with_its_totals_and_its_branches)
{
    const char *arguments = "--rules 'fives 100' --seed 1";
    assert_says(arguments, EX_OK, "The ends add up to 10: ");
    assert_says(arguments, EX_OK, ", north of <");
}

TEST(the_seed_decides_the_match)
{
    g_auto(Run) first = simulate("--rules 30 --seed 1");
    g_auto(Run) again = simulate("--rules 30 --seed 1");
    g_auto(Run) other = simulate("--rules 30 --seed 2");
    assert_string_equal(first.text, again.text);
    assert_string_not_equal(first.text, other.text);
}

TEST(a_seed_that_was_not_given_is_printed_and_plays_the_same_match)
{
    g_auto(Run) first = simulate("--rules draw");
    g_auto(GStrv) parts = g_strsplit(first.text, "\n", 2);
    g_autofree char *arguments = g_strconcat("--rules draw ", strstr(parts[0], "--seed"), NULL);
    g_auto(Run) again = simulate(arguments);
    assert_string_equal(again.text, parts[1]);
}

TEST(both_games_are_played_to_the_end)
{
    assert_says("--seed 1 --rules 'latin 50'", 0, " has won!\n");
    assert_says("--seed 1 --rules 'draw 50' --players A,B,C", 0, " has won!\n");
}

TEST(empty_seats_are_filled_with_names_that_are_not_taken)
{
    assert_says("--rules 1 --players 'Karim, Zed'", 0, "Karim & Amina against Zed & Lina\n");
    assert_says("--rules draw --players Amina", 0, "Amina against Karim\n");
    assert_says("--rules draw --players A,B,C", 0, "A against B against C\n");
}

TEST(names_stay_text)
{
    assert_says("--rules draw --players '%s\x1b[2J\n\xc2\x9b\xff,أمينة'", 0,
                "%s\uFFFD[2J\uFFFD\uFFFD\uFFFD against أمينة\n");
}

TEST(bad_usage_is_refused_with_the_reason)
{
    assert_says("--rules cuban", EX_USAGE, "not a preset");
    assert_says("--rules 'six-love 50'", EX_USAGE, "six rounds in a row");
    assert_says("--rules 5001", EX_USAGE, "1 to 5000");
    assert_says("--rules draw --players A,B,C,D", EX_USAGE, "at most 3");
    assert_says("--players A,,B", EX_USAGE, "empty");
    assert_says("--players A,A", EX_USAGE, "two players are called A");
    assert_says("--seed -1", EX_USAGE, "whole number");
    assert_says("--fast", EX_USAGE, "--fast");
    assert_says("draw", EX_USAGE, "\"draw\" is not expected");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_has_a_line_a_round_and_nothing_else),
        cmocka_unit_test(all_fives_is_told_with_its_totals_and_its_branches),
        cmocka_unit_test(the_seed_decides_the_match),
        cmocka_unit_test(a_seed_that_was_not_given_is_printed_and_plays_the_same_match),
        cmocka_unit_test(both_games_are_played_to_the_end),
        cmocka_unit_test(empty_seats_are_filled_with_names_that_are_not_taken),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(bad_usage_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
