#include "bot/match/robots.h"

#include <inttypes.h>

#include "bot/host/runtime/crash_guard.h"
#include "bot/match/on_web.h"

/* On the touch table each tile is seen to slide into place. */
#define PAUSE_ON_WEB SECONDS(1)

/* Long enough to read the last move; and the same for every move, since a quick one would tell
 * the table that there was no choice. */
Instant robots_pause(const Config *config)
{
    return config->pacing ? SECONDS(2) + config->cpu_movetime_ms : 0;
}

typedef struct {
    const Workers *workers;
    gint64 deadline;
} Stopwatch;

static bool out_of_time(void *pointer)
{
    const Stopwatch *watch = pointer;
    return g_get_monotonic_time() >= watch->deadline || workers_stopping(watch->workers);
}

/* These shares add up to a few move times however long the queue is. */
int robots_budget_ms(int movetime_ms, int backlog)
{
    return MAX(movetime_ms / (backlog + 1), 1);
}

static Suspect suspect_of(const RobotMove *move)
{
    return crash_suspect_job(SUSPECT_ROBOT, move->game, move->attempt.position);
}

static void think(Job *job, const Workers *workers)
{
    RobotMove *move = (RobotMove *)job;
    int budget_ms = robots_budget_ms(move->movetime_ms, workers_backlog_for(workers, job->chat));
    Stopwatch watch = {workers, g_get_monotonic_time() + budget_ms * G_TIME_SPAN_MILLISECOND};
    CpuBudget budget = {.seed = move->seed, .out_of_time = out_of_time, .clock = &watch};
    crash_guard_hold(suspect_of(move));
    move->attempt.move = cpu_choose(&move->view, move->level, &budget);
    crash_guard_hold(NO_SUSPECT);
}

static void play_first_move(Job *job, const Workers *workers G_GNUC_UNUSED)
{
    RobotMove *move = (RobotMove *)job;
    move->attempt.move = line_moves(&move->view.line, move->view.hand).moves[0];
}

static void start(Bot *bot, Game *game, Seat seat, MoveAuthor author, Instant in_chat)
{
    bool is_watched = bot->config->pacing && on_web_anyone(bot, game->id, game->chairs);
    Instant pause = is_watched ? MAX(PAUSE_ON_WEB, bot->config->cpu_movetime_ms) : in_chat;
    RobotMove *move = g_new(RobotMove, 1);
    *move = (RobotMove){
        .job = {.work = think, .not_before = bot->now + pause, .chat = game->chat},
        .game = game->id,
        .view = view_of(&game->round, &game->match, seat),
        .level = game->level,
        .seed = bot->random.next(bot->random.state),
        .movetime_ms = bot->config->cpu_movetime_ms,
        .attempt = {.position = game_position(game), .seat = seat, .author = author},
    };
    if (crash_guard_blames(suspect_of(move))) {
        log_error("a robot of game %" PRId64
                  " moves without thinking: its move was in hand at three crashes",
                  game->id);
        move->job.work = play_first_move;
    }
    game->wait.thinking = true;
    workers_submit(bot->thinkers, &move->job);
}

void robots_think(Bot *bot, Game *game, Seat seat, MoveAuthor author)
{
    start(bot, game, seat, author, robots_pause(bot->config));
}

void robots_think_on(Bot *bot, Game *game)
{
    start(bot, game, game->round.turn, BY_CPU,
          bot->config->pacing ? bot->config->cpu_movetime_ms : 0);
}

/* No pause is longer than the usual one, unless the clock has been set back. */
Instant robots_next_due(Bot *bot)
{
    Instant due = workers_next_due(bot->thinkers);
    return due != NEVER && due > bot->now + robots_pause(bot->config) ? bot->now : due;
}

RobotMove *robots_take(Bot *bot)
{
    if (robots_next_due(bot) > bot->now)
        return NULL;
    RobotMove *move = (RobotMove *)workers_take(bot->thinkers);
    crash_guard_forget_job(suspect_of(move));
    return move;
}
