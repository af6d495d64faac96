/* What an import would do, in words: for its sender's page, and for the command line. */
#pragma once

#include "bot/chat/common/screens/screen.h"
#include "bot/chat/common/words/labels.h"
#include "storage/book/imports.h"
#include "storage/chats.h"

/* Of one that is clear. `names` is an array of ImportName. */
void preview_write(Screen *screen, Audience audience, const Chat *chat, const Import *import,
                   const GArray *names);

/* "Amina", "Karim B → Karim", or a new guest's name. */
Phrase preview_name(Audience audience, const ImportName *name);

/* From its first match to its last. */
Phrase preview_dates(const Chat *chat, const Import *import, const Language *language);
