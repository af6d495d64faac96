#include "bot/telegram/api.h"

#include "bot/host/runtime/system.h"
#include "bot/telegram/connection.h"
#include "bot/telegram/diagnosis.h"
#include "bot/telegram/route.h"

/* A flood wait can hold a call for 8 seconds. A poll is answered on time, so it gets less slack. */
enum { CALL_SECONDS = 20, OVERDUE_SECONDS = 10 };
enum { SLOW_UPLOAD_BYTES_A_SECOND = 50000 };

/* With TLS a connection takes 90 KB and milliseconds to make, so in a larger burst the calls take
 * turns. A long poll never waits for one. */
enum { MAX_UNDER_WAY = 48 };

/* The least that libcurl takes. Each call under way has one. */
enum { UPLOAD_BUFFER_SIZE = 16 * 1024 };

struct Api {
    const Config *config;
    Loop *loop;
    CURLM *multi;
    struct curl_slist *json_headers;
    GHashTable *transfers;
    GQueue waiting;             /* those of the transfers that have not started */
    Instant lost_connection_at; /* in ticks; 0 if none was lost yet */
    Phrase suspect;
};

typedef struct {
    Api *api;
    Call call;
    CallDone done;
    void *context;

    CURL *easy;
    Attempt attempt;
    curl_mime *form;
    GString *body;
    bool too_long;
} Transfer;

static void transfer_free(void *pointer)
{
    Transfer *transfer = pointer;
    if (transfer->easy)
        curl_multi_remove_handle(transfer->api->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    curl_mime_free(transfer->form);
    if (transfer->body)
        g_string_free(transfer->body, true);
    cJSON_Delete(transfer->call.parameters);
    g_clear_pointer(&transfer->call.upload.bytes, g_bytes_unref);
    g_free(transfer);
}

Api *api_new(const Config *config, Loop *loop)
{
    /* GLib's allocator ends the program when memory runs out, so no cJSON call can half succeed. */
    cJSON_InitHooks(&(cJSON_Hooks){g_malloc, g_free});

    Api *api = g_new0(Api, 1);
    api->config = config;
    api->loop = loop;
    api->multi = loop_transfers(loop);
    /* By default the pool shrinks as soon as a burst is over. */
    curl_multi_setopt(api->multi, CURLMOPT_MAXCONNECTS, (long)MAX_UNDER_WAY + 1);
    api->json_headers = curl_slist_append(NULL, "Content-Type: application/json");
    api->transfers = g_hash_table_new_full(NULL, NULL, transfer_free, NULL);
    return api;
}

void api_free(Api *api)
{
    g_hash_table_unref(api->transfers);
    g_queue_clear(&api->waiting);
    curl_slist_free_all(api->json_headers);
    g_free(api);
}

static size_t receive(const char *data, size_t size, size_t count, void *pointer)
{
    Transfer *transfer = pointer;
    size_t most = transfer->call.download ? transfer->call.download
                                          : (size_t)transfer->api->config->max_reply_kb * 1024;
    size_t room = most - transfer->body->len;
    transfer->too_long = size * count > room;
    g_string_append_len(transfer->body, data, (gssize)MIN(size * count, room));
    return transfer->too_long ? 0 : size * count;
}

static void attach_form(Transfer *transfer, const Call *call)
{
    transfer->form = curl_mime_init(transfer->easy);
    for (const cJSON *item = call->parameters->child; item; item = item->next) {
        g_autofree char *value =
            cJSON_IsString(item) ? g_strdup(item->valuestring) : cJSON_PrintUnformatted(item);
        curl_mimepart *part = curl_mime_addpart(transfer->form);
        curl_mime_name(part, item->string);
        curl_mime_data(part, value, CURL_ZERO_TERMINATED);
    }
    curl_mimepart *part = curl_mime_addpart(transfer->form);
    const Upload *upload = &call->upload;
    curl_mime_name(part, upload->field);
    curl_mime_filename(part, upload->name);
    curl_mime_data(part, g_bytes_get_data(upload->bytes, NULL), g_bytes_get_size(upload->bytes));
    curl_easy_setopt(transfer->easy, CURLOPT_MIMEPOST, transfer->form);
}

static void attach_json(Transfer *transfer, const Call *call)
{
    g_autofree char *json =
        call->parameters ? cJSON_PrintUnformatted(call->parameters) : g_strdup("{}");
    curl_easy_setopt(transfer->easy, CURLOPT_COPYPOSTFIELDS, json);
    curl_easy_setopt(transfer->easy, CURLOPT_HTTPHEADER, transfer->api->json_headers);
}

static CURL *new_handle(const Api *api)
{
    CURL *easy = curl_easy_init();
    if (!easy)
        g_error("libcurl is out of memory");
    route_set_options(api->config, easy);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_UPLOAD_BUFFERSIZE, (long)UPLOAD_BUFFER_SIZE);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); /* do not wait for a stuck name lookup */
