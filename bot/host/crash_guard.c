#include "bot/host/crash_guard.h"

#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <signal.h>
#include <unistd.h>

enum { CRASHES_IN_A_ROW = 3, SPARE_STACK_SIZE = 64 * 1024 };

/* The watchdog ends a daemon that hangs with SIGABRT, and GLib's fatal errors use SIGTRAP. */
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* A signal handler can reach nothing but globals. */
static char notes_path[PATH_MAX];
static struct sigaction earlier_actions[NSIG];
static _Thread_local volatile int64_t in_hand = NO_SUSPECT;

/* What was in hand at each crash since a batch was last committed, oldest first. */
static int64_t *notes;
static size_t note_count;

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

void crash_guard_install(const char *path)
{
    static char spare_stack[SPARE_STACK_SIZE];
    g_strlcpy(notes_path, path, sizeof notes_path);
    char *contents = NULL;
    gsize size = 0;
    g_file_get_contents(path, &contents, &size, NULL);
    notes = (int64_t *)contents;
    note_count = size / sizeof *notes;

    /* The crash may be that the stack ran out. */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    struct sigaction action = {.sa_handler = note_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &action, &earlier_actions[FATAL_SIGNALS[i]]);
}

void crash_guard_hold(Suspect suspect)
{
    in_hand = suspect;
}

/* A batch can hold several such updates, as when someone taps again. Each stays blamed while the
 * next is found. */
bool crash_guard_blames(Suspect suspect)
{
    int in_a_row = 0;
    for (size_t i = 0; i < note_count && in_a_row < CRASHES_IN_A_ROW; i++)
        in_a_row = notes[i] == suspect ? in_a_row + 1 : 0;
    return in_a_row == CRASHES_IN_A_ROW;
}

void crash_guard_forget(void)
{
    if (notes)
        unlink(notes_path);
    g_clear_pointer(&notes, g_free);
    note_count = 0;
}
