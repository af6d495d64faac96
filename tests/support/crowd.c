#include "tests/support/crowd.h"

static void do_nothing(Job *job G_GNUC_UNUSED, const Workers *workers G_GNUC_UNUSED)
{
}

void crowd_submit(Workers *workers, int chats, int jobs_each)
{
    for (int i = 0; i < chats * jobs_each; i++) {
        Job job = {.work = do_nothing, .chat = -1 - i % chats};
        workers_submit(workers, g_memdup2(&job, sizeof job));
    }
}
