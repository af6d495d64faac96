/* Brings a book into line with its joins and its time zone, a few entries at a time. The tallies
 * are the sum of the entries after every step. */
#pragma once

#include "storage/book/entry.h"
#include "storage/chats.h"

/* Call it once the change is saved. A short book is done at once. */
void refiling_begin(Db *db, ChatId chat);

/* It takes a few milliseconds. */
void refiling_go_on(Db *db, ChatId id);

/* False if it was filed rightly already. */
bool refiling_do_one(Db *db, const Chat *chat, Entry *entry);
