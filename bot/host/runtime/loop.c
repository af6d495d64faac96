#include "bot/host/runtime/loop.h"

#include <glib.h>

struct Loop {
    CURLM *transfers;
    GArray *watched; /* of struct curl_waitfd */
};

Loop *loop_new(void)
{
    if (curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
        g_error("libcurl cannot start");
    Loop *loop = g_new(Loop, 1);
    *loop = (Loop){curl_multi_init(), g_array_new(false, false, sizeof(struct curl_waitfd))};
    return loop;
}

void loop_free(Loop *loop)
{
    curl_multi_cleanup(loop->transfers);
    g_array_unref(loop->watched);
    g_free(loop);
    curl_global_cleanup();
}

CURLM *loop_transfers(Loop *loop)
{
    return loop->transfers;
}

static struct curl_waitfd *watched(const Loop *loop, guint index)
{
    return &g_array_index(loop->watched, struct curl_waitfd, index);
}

void loop_watch(Loop *loop, int descriptor)
{
    struct curl_waitfd watch = {descriptor, CURL_WAIT_POLLIN, 0};
    g_array_append_val(loop->watched, watch);
}

void loop_unwatch(Loop *loop, int descriptor)
{
    for (guint i = loop->watched->len; i-- > 0;) {
        if (watched(loop, i)->fd == descriptor)
            g_array_remove_index(loop->watched, i);
    }
}

void loop_wait(Loop *loop, Instant longest)
{
    for (guint i = 0; i < loop->watched->len; i++)
        watched(loop, i)->revents = 0;
    curl_multi_poll(loop->transfers, (struct curl_waitfd *)loop->watched->data, loop->watched->len,
                    (int)CLAMP(longest, 0, HOURS(1)), NULL);
}

bool loop_is_readable(const Loop *loop, int descriptor)
{
    for (guint i = 0; i < loop->watched->len; i++) {
        if (watched(loop, i)->fd == descriptor)
            return watched(loop, i)->revents != 0;
    }
    return false;
}

void loop_wake(void *loop)
{
    curl_multi_wakeup(((Loop *)loop)->transfers);
}
