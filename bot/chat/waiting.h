/* What happens while a table waits for a move: notices, reminders, and CPU players' turns.
 * Nothing is timed until the table for the turn has been delivered. */
#pragma once

#include "bot/chat/bot.h"
#include "storage/chats.h"
#include "storage/games.h"
#include "storage/people.h"

/* Each of these four saves the game. */

/* A turn begins, or begins again: the table is shown, with a notice for someone who is away. */
void waiting_begin(Bot *bot, Game *game);

/* The table for this turn has arrived; `with_notice`, if it told someone. */
void waiting_table_shown(Bot *bot, Game *game, bool with_notice);

/* Works out the next deadline, as after a change of settings. */
void waiting_schedule(Bot *bot, Game *game);

/* Does what is due. */
void waiting_wake(Bot *bot, Game *game);

/* Whether this person may be told now that it is their turn; and whether in their private chat. */
bool waiting_can_tell(const Bot *bot, const Person *person, const Chat *chat);
bool waiting_tells_in_private(const Person *person);

/* Whether the seat's player has been away so long that others may act for them. */
bool waiting_is_overdue(const Game *game, Seat seat, Instant now);
