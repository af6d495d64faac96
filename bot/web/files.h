/* The page's own files, which are compiled into the program from page/. */
#pragma once

#include "bot/web/http.h"

typedef struct {
    const unsigned char *bytes;
    size_t length;
} FileBytes;

typedef struct {
    const char *name;
    const char *etag;
    FileBytes plain;
    FileBytes gzipped;
} PageFile;

/* Ends with a NULL name. */
extern const PageFile PAGE_FILES[];

void files_serve(Exchange *exchange, const HttpRequest *request);
