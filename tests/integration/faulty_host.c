/* Preloaded into the daemon by the tests, to fail its writes, move its clock or crash it. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Shared with faulty_host.py through the file that $FAULTY_HOST names. */
typedef struct {
    int32_t writes;     /* so far, counting each sync as one */
    int32_t fail_from;  /* the first to fail */
    int32_t fail_until; /* the first to work again */
    int32_t error;      /* an errno, or 0 to be killed instead */
    int32_t only_syncs;
    int32_t has_struck;
    int32_t clock_ahead; /* in seconds */
    int32_t time_passed; /* the same, but the ticks move too */
    int32_t sorts;       /* by workers */
    int32_t sorts_crash;
} Plan;

static volatile Plan *plan;

__attribute__((constructor)) static void open_plan(void)
{
    const char *path = getenv("FAULTY_HOST");
    int file = path ? open(path, O_RDWR) : -1;
    plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (plan == MAP_FAILED)
        abort();
    close(file);
}

#define NEXT(function) (__extension__(__typeof__(function) *) dlsym(RTLD_NEXT, #function))

static bool is_to_fail(void)
{
    int32_t number = plan->writes++;
    return number >= plan->fail_from && number < plan->fail_until;
}

static int fail(void)
{
    plan->has_struck = true;
    if (!plan->error)
        raise(SIGKILL);
    errno = plan->error;
    return -1;
}

/* The status file is not on the disk that fails. */
static bool is_in_memory(int file)
{
    struct stat opened, memory;
    return fstat(file, &opened) == 0 && stat("/dev/shm", &memory) == 0 &&
           opened.st_dev == memory.st_dev;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */

/* A write that fails leaves half of its bytes behind. */
ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    bool fails = is_to_fail() && !plan->only_syncs;
    ssize_t written = NEXT(pwrite64)(file, bytes, fails ? size / 2 : size, offset);
    return fails ? fail() : written;
}

/* Neither syncs: a kill leaves the system's cache intact, and the tests are the quicker for it. */
int fsync(int file)
{
    return !is_in_memory(file) && is_to_fail() ? fail() : 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

/* On a worker, only a review sorts: its remarks, twice. */
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (gettid() != getpid()) {
        plan->sorts++;
        if (plan->sorts_crash)
            abort();
    }
    NEXT(qsort)(items, count, size, compare);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

int64_t g_get_real_time(void);
int64_t g_get_real_time(void)
{
    return NEXT(g_get_real_time)() + (plan->clock_ahead + plan->time_passed) * INT64_C(1000000);
}

int64_t g_get_monotonic_time(void);
int64_t g_get_monotonic_time(void)
{
    return NEXT(g_get_monotonic_time)() + plan->time_passed * INT64_C(1000000);
}

/* Stands for a bug that one update runs into. */
/* NOLINTNEXTLINE(readability-identifier-naming): cJSON chooses the name. */
void *cJSON_ParseWithLength(const char *text, size_t length);
void *cJSON_ParseWithLength(const char *text, size_t length)
{
    if (length && memmem(text, length, "POISON", strlen("POISON")))
        abort();
    return NEXT(cJSON_ParseWithLength)(text, length);
}

/* Stands for a bug that rendering one message runs into. */
char **g_strsplit(const char *text, const char *separator, int most);
char **g_strsplit(const char *text, const char *separator, int most)
{
    if (strstr(text, "VENOM"))
        abort();
    return NEXT(g_strsplit)(text, separator, most);
}
