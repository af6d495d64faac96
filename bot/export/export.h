/* A chat's finished matches, in the formats of docs/scores.md. */
#pragma once

#include <stdio.h>

#include "storage/chats.h"

typedef enum { EXPORT_JSON_LINES, EXPORT_CSV, EXPORT_SEMICOLON_CSV } ExportFormat;

/* Oldest first. The caller checks the stream and the database for failure. */
void export_write(Db *db, const Chat *chat, ExportFormat format, FILE *out);
