/* What the conversation does by itself, as time passes and workers finish. */
#include "bot/chat/bot.h"

#include "bot/chat/book/book.h"
#include "bot/chat/flow.h"
#include "bot/chat/thinking.h"
#include "bot/chat/waiting.h"

/* In one call, so that taps never wait long behind a crowd of tables. */
enum { MAX_AT_ONCE = 32 };

Instant bot_next_deadline(Bot *bot)
{
    return games_next_wake(bot->db);
}

void bot_wake(Bot *bot)
{
    Game game;
    for (int i = 0; i < MAX_AT_ONCE; i++) {
        GameId id = games_find_due(bot->db, bot->now);
        if (!id || !flow_load(bot, id, &game))
            return;
        waiting_wake(bot, &game);
    }
}

/* No pause is longer than the usual one, unless the clock has been set back. */
static Instant thought_due(Bot *bot)
{
    Instant due = workers_next_due(bot->thinkers);
    return due != NEVER && due > bot->now + thinking_pause(bot->config) ? bot->now : due;
}

Instant bot_next_result(Bot *bot)
{
    Instant thought = thought_due(bot);
    Instant review = workers_next_due(bot->reviewers);
    return MIN(thought, review);
}

void bot_collect(Bot *bot)
{
    for (int i = 0; i < MAX_AT_ONCE; i++) {
        g_autofree Job *job = thought_due(bot) <= bot->now ? workers_take(bot->thinkers) : NULL;
        if (!job)
            job = workers_take(bot->reviewers);
        if (!job)
            return;
        job->finish(job, bot);
    }
}

void bot_resume(Bot *bot, Instant down_since)
{
    games_resume(bot->db, down_since, bot->now);
    book_resume(bot);
}
