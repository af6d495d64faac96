#include "bot/telegram/pacer.h"

/* Well below what the Api runs at once, so that answers to taps never queue behind messages. */
enum { MAX_UNDER_WAY = 32, MAX_UNDER_WAY_FOR_PATIENT = 16, SHARE_KEPT_FREE = 5 };

/* A little over a second, since calls do not all take equally long to arrive. */
#define WINDOW (SECONDS(1) + 25)

#define STARVING_AFTER SECONDS(2)

static bool is_patient(Urgency urgency)
{
    return urgency > URGENCY_LIVE;
}

Instant pacer_ready_at(Pacer *pacer, const Config *config, Urgency urgency, int under_way,
                       Instant now)
{
    GArray *started = pacer->started;
    while (started && started->len && ABS(now - g_array_index(started, Instant, 0)) >= WINDOW)
        g_array_remove_index(started, 0);
    if (under_way >= (is_patient(urgency) ? MAX_UNDER_WAY_FOR_PATIENT : MAX_UNDER_WAY))
        return NEVER;
    if (!started)
        return now;

    int limit = config->messages_per_second;
    Instant ready = now;
    if (is_patient(urgency)) {
        /* Evenly spread, so that there is always room soon. */
        limit -= limit / SHARE_KEPT_FREE;
        if (pacer->patient_at <= now)
            ready = pacer->patient_at + WINDOW / limit;
    }
    int excess = (int)started->len - limit;
    return excess >= 0 ? MAX(ready, g_array_index(started, Instant, excess) + WINDOW) : ready;
}

bool pacer_is_starving(const Pacer *pacer, Urgency urgency, Instant now)
{
    return pacer->started && pacer->started->len &&
           ABS(now - pacer->served_at[urgency]) >= STARVING_AFTER;
}

void pacer_note_start(Pacer *pacer, const Config *config, Urgency urgency, Instant now)
{
    if (!config->pacing)
        return;
    if (!pacer->started)
        pacer->started = g_array_new(false, false, sizeof(Instant));
    g_array_append_val(pacer->started, now);
    pacer->served_at[urgency] = now;
    if (is_patient(urgency))
        pacer->patient_at = now;
}

void pacer_clear(Pacer *pacer)
{
    g_clear_pointer(&pacer->started, g_array_unref);
}
