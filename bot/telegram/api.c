#include "bot/telegram/api.h"

/* A flood wait can hold a call for 8 seconds. */
enum { CALL_SECONDS = 20, CONNECT_SECONDS = 10, IDLE_CONNECTIONS = 16 };

struct Api {
    const Config *config;
    Loop *loop;
    CURLM *multi;
    struct curl_slist *json_headers;
    GHashTable *transfers;
};

typedef struct {
    Api *api;
    CURL *easy;
    curl_mime *form;
    GString *body;
    bool leave_unparsed;
    bool too_long;
    int attempts;
    CallDone done;
    void *context;
} Transfer;

static void transfer_free(void *pointer)
{
    Transfer *transfer = pointer;
    curl_multi_remove_handle(transfer->api->multi, transfer->easy);
    curl_easy_cleanup(transfer->easy);
    curl_mime_free(transfer->form);
    if (transfer->body)
        g_string_free(transfer->body, true);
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
    api->json_headers = curl_slist_append(NULL, "Content-Type: application/json");
    api->transfers = g_hash_table_new_full(NULL, NULL, transfer_free, NULL);
    curl_multi_setopt(api->multi, CURLMOPT_MAXCONNECTS, (long)IDLE_CONNECTIONS);
    return api;
}

void api_free(Api *api)
{
    g_hash_table_unref(api->transfers);
    curl_slist_free_all(api->json_headers);
    g_free(api);
}

static size_t receive(const char *data, size_t size, size_t count, void *pointer)
{
    Transfer *transfer = pointer;
    size_t room = (size_t)transfer->api->config->max_reply_kb * 1024 - transfer->body->len;
    transfer->too_long = size * count > room;
    g_string_append_len(transfer->body, data, (gssize)MIN(size * count, room));
    return transfer->too_long ? 0 : size * count;
}

/* When a reused connection drops, libcurl would post again by itself, unpaced and uncounted. */
static int allow_one_attempt(void *pointer, const char *remote G_GNUC_UNUSED,
                             const char *local G_GNUC_UNUSED, int remote_port G_GNUC_UNUSED,
                             int local_port G_GNUC_UNUSED)
{
    Transfer *transfer = pointer;
    return transfer->attempts++ ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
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
    curl_mime_name(part, "picture");
    curl_mime_filename(part, "table.png");
    curl_mime_data(part, g_bytes_get_data(call->picture, NULL), g_bytes_get_size(call->picture));
    curl_easy_setopt(transfer->easy, CURLOPT_MIMEPOST, transfer->form);
}

static void attach_json(Transfer *transfer, const Call *call)
{
    g_autofree char *json =
        call->parameters ? cJSON_PrintUnformatted(call->parameters) : g_strdup("{}");
    curl_easy_setopt(transfer->easy, CURLOPT_COPYPOSTFIELDS, json);
    curl_easy_setopt(transfer->easy, CURLOPT_HTTPHEADER, transfer->api->json_headers);
}

static void set_connection_options(CURL *easy, const Call *call)
{
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    /* Over HTTP/2 all calls share one connection, and a time-out does not replace a dead one. */
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT, (long)(CALL_SECONDS + call->wait_seconds));
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); /* do not wait for a stuck name lookup */
#endif
#if CURL_AT_LEAST_VERSION(7, 84, 0)
    /* With a folder of certificates beside the bundle, libcurl rereads the bundle for each new
     * connection, and holds up every other call meanwhile. */
    char *bundle = NULL;
    if (curl_easy_getinfo(easy, CURLINFO_CAINFO, &bundle) == CURLE_OK && bundle)
        curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
#endif
}

void api_start(Api *api, Call call, CallDone done, void *context)
{
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){
        .api = api,
        .easy = curl_easy_init(),
        .body = g_string_new(NULL),
        .leave_unparsed = call.leave_unparsed,
        .done = done,
        .context = context,
    };
    CURL *easy = transfer->easy;
    if (!easy)
        g_error("libcurl is out of memory");
    g_autofree char *url =
        g_strdup_printf("%s/bot%s/%s", api->config->api_url, api->config->token, call.method);
    curl_easy_setopt(easy, CURLOPT_URL, url);
    curl_easy_setopt(easy, CURLOPT_PRIVATE, transfer);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, allow_one_attempt);
    curl_easy_setopt(easy, CURLOPT_PREREQDATA, transfer);
    set_connection_options(easy, &call);
    if (call.picture)
        attach_form(transfer, &call);
    else
        attach_json(transfer, &call);
    cJSON_Delete(call.parameters);
    g_hash_table_add(api->transfers, transfer);
    curl_multi_add_handle(api->multi, easy);
}

static Response response_of(Transfer *transfer, CURLcode code)
{
    long status = 0;
    curl_easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &status);
    if (transfer->leave_unparsed && status == 200 && (code == CURLE_OK || transfer->too_long))
        return (Response){.unparsed = g_steal_pointer(&transfer->body),
                          .cut_short = transfer->too_long};
    if (transfer->too_long)
        return response_failure("the reply is longer than max_reply_kb");
    if (code == CURLE_ABORTED_BY_CALLBACK)
        return response_failure("the connection dropped");
    if (code != CURLE_OK)
        return response_failure(curl_easy_strerror(code));
    return response_read(status, transfer->body->str, transfer->body->len);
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
        Transfer *transfer = (Transfer *)private;
        transfer->done(transfer->context, response_of(transfer, message->data.result));
        g_hash_table_remove(api->transfers, transfer);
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
