/* How far each book has been gone through, since a join or a time zone changed how it is filed. */
#pragma once

#include "storage/book/entry.h"
#include "storage/db/db.h"

void refilings_start(Db *db, ChatId chat);
void refilings_note_progress(Db *db, ChatId chat, EntryId done_up_to);
void refilings_finish(Db *db, ChatId chat);

bool refilings_is_under_way(Db *db, ChatId chat);
EntryId refilings_done_up_to(Db *db, ChatId chat);

/* A chat whose book is being refiled, or 0. */
ChatId refilings_find(Db *db);
