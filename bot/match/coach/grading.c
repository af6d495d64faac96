#include "bot/match/coach/grading.h"

#include "bot/match/coach/coach_job.h"
#include "bot/match/game_view.h"
#include "storage/match/grades.h"
#include "storage/match/hints.h"

/* Short matches hold few choices, so a stretch takes more of them. */
enum { ROUNDS_WANTED = 25, MOST_MATCHES = 20, MATCHES_LOOKED_AT = 60 };

typedef struct {
    CoachJob task;
    PersonId person;
    Round round;
    unsigned left_out;
    Grade grade;
} GradeJob;

/* `unasked` gets the StoredGrade of each round that has none, unless it is NULL. */
static void add_match(Db *db, const Game *game, PersonId person, Report *report, Stretch *stretch,
                      GArray *unasked)
{
    stretch->matches++;
    for (int round = 1; round <= game->round_number; round++) {
        StoredGrade stored;
        if (!grades_load(db, (RoundKey){game->id, round}, person, &stored) && unasked)
            g_array_append_val(unasked, stored);
        report->is_pending |= !stored.done;
        grade_add(&stretch->grade, &stored.grade);
    }
}

static Report survey(Db *db, PersonId person, GArray *unasked)
{
    g_autoptr(GArray) ids = grades_matches_of(db, person, MATCHES_LOOKED_AT);
    Report report = {0};
    Stretch *stretch = &report.latest;
    int rounds = 0;
    for (guint i = 0; i < ids->len && stretch; i++) {
        Game game;
        if (!games_load(db, g_array_index(ids, GameId, i), &game) ||
            !grade_applies(&game.match.rules) ||
            (report.latest.matches && game.match.rules.game != report.game))
            continue;
        report.game = game.match.rules.game;
        add_match(db, &game, person, &report, stretch, unasked);
        rounds += game.round_number;
        if (stretch->matches == MOST_MATCHES ||
            (stretch->matches >= FEWEST_MATCHES_GRADED && rounds >= ROUNDS_WANTED)) {
            stretch = stretch == &report.latest ? &report.before : NULL;
            rounds = 0;
        }
    }
    report.is_pending &= report.latest.matches >= FEWEST_MATCHES_GRADED;
    return report;
}

Report grading_report(Db *db, PersonId person)
{
    return survey(db, person, NULL);
}

void grading_ask(Bot *bot, PersonId person)
{
    g_autoptr(GArray) unasked = g_array_new(false, false, sizeof(StoredGrade));
    bool is_pending = survey(bot->db, person, unasked).is_pending;
    for (guint i = 0; is_pending && i < unasked->len; i++)
        grades_save(bot->db, &g_array_index(unasked, StoredGrade, i));
    grading_go_on(bot);
}

static void work_out(CoachJob *task)
{
    GradeJob *own = (GradeJob *)task;
    CpuBudget budget = coach_job_budget(task, GRADE_SAMPLES);
    if (task->seat != NO_SEAT)
        own->grade = grade_round(&own->round, task->seat, own->left_out, &budget);
}

/* A round that is set aside counts as one without a choice. She may have been erased meanwhile. */
static void save(Bot *bot, const CoachJob *task)
{
    const GradeJob *own = (const GradeJob *)task;
    StoredGrade stored;
    if (grades_load(bot->db, task->key, own->person, &stored))
        grades_save(bot->db, &(StoredGrade){task->key, own->person, true, own->grade});
}

static const CoachMethod METHOD = {"grade of game", SUSPECT_GRADE, work_out, save, NULL};

/* Leaves out what she played with a hint, and what a robot played before the seat was hers. */
static void take_her_seat(Db *db, const Game *game, GradeJob *job)
{
    const History *history = &job->round.history;
    int number = job->task.key.round;
    job->left_out = hints_advice(db, game->id, number, history).given;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (game->chairs[seat].owner != job->person)
            continue;
        job->task.seat = seat;
        for (int choice = 0; choice < round_choices(&job->round); choice++) {
            int mark = game_turn_mark(number, history_turn_of_choice(history, choice));
            job->left_out |= (unsigned)(mark < game->chairs[seat].owned_from) << choice;
        }
    }
}

void grading_go_on(Bot *bot)
{
    g_autoptr(GList) jobs = workers_jobs(bot->reviewers);
    StoredGrade stored;
    Game game;
    if (jobs || !grades_find_pending(bot->db, &stored) ||
        !games_load(bot->db, stored.key.game, &game))
        return;
    GradeJob *job = g_new(GradeJob, 1);
    *job = (GradeJob){.task = {.job.chat = game.chat,
                               .kind = JOB_GRADE,
                               .method = &METHOD,
                               .key = stored.key,
                               .seat = NO_SEAT},
                      .person = stored.person};
    if (game_view_finished_round(bot->db, game.id, &game.match, stored.key.round, &job->round))
        take_her_seat(bot->db, &game, job);
    coach_job_start(bot, &job->task);
}
