#include "bot/match/coach/luck_job.h"

#include <math.h>

#include "bot/match/coach/coach_job.h"
#include "core/coach/luck.h"
#include "storage/match/lucks.h"
#include "storage/match/rounds.h"

/* Nobody asks for this job, so its limit is low enough to leave room for hints and reviews. */
enum { MAX_WAITING = 10 };

typedef struct {
    CoachJob task;
    Rules rules;
    Side winner;
    int samples;
    double worth; /* to side 0 */
    int count;
    Dealt deals[];
} LuckJob;

static void work_out(CoachJob *task)
{
    LuckJob *own = (LuckJob *)task;
    for (int i = 0; i < own->count && !coach_job_is_called_off(task); i++)
        own->worth += luck_of_deal(&own->rules, &own->deals[i],
                                   &(CpuBudget){.seed = (uint64_t)i, .samples = own->samples});
}

static void save(Bot *bot, const CoachJob *task)
{
    const LuckJob *own = (const LuckJob *)task;
    if (task->is_set_aside)
        lucks_set_aside(bot->db, task->key.game);
    else
        lucks_save(bot->db, task->key.game,
                   (int)lround(own->winner == 0 ? own->worth : -own->worth));
}

static const CoachMethod METHOD = {"luck of game", SUSPECT_LUCK, work_out, save, NULL};

static void start(Bot *bot, const Game *game)
{
    g_autoptr(GArray) rounds = rounds_finished(bot->db, game->id);
    LuckJob *job = g_malloc(sizeof *job + rounds->len * sizeof *job->deals);
    *job = (LuckJob){
        .task = {.job.chat = game->chat, .kind = JOB_LUCK, .method = &METHOD, .key.game = game->id},
        .rules = game->match.rules,
        .winner = game->match.winner,
        .samples = coach_job_samples(bot, LUCK_SAMPLES),
    };
    for (guint i = 0; i < rounds->len; i++) {
        const StoredRound *stored = &g_array_index(rounds, StoredRound, i);
        Round round;
        if (stored->outcome.ending != ENDING_ANNULLED &&
            rounds_replay(stored, &game->match, &round))
            job->deals[job->count++] = (Dealt){round.deal, round.opening};
    }
    coach_job_start(bot, &job->task);
}

/* Six-love has no margin, and points in play can end a match with a deal half played. */
static bool has_margin_of_whole_rounds(const Rules *rules)
{
    return rules_have_partners(rules) && rules->scoring == SCORING_PIPS &&
           !rules_score_in_play(rules);
}

void luck_job_ask(Bot *bot, const Game *game)
{
    if (game->stage != STAGE_FINISHED || game->ended_by ||
        !has_margin_of_whole_rounds(&game->match.rules) ||
        !coach_job_has_room(bot, game->chat, MAX_WAITING))
        return;
    lucks_ask(bot->db, game->id);
    start(bot, game);
}

void luck_job_resume(Bot *bot)
{
    g_autoptr(GArray) pending = lucks_pending(bot->db);
    for (guint i = 0; i < pending->len; i++) {
        Game game;
        if (games_load(bot->db, g_array_index(pending, GameId, i), &game))
            start(bot, &game);
    }
}
