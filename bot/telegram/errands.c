#include "bot/telegram/errands.h"

#include "bot/telegram/ticks.h"

struct Errands {
    Api *api;
    GPtrArray *all;
    int under_way;
};

typedef struct {
    Errands *errands;
    Call call;
    Instant useful_until;
    Instant retry_at; /* NEVER while it is under way */
    int failures;
} Errand;

static void errand_free(void *pointer)
{
    Errand *errand = pointer;
    cJSON_Delete(errand->call.parameters);
    g_free(errand);
}

Errands *errands_new(Api *api)
{
    Errands *errands = g_new0(Errands, 1);
    errands->api = api;
    errands->all = g_ptr_array_new_with_free_func(errand_free);
    return errands;
}

void errands_free(Errands *errands)
{
    g_ptr_array_unref(errands->all);
    g_free(errands);
}

static void errand_done(void *context, Response response)
{
    Errand *errand = context;
    Verdict verdict = response.verdict;
    errand->errands->under_way--;
    if (verdict != VERDICT_OK)
        log_debug("%s: %s", errand->call.method, response.description);
    bool retry = verdict == VERDICT_TRY_AGAIN || verdict == VERDICT_FLOOD;
    if (retry)
        errand->retry_at = ticks_now() + response_backoff(&response, ++errand->failures);
    if (!retry || errand->retry_at > errand->useful_until)
        g_ptr_array_remove_fast(errand->errands->all, errand);
    response_clear(&response);
}

static void start(Errand *errand)
{
    Call copy = errand->call;
    copy.parameters = cJSON_Duplicate(copy.parameters, true);
    errand->retry_at = NEVER;
    errand->errands->under_way++;
    api_start(errand->errands->api, copy, errand_done, errand);
}

void errands_run(Errands *errands, Call call, Instant useful_for)
{
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){.errands = errands, .call = call, .useful_until = ticks_now() + useful_for};
    g_ptr_array_add(errands->all, errand);
    start(errand);
}

Instant errands_retry(Errands *errands)
{
    Instant now = ticks_now();
    Instant next = NEVER;
    for (guint i = 0; i < errands->all->len; i++) {
        Errand *errand = errands->all->pdata[i];
        if (errand->retry_at <= now)
            start(errand);
        next = MIN(next, errand->retry_at);
    }
    return next - now;
}

int errands_waiting(const Errands *errands)
{
    return (int)errands->all->len;
}

bool errands_under_way(const Errands *errands)
{
    return errands->under_way > 0;
}
