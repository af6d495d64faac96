#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bot/host/runtime/log.h"
#include "tests/support/test.h"

static int real_stderr;
static FILE *captured;

static void capture(void)
{
    captured = tmpfile();
    assert_non_null(captured);
    dup2(fileno(captured), STDERR_FILENO);
}

static void assert_logged(const char *expected)
{
    char text[256] = "";
    dup2(real_stderr, STDERR_FILENO);
    assert_true(pread(fileno(captured), text, sizeof text - 1, 0) >= 0);
    fclose(captured);
    assert_string_equal(text, expected);
}

TEST(lines_below_the_level_are_dropped)
{
    capture();
    log_set_level(LOG_LEVEL_WARNING);
    log_info("quiet");
    log_warning("loud %d", 1);
    log_set_level(LOG_LEVEL_DEBUG);
    log_debug("detail");
    assert_logged("warning: loud 1\ndebug: detail\n");
}

TEST(a_name_cannot_forge_a_line_or_steer_the_terminal)
{
    capture();
    log_info("%s", "أمينة\n<0>x\x1b[2J\u2028\xff");
    assert_logged("info: أمينة\\u000a<0>x\\u001b[2J\\u2028\uFFFD\n");
}

TEST(the_token_and_anything_like_one_is_blanked)
{
    capture();
    log_hide("1:short");
    log_error("/bot1:short/getMe 1:short, 123456789:ABCDEFGHIJKLMNOPQRSTUVWXYZ-_ at 12:30");
    assert_logged("error: /bot<token>/getMe <token>, <token> at 12:30\n");
}

TEST(the_password_in_an_address_is_blanked)
{
    capture();
    log_error("not \"socks5://me:p@s/s:w@host:1080\", nor http://host:81/a for @bot");
    assert_logged(
        "error: not \"socks5://me:<password>@host:1080\", nor http://host:81/a for @bot\n");
}

TEST(journald_gets_priorities_only_when_it_is_the_reader)
{
    struct stat output;
    capture();
    g_setenv("JOURNAL_STREAM", "1:2", TRUE);
    log_error("inherited");
    fstat(STDERR_FILENO, &output);
    g_autofree char *stream =
        g_strdup_printf("%ju:%ju", (uintmax_t)output.st_dev, (uintmax_t)output.st_ino);
    g_setenv("JOURNAL_STREAM", stream, TRUE);
    log_error("bad");
    log_info("fine");
    g_unsetenv("JOURNAL_STREAM");
    assert_logged("error: inherited\n<3>bad\n<6>fine\n");
}

int main(void)
{
    real_stderr = dup(STDERR_FILENO);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_below_the_level_are_dropped),
        cmocka_unit_test(a_name_cannot_forge_a_line_or_steer_the_terminal),
        cmocka_unit_test(the_token_and_anything_like_one_is_blanked),
        cmocka_unit_test(the_password_in_an_address_is_blanked),
        cmocka_unit_test(journald_gets_priorities_only_when_it_is_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
