/* The page's own files, which are compiled into the program from page/. */
#pragma once

#include "bot/web/http.h"

typedef struct {
    const unsigned char *bytes;
    size_t length;
} FileBytes;

typedef struct {
    const char *name;
    FileBytes plain;
    FileBytes gzipped;
} PageFile;

/* A digest of them all. It names their folder, so that a browser can keep them for good. */
extern const char PAGE_VERSION[];

/* The index comes first. It ends with a NULL name. */
extern const PageFile PAGE_FILES[];

void files_serve(Exchange *exchange, const HttpRequest *request);
