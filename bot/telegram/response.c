#include "bot/telegram/response.h"

#include <string.h>

#include "bot/text/phrase.h"

#define FIRST_BACKOFF (SECONDS(1) / 2)
/* Short, since a tap is kept for only 150 seconds, and people are looking at the table. */
#define LONGEST_BACKOFF SECONDS(15)

/* The first that fits counts. A status of 0 fits any. */
static const struct {
    int status;
    Verdict verdict;
    const char *words;
} VERDICTS[] = {
    {400, VERDICT_OK, "message is not modified"},
    {400, VERDICT_MESSAGE_GONE, "message to edit not found"},
    {400, VERDICT_MESSAGE_GONE, "message can't be edited"},
    {400, VERDICT_MESSAGE_GONE, "message to delete not found"},
    {400, VERDICT_TOO_OLD_TO_DELETE, "message can't be deleted"},
    {400, VERDICT_TOPIC_GONE, "message thread not found"},
    {400, VERDICT_TOPIC_GONE, "TOPIC_DELETED"},
    {400, VERDICT_MUTED, "TOPIC_CLOSED"},
    {0, VERDICT_MUTED, "not enough rights"},
    {0, VERDICT_MUTED, "have no write access"},
    {0, VERDICT_MUTED, "have no rights"},
    {0, VERDICT_MUTED, "CHAT_WRITE_FORBIDDEN"},
    {0, VERDICT_MUTED, "CHAT_SEND_"},
    {400, VERDICT_MUTED, "CHAT_RESTRICTED"},
    {400, VERDICT_SHUT_OUT, "chat not found"},
    {400, VERDICT_REFUSED, ""},
    {401, VERDICT_BAD_TOKEN, ""},
    {403, VERDICT_SHUT_OUT, ""},
    {404, VERDICT_NOT_FOUND, ""},
    {409, VERDICT_WEBHOOK, "ebhook"},
    {409, VERDICT_OTHER_POLLER, ""},
    {413, VERDICT_REFUSED, ""},
    {421, VERDICT_BAD_TOKEN, ""},
    {429, VERDICT_FLOOD, ""},
};

static Verdict verdict_for(long status, const char *description)
{
    for (size_t i = 0; i < G_N_ELEMENTS(VERDICTS); i++) {
        if ((!VERDICTS[i].status || VERDICTS[i].status == status) &&
            strstr(description, VERDICTS[i].words))
            return VERDICTS[i].verdict;
    }
    return VERDICT_TRY_AGAIN;
}

Response response_failure(const char *description)
{
    Response response = {.verdict = VERDICT_TRY_AGAIN};
    phrase_copy(response.description, description, sizeof response.description);
    return response;
}

Response response_read(long http_status, const char *body, size_t length)
{
    g_autoptr(cJSON) reply = json_parse(body, length);
    if (!cJSON_IsBool(json_member(reply, "ok")))
        return response_failure(
            phrase("HTTP %ld, with a reply that is not Telegram's", http_status).text);
    if (json_flag(reply, "ok"))
        return (Response){.result = cJSON_DetachItemFromObjectCaseSensitive(reply, "result")};

    const char *description = json_string(reply, "description");
    const cJSON *parameters = json_member(reply, "parameters");
    int64_t retry_after = json_integer(parameters, "retry_after");
    Response response = response_failure(phrase("%ld %s", http_status, description).text);
    response.is_internal_error = http_status == 500;
    response.moved_to = json_integer(parameters, "migrate_to_chat_id");
    response.retry_after = SECONDS(CLAMP(retry_after, 0, LONGEST_FLOOD_WAIT / SECONDS(1)));
    response.verdict =
        response.moved_to ? VERDICT_CHAT_MOVED : verdict_for(http_status, description);
    return response;
}

bool response_refuses_token(const Response *response)
{
    return response->verdict == VERDICT_BAD_TOKEN || response->verdict == VERDICT_NOT_FOUND;
}

void response_clear(Response *response)
{
    cJSON_Delete(response->result);
    if (response->unparsed)
        g_string_free(response->unparsed, true);
    *response = (Response){0};
}

Instant response_backoff(const Response *response, int failures)
{
    if (response->retry_after)
        return response->retry_after;
    Instant longest = MIN(FIRST_BACKOFF << CLAMP(failures - 1, 0, 10), LONGEST_BACKOFF);
    return g_random_int_range((gint32)longest / 2, (gint32)longest + 1);
}
