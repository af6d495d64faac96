/* The file that goes with a message. */
#pragma once

#include "bot/chat/common/screens/screen.h"

/* It reads the database by a connection of its own, so any thread may call it. NULL if the file
 * would be too big, or the database cannot be read. */
GBytes *attachment_make(const Attachment *attachment, const char *db_path);

Phrase attachment_name(const Attachment *attachment, Instant made_at);
