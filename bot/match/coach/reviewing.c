#include "bot/match/coach/reviewing.h"

#include "bot/match/game_view.h"
#include "storage/match/hints.h"

/* For each worker. A review takes a second or two. */
enum { MAX_REVIEWS_WAITING = 20 };

typedef struct {
    CoachJob task;
    Round round;
    unsigned seats;
    Advice advice;
    int samples;
    Review review;
} ReviewJob;

static void work_out(CoachJob *task)
{
    ReviewJob *own = (ReviewJob *)task;
    CpuBudget budget = coach_job_budget(task, own->samples);
    own->review = review_round(&own->round, own->seats, &own->advice, &budget);
}

static void save(Bot *bot, const CoachJob *task)
{
    if (task->is_set_aside)
        reviews_set_aside(bot->db, task->key);
    else
        reviews_save(bot->db, task->key, &((const ReviewJob *)task)->review);
}

static const CoachMethod METHOD = {"review of game", SUSPECT_REVIEW, work_out, save, NULL};

static void start(Bot *bot, const Game *game, int number, const Round *round)
{
    ReviewJob *job = g_new(ReviewJob, 1);
    *job = (ReviewJob){
        .task = {.job.chat = game->chat,
                 .kind = JOB_REVIEW,
                 .method = &METHOD,
                 .key = {game->id, number}},
        .round = *round,
        .advice = hints_advice(bot->db, game->id, number, &round->history),
        .samples = coach_job_samples(bot, REVIEW_SAMPLES),
    };
    for (Seat seat = 0; seat < game->match.seats; seat++)
        job->seats |= game->chairs[seat].owner ? 1U << seat : 0;
    coach_job_start(bot, &job->task);
}

bool reviewing_ask(Bot *bot, const Game *game, int number, const Round *finished)
{
    RoundKey key = {game->id, number};
    Review review;
    if (reviews_load(bot->db, key, &review) != REVIEW_UNASKED)
        return true;
    if (!coach_job_has_room(bot, game->chat, MAX_REVIEWS_WAITING))
        return false;
    reviews_ask(bot->db, key);
    start(bot, game, number, finished);
    return true;
}

void reviewing_resume(Bot *bot)
{
    g_autoptr(GArray) pending = reviews_pending(bot->db);
    for (guint i = 0; i < pending->len; i++) {
        RoundKey key = g_array_index(pending, RoundKey, i);
        Game game;
        Round round;
        if (games_load(bot->db, key.game, &game) &&
            game_view_finished_round(bot->db, game.id, &game.match, key.round, &round))
            start(bot, &game, key.round, &round);
    }
}
