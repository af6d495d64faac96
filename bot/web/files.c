#include "bot/web/files.h"

#include <string.h>

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(TYPES); i++) {
        if (g_str_has_suffix(name, TYPES[i][0]))
            return TYPES[i][1];
    }
    return "application/octet-stream";
}

static const PageFile *find(const char *target)
{
    g_autofree char *path = g_strndup(target, strcspn(target, "?"));
    for (const PageFile *file = PAGE_FILES; file->name && *path == '/'; file++) {
        if (g_str_equal(path[1] ? path + 1 : "index.html", file->name))
            return file;
    }
    return NULL;
}

static HttpReply reply_with(const PageFile *file, const Exchange *exchange)
{
    if (strstr(http_header(exchange, "If-None-Match"), file->etag))
        return (HttpReply){.status = HTTP_NOT_MODIFIED, .etag = file->etag};
    bool gzips = strstr(http_header(exchange, "Accept-Encoding"), "gzip");
    FileBytes body = gzips ? file->gzipped : file->plain;
    return (HttpReply){HTTP_OK, type_of(file->name), body.bytes, body.length, file->etag, gzips};
}

void files_serve(Exchange *exchange, const HttpRequest *request)
{
    const PageFile *file = find(request->target);
    if (!file)
        http_reply(exchange, (HttpReply){.status = HTTP_NOT_FOUND});
    else if (!g_str_equal(request->method, "GET") && !g_str_equal(request->method, "HEAD"))
        http_reply(exchange, (HttpReply){.status = HTTP_WRONG_METHOD});
    else
        http_reply(exchange, reply_with(file, exchange));
}
