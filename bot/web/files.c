#include "bot/web/files.h"
#include "bot/text/phrase.h"

#include <string.h>

static const char *type_of(const char *name)
{
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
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
    for (const PageFile *file = PAGE_FILES; file->name; file++) {
        if (g_str_equal(path,
                        file == PAGE_FILES ? "/" : phrase("/%s/%s", PAGE_VERSION, file->name).text))
            return file;
    }
    return NULL;
}

static void reply_with(const PageFile *file, Exchange *exchange)
{
    Phrase etag = phrase("W/\"%s\"", PAGE_VERSION);
    bool gzips = strstr(http_header(exchange, "Accept-Encoding"), "gzip");
    FileBytes body = gzips ? file->gzipped : file->plain;
    if (strstr(http_header(exchange, "If-None-Match"), etag.text))
        http_reply(exchange, (HttpReply){.status = HTTP_NOT_MODIFIED,
                                         .etag = etag.text,
                                         .is_immutable = file != PAGE_FILES});
    else
        http_reply(exchange, (HttpReply){HTTP_OK, type_of(file->name), body.bytes, body.length,
                                         etag.text, gzips, file != PAGE_FILES});
}

void files_serve(Exchange *exchange, const HttpRequest *request)
{
    const PageFile *file = find(request->target);
    if (!file)
        http_reply(exchange, (HttpReply){.status = HTTP_NOT_FOUND});
    else if (!g_str_equal(request->method, "GET") && !g_str_equal(request->method, "HEAD"))
        http_reply(exchange, (HttpReply){.status = HTTP_WRONG_METHOD});
    else
        reply_with(file, exchange);
}
