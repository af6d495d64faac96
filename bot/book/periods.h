/* The stretches of time that a book is read by, on its group's clock. */
#pragma once

#include "storage/book/history.h"
#include "storage/book/tallies.h"
#include "storage/chats.h"

/* Whether it is all time, a real month or year, or a season of this chat. */
bool period_is_valid(Db *db, const Chat *chat, int period);

/* The period must be valid. One that has no end yet lasts for ever. */
TimeSpan period_span(Db *db, const Chat *chat, int period);

/* An evening's play goes on past midnight, so its day runs from six in the morning. */
TimeSpan period_evening_of(const Chat *chat, Instant instant);
