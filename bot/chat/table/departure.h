/* Someone is gone for good: they have left the group, or become anonymous. */
#pragma once

#include "bot/host/bot.h"

/* Takes them out of every seat, queue and tournament of the chat. */
void departure_free_places(Bot *bot, ChatId chat, PersonId person);

/* Tells those who play on that a robot has the seat. With NOBODY, it gives no name and no reason.
 */
void departure_tell_table(Bot *bot, GameId id, PersonId person);

/* Does both. */
void departure_from_group(Bot *bot, ChatId chat, PersonId person);
