/* Asks Telegram who is in a group, and remembers the answers for a while. Anyone with a link can
 * cause a question, so there are only so many for a person, and so many in all. */
#pragma once

#include "bot/host/bot.h"
#include "bot/host/membership.h"
#include "bot/telegram/api.h"

typedef struct Memberships Memberships;

Memberships *memberships_new(Bot *bot, Api *api);

/* Call after api_free(). */
void memberships_free(Memberships *memberships);

MembershipSource memberships_source(Memberships *memberships);

/* How many have come so far. */
int64_t memberships_answers(const Memberships *memberships);
