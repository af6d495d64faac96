#include "bot/chat/upkeep.h"

#include <inttypes.h>

#include "bot/chat/book/review.h"
#include "bot/chat/common/show.h"
#include "bot/match/deadlines.h"
#include "bot/match/progress.h"
#include "bot/match/reviewing.h"
#include "bot/match/robots.h"
#include "bot/match/turns.h"
#include "storage/erase.h"

/* In one call, so that taps never wait long behind a crowd of tables. */
enum { MAX_AT_ONCE = 32 };

#define RETRY_AFTER MINUTES(1)
#define PRUNE_EVERY HOURS(1)

/* Ends a game's step. False if it was undone. */
static bool went_through(Bot *bot, GameId game)
{
    if (db_end_step(bot->db))
        return true;
    log_warning("game %" PRId64 " cannot be written, and is put off for a minute: %s", game,
                db_error(bot->db));
    return false;
}

static void put_off(Bot *bot, GameId game)
{
    db_begin_step(bot->db);
    games_wake_at(bot->db, game, bot->now + RETRY_AFTER);
    if (!db_end_step(bot->db))
        bot->stuck_at = bot->now;
}

Instant upkeep_next_deadline(Bot *bot)
{
    Instant next = erase_is_under_way(bot->db) ? bot->now : games_next_wake(bot->db);
    /* What could not even be put off stays due, and must not keep the loop spinning. */
    return bot->stuck_at == bot->now ? MAX(next, bot->now + SECONDS(1)) : next;
}

static void tidy(Bot *bot)
{
    bool prunes = ABS(bot->now - bot->pruned_at) >= PRUNE_EVERY;
    if (!prunes && !erase_is_under_way(bot->db))
        return;
    db_begin_step(bot->db);
    erase_some_more(bot->db);
    if (prunes) {
        erase_leftovers(bot->db, bot->now);
        bot->pruned_at = bot->now;
    }
    if (!db_end_step(bot->db)) {
        log_warning("cannot delete what is of no more use: %s", db_error(bot->db));
        bot->stuck_at = bot->now;
    }
}

void upkeep_wake(Bot *bot)
{
    g_autoptr(GArray) due = games_due(bot->db, bot->now, MAX_AT_ONCE);
    for (guint i = 0; i < due->len; i++) {
        GameId id = g_array_index(due, GameId, i);
        Game game;
        db_begin_step(bot->db);
        if (games_load(bot->db, id, &game))
            show_news(bot, &game,
                      game.damaged ? progress_mend(bot, &game) : deadlines_wake(bot, &game));
        if (!went_through(bot, id))
            put_off(bot, id);
    }
    tidy(bot);
}

Instant upkeep_next_result(Bot *bot)
{
    Instant move = robots_next_due(bot);
    Instant review = workers_next_due(bot->reviewers);
    return MIN(move, review);
}

static void play_robot_move(Bot *bot, const RobotMove *move)
{
    Game game;
    db_begin_step(bot->db);
    /* Meanwhile a person may have taken the seat, which ends the thinking. */
    if (games_load(bot->db, move->game, &game) && (game.wait.thinking || game.damaged))
        show_news(bot, &game,
                  game.damaged ? progress_mend(bot, &game)
                               : turns_play(bot, &game, &move->attempt));
    if (!went_through(bot, move->game))
        put_off(bot, move->game);
}

static void save_review(Bot *bot, ReviewJob *job)
{
    db_begin_step(bot->db);
    reviews_save(bot->db, job->key, &job->review);
    review_refresh_readers(bot, job->key);
    if (went_through(bot, job->key.game)) {
        g_free(job);
    } else {
        job->job.not_before = bot->now + RETRY_AFTER;
        workers_put_back(bot->reviewers, &job->job);
    }
}

void upkeep_collect(Bot *bot)
{
    for (int i = 0; i < MAX_AT_ONCE; i++) {
        g_autofree RobotMove *move = robots_take(bot);
        ReviewJob *review = move ? NULL : reviewing_take(bot);
        if (move)
            play_robot_move(bot, move);
        else if (review)
            save_review(bot, review);
        else
            return;
    }
}

void upkeep_resume(Bot *bot, Instant down_since)
{
    games_resume(bot->db, down_since, bot->now);
    posts_doubt_unsent(bot->db);
    reviewing_resume(bot);
}
