/* Anything that a server can reply: as a batch of updates, and as the result of a call. */
#include <string.h>

#include "bot/telegram/response.h"
#include "bot/telegram/update.h"
#include "bot/text/names.h"
#include "tests/fuzz/fuzz.h"

enum { BOT_ID = 7 };

static void decode(const RawUpdate *raw)
{
    Update update;
    const Event *event = &update.event;
    if (update_decode(raw, BOT_ID, &update)) {
        g_assert(event->text && event->language && event->user_id >= 0);
        g_assert(g_utf8_validate(name_clean(event->name).text, -1, NULL));
        g_assert(g_utf8_validate(name_clean(event->title).text, -1, NULL));
        g_assert(event->kind != EVENT_TAP || (event->user_id && *event->tap_id));
        /* Hands are shown in private chats, so nobody may act in another's. */
        g_assert(!event->is_private || !event->chat_id || event->chat_id == event->user_id);
    }
    cJSON_Delete(update.json);
}

static void split(const char *reply, size_t size, bool cut_short)
{
    g_autoptr(GArray) updates = update_split(reply, size, cut_short);
    const char *previous_end = reply;
    for (guint i = 0; updates && i < updates->len; i++) {
        const RawUpdate *raw = &g_array_index(updates, RawUpdate, i);
        g_assert(raw->id >= 0 && raw->text >= previous_end);
        previous_end = raw->text + raw->length;
        g_assert(previous_end <= reply + size);
        decode(raw);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *reply = (const char *)data;
    split(reply, size, size % 2);

    Response response = response_read(size % 2 ? 400 : 429, reply, size);
    Instant wait = response_backoff(&response, 1);
    g_assert(wait > 0 && wait <= DAYS(2));
    response_clear(&response);
    return 0;
}
