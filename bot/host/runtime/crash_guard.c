#include "bot/host/runtime/crash_guard.h"

#include <fcntl.h>
#include <glib.h>
#include <limits.h>
#include <signal.h>
#include <unistd.h>

enum { CRASHES_TO_BLAME = 3, SPARE_STACK_SIZE = 64 * 1024 };

/* The watchdog ends a daemon that hangs with SIGABRT, and GLib's fatal errors use SIGTRAP. */
static const int FATAL_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

/* A signal handler can reach nothing but globals. */
static char notes_path[PATH_MAX];
static struct sigaction earlier_actions[NSIG];
static _Thread_local volatile int64_t in_hand = NO_SUSPECT;

/* What was in hand at each crash that still counts, oldest first. */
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

static void drop_spare_stack(void *stack)
{
    sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
    g_free(stack);
}

/* The crash may be that the stack ran out, so each thread needs another for the handler. */
static void keep_spare_stack(void)
{
    static GPrivate spare = G_PRIVATE_INIT(drop_spare_stack);
    stack_t stack;
    if (g_private_get(&spare) || sigaltstack(NULL, &stack) != 0 || !(stack.ss_flags & SS_DISABLE))
        return;
    stack = (stack_t){.ss_sp = g_malloc(SPARE_STACK_SIZE), .ss_size = SPARE_STACK_SIZE};
    g_private_set(&spare, stack.ss_sp);
    sigaltstack(&stack, NULL);
}

void crash_guard_install(const char *path)
{
    g_strlcpy(notes_path, path, sizeof notes_path);
    char *contents = NULL;
    gsize size = 0;
    g_file_get_contents(path, &contents, &size, NULL);
    notes = (int64_t *)contents;
    note_count = size / sizeof *notes;

    keep_spare_stack();
    struct sigaction action = {.sa_handler = note_crash, .sa_flags = SA_ONSTACK};
    for (size_t i = 0; i < G_N_ELEMENTS(FATAL_SIGNALS); i++)
        sigaction(FATAL_SIGNALS[i], &action, &earlier_actions[FATAL_SIGNALS[i]]);
}

void crash_guard_hold(Suspect suspect)
{
    if (*notes_path)
        keep_spare_stack();
    in_hand = suspect;
}

static bool is_job(Suspect suspect)
{
    return suspect < INT64_MIN / 2;
}

/* A batch can hold several such updates, as when someone taps again. Each stays blamed while the
 * next is found. */
bool crash_guard_blames(Suspect suspect)
{
    int crashes = 0;
    for (size_t i = 0; i < note_count && crashes < CRASHES_TO_BLAME; i++) {
        if (notes[i] == suspect)
            crashes++;
        else if (!is_job(suspect))
            crashes = 0;
    }
    return crashes == CRASHES_TO_BLAME;
}

static void keep_first_notes(size_t count)
{
    if (count == note_count)
        return;
    note_count = count;
    if (count) {
        g_file_set_contents_full(notes_path, (const char *)notes, (gssize)(count * sizeof *notes),
                                 G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
    } else {
        unlink(notes_path);
        g_clear_pointer(&notes, g_free);
    }
}

void crash_guard_forget(void)
{
    size_t kept = 0;
    for (size_t i = 0; i < note_count; i++) {
        if (is_job(notes[i]))
            notes[kept++] = notes[i];
    }
    keep_first_notes(kept);
}

void crash_guard_forget_job(Suspect job)
{
    size_t kept = 0;
    for (size_t i = 0; i < note_count; i++) {
        if (notes[i] != job)
            notes[kept++] = notes[i];
    }
    keep_first_notes(kept);
}
