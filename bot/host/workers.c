#include "bot/host/workers.h"

#include <glib.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

struct Workers {
    WorkersOptions options;
    GThreadPool *pool;
    GAsyncQueue *arriving; /* done, and not yet seen by the main thread */
    GQueue done;           /* by `not_before` */
    atomic_int waiting;
    atomic_bool stopping;
};

static void do_job(void *job_pointer, void *workers_pointer)
{
    Job *job = job_pointer;
    Workers *workers = workers_pointer;
    workers->waiting--;
    /* On Linux each thread has a priority of its own. */
    if (workers->pool)
        setpriority(PRIO_PROCESS, (id_t)gettid(), workers->options.niceness);
    if (!workers->stopping)
        job->work(job, workers);
    g_async_queue_push(workers->arriving, job);
    if (workers->options.wake)
        workers->options.wake(workers->options.context);
}

Workers *workers_new(WorkersOptions options)
{
    Workers *workers = g_new0(Workers, 1);
    workers->options = options;
    workers->arriving = g_async_queue_new_full(g_free);
    if (options.threads > 0)
        workers->pool = g_thread_pool_new(do_job, workers, options.threads, true, NULL);
    return workers;
}

void workers_free(Workers *workers)
{
    workers->stopping = true;
    if (workers->pool)
        g_thread_pool_free(workers->pool, false, true);
    g_async_queue_unref(workers->arriving);
    g_queue_clear_full(&workers->done, g_free);
    g_free(workers);
}

void workers_submit(Workers *workers, Job *job)
{
    workers->waiting++;
    if (workers->pool)
        g_thread_pool_push(workers->pool, job, NULL);
    else
        do_job(job, workers);
}

void workers_submit_first(Workers *workers, Job *job)
{
    workers_submit(workers, job);
    if (workers->pool)
        g_thread_pool_move_to_front(workers->pool, job);
}

void workers_put_back(Workers *workers, Job *job)
{
    GList *earlier = workers->done.tail;
    while (earlier && ((Job *)earlier->data)->not_before > job->not_before)
        earlier = earlier->prev;
    g_queue_insert_after(&workers->done, earlier, job);
}

Instant workers_next_due(Workers *workers)
{
    for (Job *job; (job = g_async_queue_try_pop(workers->arriving));)
        workers_put_back(workers, job);
    const Job *first = g_queue_peek_head(&workers->done);
    return first ? first->not_before : NEVER;
}

Job *workers_take(Workers *workers)
{
    return workers_next_due(workers) != NEVER ? g_queue_pop_head(&workers->done) : NULL;
}

int workers_backlog(const Workers *workers)
{
    return workers->waiting / MAX(workers->options.threads, 1);
}

bool workers_stopping(const Workers *workers)
{
    return workers->stopping;
}
