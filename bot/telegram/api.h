/* Calls to the Bot API, many at once on one thread. */
#pragma once

#include "bot/host/runtime/loop.h"
#include "bot/host/settings/config.h"
#include "bot/telegram/response.h"

typedef struct Api Api;

typedef struct {
    GBytes *bytes;     /* or NULL; borrowed until the call has started */
    const char *field; /* of the form */
    char name[48];
} Upload;

typedef struct {
    const char *method; /* borrowed until the call has ended */
    cJSON *parameters;  /* taken over; may be NULL */
    Upload upload;
    size_t download;     /* if above 0, `method` is the path of a file to get, of up to this size */
    int wait_seconds;    /* how long the server may hold it; it is given up soon after */
    int seconds;         /* after which it is given up, if sooner than usual; or 0 */
    bool leave_unparsed; /* a successful reply comes as text */
} Call;

/* Takes over the response. */
typedef void (*CallDone)(void *context, Response response);

/* Borrows the loop, and the settings, which must hold a token. */
Api *api_new(const Config *config, Loop *loop);

/* Drops the calls that are under way, without calling them back. */
void api_free(Api *api);

/* `done` is called once, from api_collect(). In a large burst, calls start in the order given. */
void api_start(Api *api, Call call, CallDone done, void *context);

/* Sends what it can, without waiting and without calling back. */
void api_flush(Api *api);

/* Sends what it can, and calls back the calls that have ended. False if none had. */
bool api_collect(Api *api);

/* What the host should check after the latest failure, such as "the ca_file setting". */
const char *api_suspect(const Api *api);

/* One call, waited for. */
Response api_call(Api *api, Call call);

/* The same for a caller that has its own way to wait. The response is there once `done` is set. */
typedef struct {
    Response response;
    bool done;
} PendingCall;

void api_start_pending(Api *api, Call call, PendingCall *pending);
