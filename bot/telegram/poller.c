#include "bot/telegram/poller.h"

/* Half of what Telegram allows. When a connection dies beyond a proxy, nothing shows it but a poll
 * that does not end. */
enum { POLL_SECONDS = 25 };

enum { BATCH_LIMIT = 100, TOKEN_ERRORS_TO_BELIEVE = 3 };

Poller poller_new(Intake *intake, Instant heard_at)
{
    return (Poller){.intake = intake, .heard_at = heard_at};
}

void poller_clear(Poller *poller)
{
    response_clear(&poller->response);
}

static void keep_response(void *context, Response response)
{
    Poller *poller = context;
    poller->response = response;
    poller->state = POLL_ANSWERED;
}

static void start_poll(Poller *poller, Instant now)
{
    static const char *const WANTED[] = {"message", "edited_message", "callback_query",
                                         "my_chat_member", "chat_member"};
    /* After a start or a fault, a quick poll finds out whether anything is waiting. */
    int wait = poller->listening ? POLL_SECONDS : 0;
    cJSON *parameters = cJSON_CreateObject();
    if (poller->offset)
        json_add_integer(parameters, "offset", poller->offset);
    json_add_integer(parameters, "timeout", wait);
    cJSON_AddItemToObject(parameters, "allowed_updates",
                          cJSON_CreateStringArray(WANTED, G_N_ELEMENTS(WANTED)));
    poller->state = POLL_UNDER_WAY;
    poller->started_at = now;
    Call call = {.method = "getUpdates",
                 .parameters = parameters,
                 .wait_seconds = wait,
                 .leave_unparsed = true};
    api_start(poller->intake->api, call, keep_response, poller);
}

static void back_off(Poller *poller, Instant now)
{
    poller->next_at = now + response_backoff(&poller->response, ++poller->failures);
    poller->listening = false;
}

static void report(const Poller *poller, const char *why)
{
    if (!log_is_due(poller->failures))
        return;
    if (poller->response.verdict == VERDICT_WEBHOOK)
        log_error(
            "this bot has a webhook, so Telegram will not let it poll. Remove it with the Bot API's deleteWebhook, or use another bot's token. Still trying.");
    else if (poller->response.verdict == VERDICT_OTHER_POLLER)
        log_error(
            "another program is polling with this token. Stop it, or give each its own bot. Still trying.");
    else
        log_warning("cannot get updates: %s. Still trying.", why);
}

static void take_batch(Poller *poller, const GArray *updates, Instant now)
{
    BatchResult result = intake_batch(poller->intake, updates);
    poller->could_not_save = result == BATCH_NOT_SAVED;
    if (poller->could_not_save) {
        back_off(poller, now);
        return;
    }
    if (poller->failures > 1)
        log_info("getting updates again");
    poller->failures = 0;
    poller->heard_at = now;
    poller->listening |= updates->len < BATCH_LIMIT && !poller->response.cut_short;
    /* Ids can go down, so the offset comes from this batch alone. */
    poller->offset = updates->len ? g_array_index(updates, RawUpdate, updates->len - 1).id + 1 : 0;

    /* A server that never waits must not be asked in a tight loop. */
    bool idle = result == BATCH_NOTHING_NEW && now - poller->started_at < SECONDS(1);
    poller->idle_polls = idle ? poller->idle_polls + 1 : 0;
    poller->next_at = poller->idle_polls > 2 ? now + SECONDS(1) / 2 : 0;
}

static void finish_poll(Poller *poller, Instant now)
{
    const Response *response = &poller->response;
    const GString *text = response->unparsed;
    g_autoptr(GArray) updates =
        text ? update_split(text->str, text->len, response->cut_short) : NULL;
    poller->token_errors = response_refuses_token(response) ? poller->token_errors + 1 : 0;
    if (updates) {
        take_batch(poller, updates, now);
    } else {
        back_off(poller, now);
        report(poller, text ? "the reply is not a list of updates" : response->description);
    }
    response_clear(&poller->response);
    poller->state = POLL_RESTING;
}

bool poller_step(Poller *poller, Instant now)
{
    poller->could_not_save = false;
    if (poller->state == POLL_ANSWERED)
        finish_poll(poller, now);
    if (poller->token_errors >= TOKEN_ERRORS_TO_BELIEVE)
        return false;
    if (poller_next_due(poller) <= now)
        start_poll(poller, now);
    return true;
}

Instant poller_next_due(const Poller *poller)
{
    bool can_start = poller->state == POLL_RESTING && intake_has_room(poller->intake);
    return can_start ? poller->next_at : NEVER;
}
