/* Someone is gone for good: they have left the group, or become anonymous. */
#pragma once

#include "bot/host/bot.h"
#include "storage/people.h"

/* Takes them out of every seat, queue and tournament of the chat, and tells their tables. */
void departure_from_group(Bot *bot, ChatId chat, PersonId person);

/* The same in every group, and then erases them. The tables are told neither who nor why. */
void departure_into_anonymity(Bot *bot, const Person *person);
