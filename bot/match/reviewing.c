#include "bot/match/reviewing.h"

#include "bot/match/game_view.h"

/* For each worker. A review takes a second or two. */
enum { MAX_REVIEWS_WAITING = 20 };

typedef struct {
    Study study;
    Round round;
    unsigned seats;
    int samples;
    Review review;
} ReviewJob;

static void work_out(Study *study)
{
    ReviewJob *own = (ReviewJob *)study;
    CpuBudget budget = study_budget(study, own->samples);
    own->review = review_round(&own->round, own->seats, &budget);
}

static void save(Bot *bot, const Study *study)
{
    if (study->is_set_aside)
        reviews_set_aside(bot->db, study->key);
    else
        reviews_save(bot->db, study->key, &((const ReviewJob *)study)->review);
}

static const StudyMethod METHOD = {"review", SUSPECT_REVIEW, work_out, save, NULL};

static void start(Bot *bot, const Game *game, int number, const Round *round)
{
    ReviewJob *job = g_new(ReviewJob, 1);
    *job = (ReviewJob){
        .study = {.job.chat = game->chat,
                  .kind = STUDY_REVIEW,
                  .method = &METHOD,
                  .key = {game->id, number}},
        .round = *round,
        .samples = study_samples(bot, REVIEW_SAMPLES),
    };
    for (Seat seat = 0; seat < game->match.seats; seat++)
        job->seats |= game->chairs[seat].owner ? 1U << seat : 0;
    study_start(bot, &job->study);
}

bool reviewing_ask(Bot *bot, const Game *game, int number, const Round *finished)
{
    RoundKey key = {game->id, number};
    Review review;
    if (reviews_load(bot->db, key, &review) != REVIEW_UNASKED)
        return true;
    if (!study_has_room(bot, game->chat, MAX_REVIEWS_WAITING))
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
