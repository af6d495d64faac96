#include "bot/chat/thinking.h"

/* Long enough to read the last move; and the same for every move, since a quick one would tell
 * the table that there was no choice. */
Instant thinking_pause(const Config *config)
{
    return config->pacing ? SECONDS(2) + config->cpu_movetime_ms : 0;
}

typedef struct {
    Job job;
    GameId game;
    SeatView view;
    CpuLevel level;
    uint64_t seed;
    int movetime_ms;
    Attempt attempt;
} Thought;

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
int thinking_budget_ms(int movetime_ms, int backlog)
{
    return MAX(movetime_ms / (backlog + 1), 1);
}

static void think(Job *job, const Workers *workers)
{
    Thought *thought = (Thought *)job;
    int budget_ms = thinking_budget_ms(thought->movetime_ms, workers_backlog(workers));
    Stopwatch watch = {workers, g_get_monotonic_time() + budget_ms * G_TIME_SPAN_MILLISECOND};
    CpuBudget budget = {.seed = thought->seed, .out_of_time = out_of_time, .clock = &watch};
    thought->attempt.move = cpu_choose(&thought->view, thought->level, &budget);
}

static void play_thought(Job *job, void *context)
{
    const Thought *thought = (Thought *)job;
    Bot *bot = context;
    Game game;
    /* Meanwhile a person may have taken the seat, which ends the thinking. */
    if (flow_load(bot, thought->game, &game) && game.wait.thinking)
        flow_play(bot, &game, &thought->attempt);
}

void thinking_start(Bot *bot, Game *game, Seat seat, MoveAuthor author)
{
    Thought *thought = g_new(Thought, 1);
    *thought = (Thought){
        .job = {think, play_thought, bot->now + thinking_pause(bot->config)},
        .game = game->id,
        .view = view_of(&game->round, &game->match, seat),
        .level = game->level,
        .seed = bot->random.next(bot->random.state),
        .movetime_ms = bot->config->cpu_movetime_ms,
        .attempt = {.position = flow_position(game), .seat = seat, .author = author},
    };
    game->wait.thinking = true;
    workers_submit(bot->thinkers, &thought->job);
}
