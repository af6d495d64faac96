#include "bot/cli/engine.h"
#include "tests/support/test.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

#define ONLY_MOVE "move hand=0-1,2-5,3-5,4-4,0-0,1-5,2-2 leader=0 played=6-6,6-3"
#define FREE_LEAD "move hand=0-1,2-3,3-5,4-4,0-6,1-5,2-2 leader=2 played=\n"

typedef struct {
    int status;
    char output[2048]; /* standard output and error together */
} Run;

static Run run_engine(const char *command, const char *input, size_t length)
{
    FILE *in = tmpfile();
    FILE *out = tmpfile();
    assert_int_equal(write(fileno(in), input, length), length);
    rewind(in);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(in), STDIN_FILENO);
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(out), STDERR_FILENO);
        char **words = g_strsplit(command, " ", -1);
        _exit(engine_main((int)g_strv_length(words), words));
    }
    Run run = {0};
    assert_int_equal(waitpid(child, &run.status, 0), child);
    assert_true(WIFEXITED(run.status));
    run.status = WEXITSTATUS(run.status);
    assert_true(pread(fileno(out), run.output, sizeof run.output - 1, 0) >= 0);
    fclose(in);
    fclose(out);
    return run;
}

TEST(each_line_gets_one_reply_whatever_came_before)
{
    static const char REST[] =
        "\nmove\0hand\n\n" ONLY_MOVE "\r\n"
        "move hand=0-1,2-5,3-5,4-4,0-0,1-5,2-2 leader=0 played=6-6\n"
        "solve hands=6-6,6-5,6-4,6-3,6-2,6-1,6-0/5-5,5-4,5-3,5-2,5-1,5-0,4-4/"
        "4-3,4-2,4-1,4-0,3-3,3-2,3-1/3-0,2-2,2-1,2-0,1-1,1-0,0-0 leader=0 "
        "played=6-5,5-4,4-3,3-0,0-6,pass,pass,pass,6-4,4-4,4-2,2-1,1-6,pass,pass,pass,6-3,"
        "3-5,pass,pass,6-2,5-0,0-4,2-0";
    g_autoptr(GString) input = g_string_new(NULL);
    while (input->len < 100000)
        g_string_append(input, "move ");
    g_string_append_len(input, REST, sizeof REST - 1);
    Run run = run_engine("engine", input->str, input->len);
    assert_int_equal(run.status, 0);
    assert_string_equal(run.output, "error the line is too long\n"
                                    "error the line holds a zero byte\n"
                                    "error a request starts with move or solve\n"
                                    "3-5\n"
                                    "pass\n"
                                    "-27\n");
}

TEST(a_seed_and_a_number_of_samples_repeat_a_reply)
{
    static const char INPUT[] = FREE_LEAD FREE_LEAD;
    Run first = run_engine("engine --seed 5 --samples 20", INPUT, sizeof INPUT - 1);
    Run second = run_engine("engine --seed 5 --samples 20", INPUT, sizeof INPUT - 1);
    assert_int_equal(strlen(first.output), 8);
    assert_memory_equal(first.output, first.output + 4, 4);
    assert_string_equal(first.output, second.output);
}

TEST(bad_usage_is_explained)
{
    static const char *const CASES[][2] = {
        {"engine --level master", "easy, normal or expert"},
        {"engine --movetime 0", "--movetime"},
        {"engine --movetime 1.5", "--movetime"},
        {"engine --samples -1", "--samples"},
        {"engine --seed x", "--seed"},
        {"engine --colour", "--colour"},
        {"engine move", "not expected"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Run run = run_engine(CASES[i][0], "", 0);
        assert_int_equal(run.status, EX_USAGE);
        assert_non_null(strstr(run.output, CASES[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_gets_one_reply_whatever_came_before),
        cmocka_unit_test(a_seed_and_a_number_of_samples_repeat_a_reply),
        cmocka_unit_test(bad_usage_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
