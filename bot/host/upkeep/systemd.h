/* Asks systemd about the installed service, and runs a command the way that the service runs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Whether this is root, with the service installed, and no variable names other settings. */
bool systemd_is_meant(void);

/* A property of a unit, such as "ActiveState"; or "". The caller frees it. */
char *systemd_property(const char *unit, const char *property);

enum { SYSTEMD_COULD_NOT_RUN = -1 };

/* Runs the service's program with `arguments` in place of `run`, under the service's user, sandbox,
 * variables and credentials, the host's overrides included. Its output goes to ours. Returns its
 * exit status; or SYSTEMD_COULD_NOT_RUN, and sets `error`. */
int systemd_run_as_service(char *const *arguments, GError **error);

/* The command line for that, given the text of the unit and its overrides. NULL if the unit does
 * not start `dominobot run`. Free it with g_strfreev(). */
char **systemd_trial_command(const char *unit_text, char *const *arguments);
