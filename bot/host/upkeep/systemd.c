#include "bot/host/upkeep/systemd.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

#include "bot/host/runtime/fail.h"
#include "bot/host/settings/places.h"

bool systemd_is_meant(void)
{
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "DOMINOBOT_") && *g_getenv(*name))
            return false;
    return geteuid() == 0 && !places_in_service() && places_have_service();
}

static char *output_of(const char *command)
{
    char *output = NULL;
    g_autofree char *complaints = NULL;
    g_spawn_command_line_sync(command, &output, &complaints, NULL, NULL);
    return output ? g_strstrip(output) : g_strdup("");
}

char *systemd_property(const char *unit, const char *property)
{
    g_autofree char *command = g_strdup_printf("systemctl show --value -p %s %s", property, unit);
    return output_of(command);
}

/* What starts, watches and stops a daemon, or takes its output, has no place in a short trial. */
static bool is_about_the_daemon(const char *setting)
{
    return g_regex_match_simple("^(Type|Exec(Start|Stop|Reload|Condition)|Restart|Watchdog|Notify|"
                                "Standard|RemainAfterExit|SuccessExitStatus)",
                                setting, 0, 0);
}

static bool add_program(GStrvBuilder *command, const char *start, char *const *arguments)
{
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(start, NULL, &words, NULL) || g_strcmp0(words[1], "run") != 0)
        return false;
    g_strv_builder_add(command, words[0]);
    for (char *const *argument = arguments; *argument; argument++)
        g_strv_builder_add(command, *argument);
    for (char **flag = words + 2; *flag; flag++)
        g_strv_builder_add(command, *flag);
    return true;
}

char **systemd_trial_command(const char *unit_text, char *const *arguments)
{
    /* The variable keeps a service that runs as root from asking for a trial of its own. */
    static const char *const opening[] = {"systemd-run", "--quiet",   "--pipe",
                                          "--wait",      "--collect", "--setenv=DOMINOBOT_TRIAL=1"};
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(opening); i++)
        g_strv_builder_add(command, opening[i]);

    g_autoptr(GString) joined = g_string_new(unit_text);
    g_string_replace(joined, "\\\n", " ", 0);
    g_auto(GStrv) lines = g_strsplit(joined->str, "\n", -1);
    g_autofree char *start = g_strdup("");
    bool in_service = false;
    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line) == '[')
            in_service = g_str_equal(*line, "[Service]");
        if (!in_service || !g_ascii_isalpha(**line) || !strchr(*line, '='))
            continue;
        g_auto(GStrv) halves = g_strsplit(*line, "=", 2);
        g_autofree char *property =
            g_strdup_printf("--property=%s=%s", g_strstrip(halves[0]), g_strstrip(halves[1]));
        if (g_str_equal(halves[0], "ExecStart")) {
            g_free(start);
            start = g_strdup(halves[1]);
        } else if (!is_about_the_daemon(halves[0])) {
            g_strv_builder_add(command, property);
        }
    }
    return add_program(command, start, arguments) ? g_strv_builder_end(command) : NULL;
}

int systemd_run_as_service(char *const *arguments, GError **error)
{
    g_autofree char *unit_text = output_of("systemctl cat dominobot.service");
    g_auto(GStrv) command = systemd_trial_command(unit_text, arguments);
    g_autofree char *output = NULL;
    g_autofree char *complaints = NULL;
    int ending = 0;
    if (!command)
        g_set_error(error, HOST_ERROR, 0, "its ExecStart is not `dominobot run`");
    if (!command || !g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                                  &complaints, &ending, error))
        return SYSTEMD_COULD_NOT_RUN;

    /* Any other status is systemd's own. */
    int status = WIFEXITED(ending) ? WEXITSTATUS(ending) : SYSTEMD_COULD_NOT_RUN;
    if (status != EX_OK && (status < EX__BASE || status > EX__MAX)) {
        if (*g_strstrip(complaints))
            g_set_error(error, HOST_ERROR, 0, "%s", complaints);
        else
            g_set_error(error, HOST_ERROR, 0, "systemd gave up with status %d", status);
        return SYSTEMD_COULD_NOT_RUN;
    }
    fputs(complaints, stderr);
    fputs(output, stdout);
    return status;
}
