/* The days in a row on which someone in a chat has solved the puzzle, by that chat's own clock. */
#pragma once

#include "storage/chats.h"

/* The date of the chat's puzzle. A private chat without a time zone follows its person's group. */
int streak_today(Db *db, const Chat *chat, Instant now);

/* It stands until a whole day has been missed. */
int streak_length(Db *db, const Chat *chat, Instant now);

/* Counts today, if a member has solved its puzzle. */
void streak_tend(Db *db, const Chat *chat, Instant now);

/* No day is missed during which the bot was down. */
void streak_excuse_downtime(Db *db, Instant since, Instant now);
