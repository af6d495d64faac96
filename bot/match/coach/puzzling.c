#include "bot/match/coach/puzzling.h"

#include "bot/book/calendar.h"
#include "bot/match/coach/coach_job.h"
#include "core/puzzle/daily.h"
#include "storage/puzzles.h"

enum { MAX_WAITING = 60 };

typedef struct {
    CoachJob task;
    Puzzle puzzle;
} PuzzleJob;

static void work_out(CoachJob *task)
{
    ((PuzzleJob *)task)->puzzle = daily_puzzle(calendar_day_number((int)task->key.game));
}

static void save(Bot *bot, const CoachJob *task)
{
    puzzles_save(bot->db, (int)task->key.game,
                 task->is_set_aside ? NULL : &((const PuzzleJob *)task)->puzzle);
}

static const CoachMethod METHOD = {"puzzle of", SUSPECT_PUZZLE, work_out, save, NULL};

static void start(Bot *bot, ChatId chat, int64_t date)
{
    PuzzleJob *job = g_new(PuzzleJob, 1);
    *job = (PuzzleJob){.task = {.job = {.chat = chat, .is_urgent = true},
                                .kind = JOB_PUZZLE,
                                .method = &METHOD,
                                .key.game = date}};
    coach_job_start(bot, &job->task);
}

bool puzzling_ask(Bot *bot, ChatId chat, int date)
{
    if (puzzles_load(bot->db, date, &(Puzzle){0}) != PUZZLE_UNASKED)
        return true;
    if (!coach_job_has_room(bot, chat, MAX_WAITING))
        return false;
    puzzles_ask(bot->db, date);
    start(bot, chat, date);
    return true;
}

void puzzling_resume(Bot *bot)
{
    g_autoptr(GArray) pending = puzzles_pending(bot->db);
    for (guint i = 0; i < pending->len; i++)
        start(bot, 0, g_array_index(pending, int64_t, i));
}
