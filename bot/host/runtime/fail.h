/* Errors that the host reads. Each message is one line that says what to do. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define HOST_ERROR g_quark_from_static_string("dominobot-host")

/* Sets `error`, and is false: `return fail(error, "...")`. */
#define fail(error, ...) (g_set_error((error), HOST_ERROR, 0, __VA_ARGS__), false)
