/* A pool of threads for one kind of slow work. A job carries copies of all it needs: it never sees
 * the database or the network. */
#pragma once

#include <stdbool.h>

#include "storage/types.h"

typedef struct Workers Workers;

/* The first member of a struct from g_new(), which is freed with g_free() if it is never taken. */
typedef struct Job Job;
struct Job {
    void (*work)(Job *job, const Workers *workers); /* on a worker */

    Instant not_before; /* it cannot be taken earlier */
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

/* The same, ahead of the jobs that are waiting. */
void workers_submit_first(Workers *workers, Job *job);

/* When the next job that is done can be taken, or NEVER. */
Instant workers_next_due(Workers *workers);

/* The job that is done and is due first, which the caller then owns; or NULL. */
Job *workers_take(Workers *workers);

/* Has a job that was taken come again at its `not_before`, without being done again. */
void workers_put_back(Workers *workers, Job *job);

/* These two may be called from a job. The backlog is the jobs not yet begun, for each thread. */
int workers_backlog(const Workers *workers);
bool workers_stopping(const Workers *workers);
