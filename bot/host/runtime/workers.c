#include "bot/host/runtime/workers.h"

#include <sys/resource.h>
#include <unistd.h>

#include "bot/host/runtime/fair_queue.h"

struct Workers {
    WorkersOptions options;
    GThreadPool *pool; /* each of its tasks is to do whichever job is next */
    GMutex lock;       /* of the queue */
    FairQueue *fair_queue;
    atomic_int waiting;
    atomic_bool stopping;
    GAsyncQueue *arriving; /* done, and not yet seen by the main thread */

    /* For the main thread alone. */
    GHashTable *jobs; /* the set that owns them, until they are taken */
    GQueue done;      /* by `not_before` */
    GQueue batch;
    bool is_in_batch;
};

static void do_next_job(void *task G_GNUC_UNUSED, void *workers_pointer)
{
    Workers *workers = workers_pointer;
    g_mutex_lock(&workers->lock);
    Job *job = fair_queue_take(workers->fair_queue);
    g_mutex_unlock(&workers->lock);
    if (!job)
        return; /* it was cancelled */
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

static void job_free(void *pointer)
{
    Job *job = pointer;
    if (job->clear)
        job->clear(job);
    g_free(job);
}

Workers *workers_new(WorkersOptions options)
{
    Workers *workers = g_new0(Workers, 1);
    workers->options = options;
    g_mutex_init(&workers->lock);
    workers->fair_queue = fair_queue_new();
    workers->arriving = g_async_queue_new();
    workers->jobs = g_hash_table_new_full(NULL, NULL, job_free, NULL);
    if (options.threads > 0)
        workers->pool = g_thread_pool_new(do_next_job, workers, options.threads, true, NULL);
    return workers;
}

void workers_free(Workers *workers)
{
    workers->stopping = true;
    if (workers->pool)
        g_thread_pool_free(workers->pool, false, true);
    g_mutex_clear(&workers->lock);
    fair_queue_free(workers->fair_queue);
    g_async_queue_unref(workers->arriving);
    g_queue_clear(&workers->done);
    g_hash_table_unref(workers->jobs);
    g_free(workers);
}

void workers_submit(Workers *workers, Job *job)
{
    if (workers->is_in_batch) {
        g_queue_push_tail(&workers->batch, job);
        return;
    }
    g_hash_table_add(workers->jobs, job);
    workers->waiting++;
    g_mutex_lock(&workers->lock);
    fair_queue_add(workers->fair_queue, job->chat, job, job->is_urgent);
    g_mutex_unlock(&workers->lock);
    if (workers->pool)
        g_thread_pool_push(workers->pool, workers, NULL);
    else
        do_next_job(NULL, workers);
}

void workers_begin_batch(Workers *workers)
{
    workers->is_in_batch = true;
}

void workers_end_batch(Workers *workers, bool committed)
{
    workers->is_in_batch = false;
    for (Job *job; (job = g_queue_pop_head(&workers->batch));) {
        if (committed)
            workers_submit(workers, job);
        else
            job_free(job);
    }
}

void workers_cancel(Workers *workers, Job *job)
{
    job->is_cancelled = true;
    g_mutex_lock(&workers->lock);
    bool was_waiting = fair_queue_remove(workers->fair_queue, job->chat, job);
    g_mutex_unlock(&workers->lock);
    if (was_waiting) {
        workers->waiting--;
        g_async_queue_push(workers->arriving, job);
    }
}

GList *workers_jobs(const Workers *workers)
{
    return g_hash_table_get_keys(workers->jobs);
}

static void add_to_done(Workers *workers, Job *job)
{
    GList *earlier = workers->done.tail;
    while (earlier && ((Job *)earlier->data)->not_before > job->not_before)
        earlier = earlier->prev;
    g_queue_insert_after(&workers->done, earlier, job);
}

void workers_put_back(Workers *workers, Job *job)
{
    g_hash_table_add(workers->jobs, job);
    add_to_done(workers, job);
}

Instant workers_next_due(Workers *workers)
{
    for (Job *job; (job = g_async_queue_try_pop(workers->arriving));)
        add_to_done(workers, job);
    const Job *first = g_queue_peek_head(&workers->done);
    return first ? first->not_before : NEVER;
}

Job *workers_take(Workers *workers)
{
    Job *job = workers_next_due(workers) != NEVER ? g_queue_pop_head(&workers->done) : NULL;
    g_hash_table_steal(workers->jobs, job);
    return job;
}

int workers_backlog(const Workers *workers)
{
    return workers->waiting / MAX(workers->options.threads, 1);
}

int workers_backlog_for(const Workers *workers, ChatId chat)
{
    GMutex *lock = (GMutex *)&workers->lock;
    g_mutex_lock(lock);
    int ahead = fair_queue_ahead_of(workers->fair_queue, chat);
    g_mutex_unlock(lock);
    return ahead / MAX(workers->options.threads, 1);
}

bool workers_stopping(const Workers *workers)
{
    return workers->stopping;
}
