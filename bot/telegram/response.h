/* What came of a call to the Bot API. */
#pragma once

#include "bot/host/runtime/json.h"
#include "storage/types.h"

typedef enum {
    VERDICT_OK,
    VERDICT_TRY_AGAIN, /* no reply, or not Telegram's own: the call may or may not have counted */
    VERDICT_FLOOD,
    VERDICT_BAD_TOKEN,
    VERDICT_NOT_FOUND, /* no such method; from getMe, a malformed token */
    VERDICT_WEBHOOK,
    VERDICT_OTHER_POLLER,
    VERDICT_MESSAGE_GONE,
    VERDICT_TOO_OLD_TO_DELETE,
    VERDICT_CHAT_MOVED,
    VERDICT_TOPIC_GONE,
    VERDICT_MUTED,    /* also a closed topic */
    VERDICT_SHUT_OUT, /* kicked, blocked, or no such chat */
    VERDICT_REFUSED,
} Verdict;

/* A longer `retry_after` is cut to this. */
#define LONGEST_FLOOD_WAIT DAYS(2)

typedef struct {
    Verdict verdict;
    bool is_internal_error; /* Telegram was reached, and failed at this very call */
    char description[200];  /* for the log */
    cJSON *result;          /* after VERDICT_OK */
    Instant retry_after;    /* after VERDICT_FLOOD */
    int64_t moved_to;       /* after VERDICT_CHAT_MOVED */
    GString *unparsed;      /* instead of `result`, for a call that asked for it */
    bool cut_short;         /* `unparsed` stops at the limit on a reply's size */
} Response;

Response response_read(long http_status, const char *body, size_t length);
Response response_failure(const char *description);
void response_clear(Response *response);

/* For a call of a method that every server has. */
bool response_refuses_token(const Response *response);

#define TOKEN_REFUSED                                                                              \
    "Telegram does not accept the token. Get the current one from @BotFather, and store it with `dominobot setup`."

/* How long to wait before trying again, after this many failures in a row: what the server asked
 * for, or else twice as long each time, up to 15 seconds, with jitter. */
Instant response_backoff(const Response *response, int failures);
