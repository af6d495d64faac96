#include "bot/scheduler/scheduler.h"

#include <inttypes.h>

#include "bot/book/ladder.h"
#include "bot/book/refiling.h"
#include "bot/book/streak.h"
#include "bot/chat/book/luck_line.h"
#include "bot/chat/book/review.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/host/weekly_backup.h"
#include "bot/chat/import/importing.h"
#include "bot/chat/puzzle/mornings.h"
#include "bot/chat/puzzle/solving.h"
#include "bot/chat/stories/grade_page.h"
#include "bot/chat/stories/year_card.h"
#include "bot/chat/table/hint.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/match/coach/grading.h"
#include "bot/match/coach/luck_job.h"
#include "bot/match/coach/puzzling.h"
#include "bot/match/coach/reviewing.h"
#include "bot/match/deadlines.h"
#include "bot/match/progress.h"
#include "bot/match/robots.h"
#include "bot/match/tournament.h"
#include "bot/match/turns.h"
#include "storage/book/refilings.h"
#include "storage/erase.h"

/* In one call, so that taps never wait long behind a crowd of tables. */
enum { MAX_AT_ONCE = 32 };

#define RETRY_AFTER MINUTES(1)
#define PRUNE_EVERY HOURS(1)
/* Small steps, so that the next move's sync has little of this work to write. */
#define TIDY_EVERY (SECONDS(1) / 20)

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

/* Work that grows with the length of a book is done a little at a time. */
static bool has_chores(Bot *bot)
{
    return erase_is_under_way(bot->db) || refilings_find(bot->db) || ratings_find_behind(bot->db);
}

Instant scheduler_next_deadline(Bot *bot)
{
    Instant wake = games_next_wake(bot->db);
    Instant expiry = posts_next_expiry(bot->db);
    Instant next = MIN(wake, expiry);
    if (has_chores(bot))
        next = MIN(next, bot->tidied_at + TIDY_EVERY);
    /* If even postponing failed, the deadline stays due. Wait a second, or the loop would spin. */
    return bot->stuck_at == bot->now ? MAX(next, bot->now + SECONDS(1)) : next;
}

static void tidy(Bot *bot)
{
    bool prunes = ABS(bot->now - bot->pruned_at) >= PRUNE_EVERY;
    if (!prunes && (ABS(bot->now - bot->tidied_at) < TIDY_EVERY || !has_chores(bot)))
        return;
    bot->tidied_at = bot->now;
    db_begin_step(bot->db);
    erase_some_more(bot->db);
    ChatId behind = ratings_find_behind(bot->db);
    ChatId misfiled = refilings_find(bot->db);
    if (misfiled)
        refiling_go_on(bot->db, misfiled);
    if (behind)
        ladder_keep_up(bot->db, behind);
    if (prunes) {
        erase_leftovers(bot->db, bot->now);
        weekly_backup_tend(bot);
        year_card_tend(bot);
        mornings_tend(bot);
        bot->pruned_at = bot->now;
    }
    if (!db_end_step(bot->db)) {
        log_warning("cannot tidy the database: %s", db_error(bot->db));
        bot->stuck_at = bot->now;
    }
}

void scheduler_wake(Bot *bot)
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
    Post menu;
    for (int i = 0; i < MAX_AT_ONCE && posts_find_expired(bot->db, bot->now, &menu); i++)
        posts_retire(bot->db, &menu, bot->now);
    tidy(bot);
}

Instant scheduler_next_result(Bot *bot)
{
    Instant move = robots_next_due(bot);
    Instant review = workers_next_due(bot->reviewers);
    Instant tournament = tournaments_next_due(bot->db);
    Instant import = importing_next_due(bot);
    return MIN(MIN(move, review), MIN(tournament, import));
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

static void save_coach_job(Bot *bot, CoachJob *task)
{
    db_begin_step(bot->db);
    task->save(bot, task);
    if (task->kind == JOB_REVIEW)
        review_refresh_readers(bot, task->key);
    else if (task->kind == JOB_HINT)
        hint_refresh(bot, task->key.game);
    else if (task->kind == JOB_PUZZLE)
        solving_refresh(bot, (int)task->key.game);
    else if (task->kind == JOB_GRADE)
        grade_page_refresh(bot);
    else
        luck_line_refresh(bot, task->key.game);
    if (went_through(bot, task->key.game)) {
        g_free(task);
        grading_go_on(bot);
    } else {
        task->job.not_before = bot->now + RETRY_AFTER;
        workers_put_back(bot->reviewers, &task->job);
    }
}

/* False if none is due. */
static bool advance_a_tournament(Bot *bot)
{
    Tournament tournament;
    TournamentStep step;
    if (!tournaments_load(bot->db, tournaments_find_due(bot->db, bot->now), &tournament))
        return false;
    db_begin_step(bot->db);
    bool had_ended = tournament.ended_at != 0;
    tournament_go_on(bot, &tournament, &step);
    tournaments_save(bot->db, &tournament);
    standings_show_step(bot, &tournament, &step, had_ended);
    if (!db_end_step(bot->db)) {
        log_warning("tournament %" PRId64 " cannot be written, and is put off for a minute: %s",
                    tournament.id, db_error(bot->db));
        tournaments_set_due(bot->db, tournament.id, bot->now + RETRY_AFTER);
    }
    return true;
}

void scheduler_collect(Bot *bot)
{
    if (importing_next_due(bot) <= bot->now)
        importing_step(bot);
    for (int i = 0; i < MAX_AT_ONCE; i++) {
        g_autofree RobotMove *move = robots_take(bot);
        CoachJob *task = move ? NULL : coach_job_take(bot);
        if (move)
            play_robot_move(bot, move);
        else if (task)
            save_coach_job(bot, task);
        else if (!advance_a_tournament(bot))
            return;
    }
}

void scheduler_resume(Bot *bot, Instant down_since)
{
    games_resume(bot->db, down_since, bot->now);
    posts_doubt_unsent(bot->db);
    reviewing_resume(bot);
    luck_job_resume(bot);
    hinting_resume(bot);
    puzzling_resume(bot);
    grading_go_on(bot);
    streak_excuse_downtime(bot->db, down_since, bot->now);
}