#endif
    /* What killed one connection has likely killed all that are older, and each would cost a call
     * to find out. To libcurl, 0 seconds would be no limit. */
    if (api->lost_connection_at)
        curl_easy_setopt(easy, CURLOPT_MAXLIFETIME_CONN,
                         (long)((system_ticks() - api->lost_connection_at) / SECONDS(1) + 1));
    return easy;
}

static void start_transfer(Transfer *transfer)
{
    Api *api = transfer->api;
    const Call *call = &transfer->call;
    CURL *easy = transfer->easy = new_handle(api);
    connection_set_options(easy, &transfer->attempt);
    transfer->body = g_string_new(NULL);
    g_autofree char *url =
        g_strdup_printf("%s/%sbot%s/%s", api->config->api_url, call->download ? "file/" : "",
                        api->config->token, call->method);
    curl_easy_setopt(easy, CURLOPT_URL, url);
    curl_easy_setopt(easy, CURLOPT_PRIVATE, transfer);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    size_t upload_size = call->upload.bytes ? g_bytes_get_size(call->upload.bytes) : 0;
    long to_upload = (long)((upload_size + call->download) / SLOW_UPLOAD_BYTES_A_SECOND);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT,
                     call->seconds
                         ? call->seconds
                         : to_upload + MAX(CALL_SECONDS, call->wait_seconds + OVERDUE_SECONDS));
    if (call->upload.bytes)
        attach_form(transfer, call);
    else if (!call->download)
        attach_json(transfer, call);
    curl_multi_add_handle(api->multi, easy);
}

static void start_waiting(Api *api)
{
    while (api->waiting.length &&
           g_hash_table_size(api->transfers) - api->waiting.length < MAX_UNDER_WAY)
        start_transfer(g_queue_pop_head(&api->waiting));
}

void api_start(Api *api, Call call, CallDone done, void *context)
{
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){.api = api, .call = call, .done = done, .context = context};
    if (call.upload.bytes)
        g_bytes_ref(call.upload.bytes);
    g_hash_table_add(api->transfers, transfer);
    if (call.wait_seconds) {
        start_transfer(transfer);
    } else {
        g_queue_push_tail(&api->waiting, transfer);
        start_waiting(api);
    }
}

static Response explain_failure(const Transfer *transfer, CURLcode code, const char *reply)
{
    Api *api = transfer->api;
    Diagnosis diagnosis =
        diagnose(api->config, (FailedCall){transfer->easy, code, transfer->attempt.port, reply});
    api->suspect = diagnosis.suspect;
    return response_failure(diagnosis.what.text);
}

static Response response_of(Transfer *transfer, CURLcode code)
{
    long status = 0;
    curl_easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    if (transfer->call.leave_unparsed && status == 200 && (code == CURLE_OK || transfer->too_long))
        return (Response){.unparsed = g_steal_pointer(&transfer->body),
                          .cut_short = transfer->too_long};
    if (transfer->too_long)
        return response_failure("the reply is longer than max_reply_kb");
    if (code != CURLE_OK)
        return explain_failure(transfer, code, NULL);
    Response response = response_read(status, transfer->body->str, transfer->body->len);
    if (response.verdict == VERDICT_TRY_AGAIN && !response.is_internal_error)
        return explain_failure(transfer, code, response.description);
    return response;
}

const char *api_suspect(const Api *api)
{
    return *api->suspect.text ? api->suspect.text : USUAL_SUSPECTS;
}

static void finish(Transfer *transfer, CURLcode code)
{
    Api *api = transfer->api;
    const Attempt *attempt = &transfer->attempt;
    if (attempt->sends > 1 || (attempt->sends && code == CURLE_OPERATION_TIMEDOUT))
        api->lost_connection_at = system_ticks();
    if (attempt->needs_fresh) {
        curl_multi_remove_handle(api->multi, transfer->easy);
        connection_set_options(transfer->easy, &transfer->attempt);
        curl_easy_setopt(transfer->easy, CURLOPT_FRESH_CONNECT, 1L);
        curl_multi_add_handle(api->multi, transfer->easy);
        return;
    }
    Response response = response_of(transfer, code);
    transfer->done(transfer->context, response);
    g_hash_table_remove(api->transfers, transfer);
    start_waiting(api);
}

void api_flush(Api *api)
{
    int running = 0;
    curl_multi_perform(api->multi, &running);
}

bool api_collect(Api *api)
{
    api_flush(api);
    bool any = false;
    int left = 0;
    for (CURLMsg *message; (message = curl_multi_info_read(api->multi, &left)); any = true) {
        char *private = NULL;
        curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &private);
        finish((Transfer *)private, message->data.result);
    }
    return any;
}

static void keep_response(void *context, Response response)
{
    *(PendingCall *)context = (PendingCall){response, true};
}

void api_start_pending(Api *api, Call call, PendingCall *pending)
{
    *pending = (PendingCall){0};
    api_start(api, call, keep_response, pending);
}

Response api_call(Api *api, Call call)
{
    PendingCall pending;
    api_start_pending(api, call, &pending);
    for (api_collect(api); !pending.done; api_collect(api))
        loop_wait(api->loop, NEVER);
    return pending.response;
}
