/* What a match's news call for, beside its table. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/book/removals.h"
#include "storage/match/game.h"

/* Once, at a chat's first finished match. */
void bulletin_ask_for_zone(Bot *bot, ChatId id, int64_t topic);

/* Records who has ended or removed something, and tells the chat how to bring it back. */
void bulletin_removed(Bot *bot, Removal removal, int64_t topic);

/* Once, when a group's play first turns slow. */
void bulletin_offer_quiet_hours(Bot *bot, const Game *game);

/* Tells whoever was seated while they were away, as for a turn. */
void bulletin_seated(Bot *bot, const Game *game, News news);
