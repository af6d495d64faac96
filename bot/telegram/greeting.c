#include "bot/telegram/greeting.h"

#include "bot/host/runtime/system.h"

static void read_answer(Greeting *greeting, const Response *response)
{
    g_strlcpy(greeting->username, json_string(response->result, "username"),
              sizeof greeting->username);
    greeting->has_main_app = json_flag(response->result, "has_main_web_app");
    if (response_refuses_token(response)) {
        greeting->state = GREETING_REFUSED;
    } else if (*greeting->username) {
        greeting->state = GREETING_DONE;
    } else {
        greeting->state = GREETING_RESTING;
        greeting->retry_at = system_ticks() + response_backoff(response, ++greeting->failures);
        if (log_is_due(greeting->failures))
            log_warning("cannot reach Telegram: %s. Still trying.", response->description);
    }
}

void greeting_step(Greeting *greeting, Api *api)
{
    if (greeting->state == GREETING_UNDER_WAY && greeting->call.done) {
        read_answer(greeting, &greeting->call.response);
        greeting_clear(greeting);
    }
    if (greeting_rest(greeting) <= 0) {
        greeting->state = GREETING_UNDER_WAY;
        api_start_pending(api, (Call){.method = "getMe"}, &greeting->call);
    }
}

Instant greeting_rest(const Greeting *greeting)
{
    return greeting->state == GREETING_RESTING ? greeting->retry_at - system_ticks() : NEVER;
}

void greeting_clear(Greeting *greeting)
{
    response_clear(&greeting->call.response);
}
