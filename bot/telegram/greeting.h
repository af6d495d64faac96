/* Asks Telegram who the bot is, for as long as that takes. */
#pragma once

#include "bot/telegram/api.h"

/* All zeroes has yet to ask. */
typedef struct {
    enum { GREETING_RESTING, GREETING_UNDER_WAY, GREETING_DONE, GREETING_REFUSED } state;
    PendingCall call;
    int failures;
    Instant retry_at; /* in ticks */
    char username[64];
    bool has_main_app;
} Greeting;

/* Deals with a call that has ended, and starts the next when it is due. */
void greeting_step(Greeting *greeting, Api *api);

/* How long it is until greeting_step() has more to do, if no call ends before; or NEVER. */
Instant greeting_rest(const Greeting *greeting);

void greeting_clear(Greeting *greeting);
