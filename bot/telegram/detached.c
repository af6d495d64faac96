#include "bot/telegram/detached.h"

#include "bot/host/runtime/system.h"

struct DetachedCalls {
    Api *api;
    GPtrArray *all;
    int under_way;
};

typedef struct {
    DetachedCalls *detached;
    Call call;
    Instant useful_until;
    Instant retry_at; /* NEVER while it is under way */
    int failures;
} DetachedCall;

static void call_free(void *pointer)
{
    DetachedCall *one = pointer;
    cJSON_Delete(one->call.parameters);
    g_free(one);
}

DetachedCalls *detached_new(Api *api)
{
    DetachedCalls *detached = g_new0(DetachedCalls, 1);
    detached->api = api;
    detached->all = g_ptr_array_new_with_free_func(call_free);
    return detached;
}

void detached_free(DetachedCalls *detached)
{
    g_ptr_array_unref(detached->all);
    g_free(detached);
}

static void call_done(void *context, Response response)
{
    DetachedCall *one = context;
    Verdict verdict = response.verdict;
    one->detached->under_way--;
    if (verdict != VERDICT_OK)
        log_debug("%s: %s", one->call.method, response.description);
    bool retry = verdict == VERDICT_TRY_AGAIN || verdict == VERDICT_FLOOD;
    if (retry)
        one->retry_at = system_ticks() + response_backoff(&response, ++one->failures);
    if (!retry || one->retry_at > one->useful_until)
        g_ptr_array_remove_fast(one->detached->all, one);
    response_clear(&response);
}

static void start(DetachedCall *one)
{
    Call copy = one->call;
    copy.parameters = cJSON_Duplicate(copy.parameters, true);
    one->retry_at = NEVER;
    one->detached->under_way++;
    api_start(one->detached->api, copy, call_done, one);
}

void detached_start(DetachedCalls *detached, Call call, Instant useful_for)
{
    DetachedCall *one = g_new(DetachedCall, 1);
    *one = (DetachedCall){
        .detached = detached, .call = call, .useful_until = system_ticks() + useful_for};
    g_ptr_array_add(detached->all, one);
    start(one);
}

Instant detached_retry(DetachedCalls *detached)
{
    Instant now = system_ticks();
    Instant next = NEVER;
    for (guint i = 0; i < detached->all->len; i++) {
        DetachedCall *one = detached->all->pdata[i];
        if (one->retry_at <= now)
            start(one);
        next = MIN(next, one->retry_at);
    }
    return next - now;
}

int detached_waiting(const DetachedCalls *detached)
{
    return (int)detached->all->len;
}

bool detached_under_way(const DetachedCalls *detached)
{
    return detached->under_way > 0;
}
