#include "bot/telegram/crash_guard.h"

#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { CRASHES_IN_A_ROW = 3, SPARE_STACK_SIZE = 64 * 1024 };

/* The watchdog ends a daemon that hangs with SIGABRT, and GLib's fatal errors use SIGTRAP. */
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* A signal handler can reach nothing but globals. */
static char notes_path[PATH_MAX];
static struct sigaction earlier_actions[NSIG];
static _Thread_local volatile int64_t in_hand = NO_UPDATE;
static int64_t blamed = NO_UPDATE;
static bool has_notes;

static void note_crash(int number)
{
    int64_t id = in_hand;
    int file = open(notes_path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0) {
        G_GNUC_UNUSED ssize_t written = write(file, &id, sizeof id);
        close(file);
    }
    sigaction(number, &earlier_actions[number], NULL);
    raise(number);
}

static int64_t read_blame(void)
{
    int64_t last[CRASHES_IN_A_ROW];
    g_autofree char *notes = NULL;
    gsize size = 0;
    has_notes = g_file_get_contents(notes_path, &notes, &size, NULL);
    if (!has_notes || size < sizeof last)
        return NO_UPDATE;
    memcpy(last, notes + size - sizeof last, sizeof last);
    for (int i = 1; i < CRASHES_IN_A_ROW; i++) {
        if (last[i] != last[0])
            return NO_UPDATE;
    }
    return last[0];
}

void crash_guard_install(const char *path)
{
    static char spare_stack[SPARE_STACK_SIZE];
    g_strlcpy(notes_path, path, sizeof notes_path);
    blamed = read_blame();

    /* The crash may be that the stack ran out. */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = note_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &action, &earlier_actions[FATAL_SIGNALS[i]]);
}

void crash_guard_hold(int64_t update_id)
{
    in_hand = update_id;
}

bool crash_guard_blames(int64_t update_id)
{
    return update_id == blamed;
}

void crash_guard_forget(void)
{
    if (has_notes)
        unlink(notes_path);
    has_notes = false;
    blamed = NO_UPDATE;
}
