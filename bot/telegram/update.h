/* From the text of a getUpdates reply to events. */
#pragma once

#include "bot/chat/common/input/event.h"
#include "bot/host/runtime/json.h"

/* One update, within the reply's text. */
typedef struct {
    int64_t id;
    const char *text;
    size_t length; /* 0 for one that is too long to have arrived whole */
} RawUpdate;

/* Cuts a reply into its updates without parsing them, so that one that cannot be read does not
 * take its neighbours with it. Of a reply that was `cut_short`, it gives those that are whole.
 * The caller frees the array of RawUpdate, which is NULL if the reply is not a list of updates. */
GArray *update_split(const char *reply, size_t length, bool cut_short);

typedef struct {
    Event event; /* with a `chat_id` of 0, and not a tap, if it does not concern the bot */
    cJSON *json; /* holds the event's strings; the caller deletes it */
} Update;

/* False if it cannot be read. `bot_id` is the bot's own user id. */
bool update_decode(const RawUpdate *raw, int64_t bot_id, Update *update);
