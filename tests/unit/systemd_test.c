#include "bot/host/upkeep/systemd.h"

#include <string.h>

#include "tests/support/test.h"

static char *trial_of(const char *unit_text)
{
    char *const arguments[] = {(char[]){"check"}, (char[]){"--settings"}, NULL};
    g_auto(GStrv) command = systemd_trial_command(unit_text, arguments);
    return command ? g_strjoinv("|", command) : NULL;
}

TEST(a_trial_has_the_services_user_sandbox_and_credentials_but_is_no_daemon)
{
    g_autofree char *unit = NULL;
    assert_true(g_file_get_contents("systemd/dominobot.service", &unit, NULL, NULL));
    g_autofree char *trial = trial_of(unit);
    assert_non_null(strstr(trial, "|--property=DynamicUser=yes|"));
    assert_non_null(strstr(trial, "|--property=ProtectHome=yes|"));
    assert_non_null(strstr(trial, "|--property=LoadCredential=token:/etc/dominobot/token|"));
    assert_false(g_regex_match_simple("Type=|Restart|Watchdog|After=|WantedBy=", trial, 0, 0));
    assert_true(g_str_has_suffix(trial, "|/usr/bin/dominobot|check|--settings"));
}

TEST(the_hosts_overrides_are_followed)
{
    g_autofree char *trial =
        trial_of("[Service]\nExecStart=/usr/bin/dominobot run\n[Install]\n"
                 "# /etc/systemd/system/dominobot.service.d/override.conf\n"
                 "[Service]\n  Environment = A=1 \\\nB=2\n;User=x\nExecStart=\n"
                 "ExecStart=\"/opt/my games/dominobot\" run --config /etc/b.conf\n");
    assert_true(g_str_has_suffix(trial,
                                 "|--property=Environment=A=1  B=2"
                                 "|/opt/my games/dominobot|check|--settings|--config|/etc/b.conf"));
}

TEST(a_unit_that_starts_something_else_has_no_trial)
{
    assert_null(trial_of(""));
    assert_null(trial_of("[Service]\nExecStart=/bin/sh -c 'dominobot run'"));
    assert_null(trial_of("[Service]\nExecStart=/usr/local/bin/wrapper"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trial_has_the_services_user_sandbox_and_credentials_but_is_no_daemon),
        cmocka_unit_test(the_hosts_overrides_are_followed),
        cmocka_unit_test(a_unit_that_starts_something_else_has_no_trial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
