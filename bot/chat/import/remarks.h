/* What its sender should know of how a notebook was read. An import keeps it as words. */
#pragma once

#include "bot/import/notebook.h"
#include "storage/book/entry.h"
#include "storage/chats.h"

/* How one match was read, and what was left out or filled in. The caller frees it. */
char *remarks_on(const Notebook *notebook, const Chat *chat, const OldMatch *example,
                 const Entry *entry);

/* The days that one date can mean, by DateOrder, and back again. */
Phrase remarks_spell_days(const WrittenDate *date);
WrittenDate remarks_read_days(const char *words);
