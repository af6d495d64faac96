/* Loading, finding and saving games. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/match/game.h"

/* A lobby that was closed is found only by the second, for bringing it back. */
bool games_load(Db *db, GameId id, Game *game);
bool games_load_closed(Db *db, GameId id, Game *game);

/* Each gives 0 if there is none. */
GameId games_find_by_key(Db *db, int64_t key);
GameId games_find_open(Db *db, ChatId chat, int64_t topic); /* the oldest */
GameId games_only_open(Db *db, ChatId chat, int64_t topic); /* also 0 if there are several */

/* Arrays of GameId, which the caller frees. */
GArray *games_due(Db *db, Instant now, int most);          /* longest overdue first */
GArray *games_open_at(Db *db, ChatId chat, int64_t topic); /* by number */
GArray *games_open_in(Db *db, ChatId chat);
GArray *games_played_by(Db *db, PersonId player); /* being played now, oldest first */

/* The lowest that no open table has there. */
int games_free_number(Db *db, ChatId chat, int64_t topic);

/* For when tables from elsewhere have joined those of a topic. */
void games_renumber(Db *db, ChatId chat, int64_t topic);

int games_count_open(Db *db);
int games_count_open_of_group(Db *db, ChatId group); /* with those of its members' private chats */
int games_count_seating(Db *db, PersonId person);    /* the open ones where they own a seat */
Instant games_next_wake(Db *db);

/* Saves all but the chairs and the round. */
void games_save(Db *db, Game *game);
void games_save_chairs(Db *db, const Game *game);
/* Sets the next deadline alone. A robot's thinking starts again then. */
void games_wake_at(Db *db, GameId id, Instant at);

void games_delete(Db *db, GameId id);

/* Moves every running clock on by the part of it that fell between `since` and `now`, and has
 * the CPU players that were thinking start again. */
void games_resume(Db *db, Instant since, Instant now);

/* The second half of that alone. */
void games_forget_thinking(Db *db, Instant now);

/* Who has left a seat in this round, and so knows its tiles. By Telegram's id, which outlasts
 * being made anonymous. */
void games_note_hand_seen(Db *db, GameId id, int64_t user_id, Seat seat);
Seat games_hand_seen(Db *db, GameId id, int64_t user_id);
void games_forget_hands_seen(Db *db, GameId id);

/* Where the chat last finished a match, or else has one open; 0 if it has none. */
int64_t games_latest_topic(Db *db, ChatId chat);
