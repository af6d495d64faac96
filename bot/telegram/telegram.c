#include "bot/telegram/telegram.h"

#include "bot/telegram/budget.h"

Telegram *telegram_new(Bot *bot, Loop *loop, int64_t bot_id, Instant heard_at)
{
    Telegram *telegram = g_new(Telegram, 1);
    Api *api = api_new(bot->config, loop);
    DetachedCalls *detached = detached_new(api);
    Memberships *memberships = memberships_new(bot, api);
    *telegram = (Telegram){
        .bot = bot,
        .api = api,
        .detached = detached,
        .memberships = memberships,
        .courier = courier_new(bot, loop, api, detached),
        .intake = intake_new(bot, api, detached, memberships, bot_id),
        .poller = poller_new(&telegram->intake, heard_at),
    };
    bot->username = telegram->greeting.username;
    bot->throttle = &BUDGET_THROTTLE;
    bot->is_short_of_messages = budget_is_short;
    bot->memberships = memberships_source(memberships);
    return telegram;
}

void telegram_free(Telegram *telegram)
{
    courier_free(telegram->courier);
    api_free(telegram->api);
    detached_free(telegram->detached);
    memberships_free(telegram->memberships);
    poller_clear(&telegram->poller);
    intake_clear(&telegram->intake);
    greeting_clear(&telegram->greeting);
    bot_profile_clear(&telegram->profile);
    g_free(telegram);
}

bool telegram_receive(Telegram *telegram)
{
    if (!telegram_is_reached(telegram)) {
        greeting_step(&telegram->greeting, telegram->api);
        if (!telegram_is_reached(telegram))
            return telegram->greeting.state != GREETING_REFUSED;
        telegram->bot->has_main_app = telegram->greeting.has_main_app;
        bot_profile_begin(&telegram->profile, telegram->bot->db,
                          telegram->bot->presence ? telegram->bot->config->web_url : NULL);
        intake_take_held(&telegram->intake);
    }
    bot_profile_step(&telegram->profile, telegram->api, telegram->bot->db);
    intake_resume(&telegram->intake);
    return poller_step(&telegram->poller, telegram->bot->now);
}

Instant telegram_before_wait(Telegram *telegram)
{
    Instant until_detached = detached_retry(telegram->detached);
    Instant until_profile = bot_profile_rest(&telegram->profile);
    Instant until_retry = MIN(until_detached, until_profile);
    Instant until_call = telegram_is_reached(telegram)
                             ? poller_next_due(&telegram->poller) - telegram->bot->now
                             : greeting_rest(&telegram->greeting);
    return api_collect(telegram->api) ? 0 : MIN(until_retry, until_call);
}

void telegram_after_wait(Telegram *telegram)
{
    api_collect(telegram->api);
}

bool telegram_is_sending(const Telegram *telegram)
{
    return courier_under_way(telegram->courier) || detached_under_way(telegram->detached);
}
