/* A pool of threads for one kind of slow work. A job carries copies of all it needs: it never uses
 * the bot's own connection to the database, or the network. Chats take turns. */
#pragma once

#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "storage/types.h"

typedef struct Workers Workers;

/* The first member of a struct from g_new(), which is freed with g_free() if it is never taken. */
typedef struct Job Job;
struct Job {
    void (*work)(Job *job, const Workers *workers); /* on a worker */
    void (*clear)(Job *job); /* releases what it holds if it is never taken; or NULL */

    Instant not_before; /* it cannot be taken earlier */
    ChatId chat;
    bool is_urgent;           /* it goes ahead of its own chat's other jobs */
    atomic_bool is_cancelled; /* by workers_cancel() */
};

typedef struct {
    int threads;                 /* 0 does each job at once, on the thread that submits it */
    int niceness;                /* how far the threads give way to the main one */
    void (*wake)(void *context); /* called on a worker when a job is done, or NULL */
    void *context;
} WorkersOptions;

#define WORK_AT_ONCE ((WorkersOptions){0})

Workers *workers_new(WorkersOptions options);

/* Waits for the jobs in hand, and drops the others. */
void workers_free(Workers *workers);

void workers_submit(Workers *workers, Job *job);

/* For a transaction: what is submitted between these two begins only if it was committed, and is
 * otherwise freed. */
void workers_begin_batch(Workers *workers);
void workers_end_batch(Workers *workers, bool committed);

/* The job comes back as done: at once if it had not begun, and otherwise when it has noticed. */
void workers_cancel(Workers *workers, Job *job);

/* Those that were submitted and have not been taken. The caller frees the list, not the jobs. */
GList *workers_jobs(const Workers *workers);

/* When the next job that is done can be taken, or NEVER. */
Instant workers_next_due(Workers *workers);

/* The job that is done and is due first, which the caller then owns; or NULL. */
Job *workers_take(Workers *workers);

/* Has a job that was taken come again at its `not_before`, without being done again. */
void workers_put_back(Workers *workers, Job *job);

/* These three may be called from a job. The backlog is the jobs not yet begun, for each thread: all
 * of them, or those that would go before one more of a chat's. */
int workers_backlog(const Workers *workers);
int workers_backlog_for(const Workers *workers, ChatId chat);
bool workers_stopping(const Workers *workers);
