#include "bot/telegram/download.h"

#include <string.h>

static void take_bytes(void *context, Response response)
{
    const Download *download = context;
    bool is_whole = response.unparsed && !response.cut_short;
    if (!is_whole)
        log_warning("a file could not be fetched: %s",
                    response.cut_short ? "it is too big" : response.description);
    g_autoptr(GBytes) bytes =
        is_whole ? g_string_free_to_bytes(g_steal_pointer(&response.unparsed)) : NULL;
    response_clear(&response);
    download->done(download->context, bytes);
}

static void take_path(void *context, Response response)
{
    Download *download = context;
    g_autofree char *path =
        g_uri_escape_string(json_string(response.result, "file_path"), "/", false);
    if (!*path || strlen(path) >= sizeof download->path) {
        take_bytes(download, response);
        return;
    }
    response_clear(&response);
    g_strlcpy(download->path, path, sizeof download->path);
    api_start(
        download->api,
        (Call){.method = download->path, .download = download->most_bytes, .leave_unparsed = true},
        take_bytes, download);
}

void download_start(Download *download, const char *file_id)
{
    cJSON *parameters = cJSON_CreateObject();
    cJSON_AddStringToObject(parameters, "file_id", file_id);
    api_start(download->api, (Call){.method = "getFile", .parameters = parameters}, take_path,
              download);
}
