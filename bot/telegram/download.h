/* Fetches a file that someone has sent the bot. */
#pragma once

#include "bot/telegram/api.h"

/* Gets the bytes, which it borrows; or NULL on a failure, or if there are too many. */
typedef void (*Downloaded)(void *context, GBytes *bytes);

/* The caller owns it, and keeps it until `done` has been called or the Api is freed. */
typedef struct {
    Api *api;
    size_t most_bytes;
    Downloaded done;
    void *context;
    char path[256];
} Download;

void download_start(Download *download, const char *file_id);
