#include "bot/match/coach/hinting.h"

#include "bot/match/coach/coach_job.h"

/* Well above the reviews' limit, since a table waits for a hint. */
enum { MAX_WAITING = 60 };

enum { NO_POSITION = -1 };

typedef struct {
    CoachJob task;
    HintKey key;
    SeatView view;
    int samples;
    Hint hint;
} HintJob;

bool hinting_is_for_one(const Chair chairs[MAX_SEATS])
{
    int people = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (chairs[seat].owner != chairs[seat].player)
            return false;
        people += chairs[seat].player != NOBODY;
    }
    return people == 1;
}

bool hinting_is_allowed(const Game *game, Seat seat)
{
    return game->stage == STAGE_PLAYING && seat != NO_SEAT &&
           (game->match.rules.hints == HINTS_ON || hinting_is_for_one(game->chairs));
}

static bool has_move(const Game *game, Seat seat)
{
    return game->stage == STAGE_PLAYING && !game->damaged && round_awaits(&game->round, seat);
}

static HintKey key_of(const Game *game, Seat seat)
{
    return hints_key(game->id, game->round_number, seat, &game->round.history);
}

HintState hinting_state(Db *db, const Game *game, Seat seat, Hint *hint)
{
    StoredHint stored;
    if (!hinting_is_allowed(game, seat))
        return HINT_NOT_ALLOWED;
    if (game->paused || !has_move(game, seat))
        return HINT_NOT_NOW;
    if (!hints_load(db, key_of(game, seat), &stored) || stored.position != game_position(game))
        return HINT_UNASKED;
    if (stored.pending)
        return HINT_PENDING;
    if (stored.is_set_aside)
        return HINT_SET_ASIDE;
    if (round_check(&game->round, seat, stored.hint.move) != MOVE_OK)
        return HINT_UNASKED; /* its row is damaged */
    *hint = stored.hint;
    return HINT_READY;
}

static void work_out(CoachJob *task)
{
    HintJob *own = (HintJob *)task;
    CpuBudget budget = coach_job_budget(task, own->samples);
    own->hint = hint_for(&own->view, &budget);
}

static bool is_still_wanted(Bot *bot, HintKey key, int position, Game *game)
{
    return games_load(bot->db, key.game, game) && has_move(game, key.seat) &&
           game_position(game) == position;
}

static bool is_stale(Bot *bot, const CoachJob *task)
{
    Game game;
    return !is_still_wanted(bot, ((const HintJob *)task)->key, task->position, &game);
}

/* The row stays, since an earlier hint may have marked its turn. */
static void withdraw(Bot *bot, StoredHint *stored)
{
    stored->pending = false;
    stored->position = NO_POSITION;
    hints_save(bot->db, stored);
}

/* A move that was made before its hint was ready is not marked. */
static void save(Bot *bot, const CoachJob *task)
{
    const HintJob *own = (const HintJob *)task;
    StoredHint stored;
    if (!hints_load(bot->db, own->key, &stored) || stored.position != task->position)
        return;
    if (task->job.is_cancelled || is_stale(bot, task)) {
        withdraw(bot, &stored);
        return;
    }
    stored.pending = false;
    stored.hint = own->hint;
    stored.is_set_aside = task->is_set_aside;
    stored.given |= !task->is_set_aside;
    hints_save(bot->db, &stored);
}

static const CoachMethod METHOD = {"hint of game", SUSPECT_HINT, work_out, save, is_stale};

static void start(Bot *bot, const Game *game, Seat seat)
{
    HintJob *job = g_new(HintJob, 1);
    *job = (HintJob){
        .task = {.job = {.chat = game->chat, .is_urgent = true},
                 .kind = JOB_HINT,
                 .method = &METHOD,
                 .key = {game->id, game->round_number},
                 .position = game_position(game),
                 .seat = seat},
        .key = key_of(game, seat),
        .view = view_of(&game->round, &game->match, seat),
        .samples = coach_job_samples(bot, HINT_SAMPLES),
    };
    coach_job_start(bot, &job->task);
}

HintState hinting_ask(Bot *bot, const Game *game, Seat seat)
{
    StoredHint stored;
    HintState state = hinting_state(bot->db, game, seat, &stored.hint);
    if (state != HINT_UNASKED || !coach_job_has_room(bot, game->chat, MAX_WAITING))
        return state;
    hints_load(bot->db, key_of(game, seat), &stored);
    stored.position = game_position(game);
    stored.pending = true;
    hints_save(bot->db, &stored);
    start(bot, game, seat);
    return HINT_PENDING;
}

void hinting_resume(Bot *bot)
{
    g_autoptr(GArray) pending = hints_pending(bot->db);
    for (guint i = 0; i < pending->len; i++) {
        StoredHint stored;
        Game game;
        hints_load(bot->db, g_array_index(pending, HintKey, i), &stored);
        if (is_still_wanted(bot, stored.key, stored.position, &game))
            start(bot, &game, stored.key.seat);
        else
            withdraw(bot, &stored);
    }
}
