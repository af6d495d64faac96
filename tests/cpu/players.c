#include "tests/cpu/players.h"

#include "core/cpu/sampler.h"
#include "core/cpu/solver.h"
#include "tests/cpu/clock.h"

#include <glib.h>

enum { PIMC_DEALS = 64 };

static Move choose_easy(const SeatView *view, const CpuBudget *budget)
{
    return cpu_choose(view, CPU_EASY, budget);
}

static Move choose_normal(const SeatView *view, const CpuBudget *budget)
{
    return cpu_choose(view, CPU_NORMAL, budget);
}

static Move choose_expert(const SeatView *view, const CpuBudget *budget)
{
    return cpu_choose(view, CPU_EXPERT, budget);
}

static Move choose_ignoring_score(const SeatView *view, const CpuBudget *budget)
{
    SeatView blind = *view;
    blind.plays_for_match = false;
    return cpu_choose(&blind, CPU_EXPERT, budget);
}

static Move choose_random(const SeatView *view, const CpuBudget *budget)
{
    MoveList list = line_moves(&view->line, view->hand);
    return list.moves[rng_below(&(Rng){budget->seed}, (uint32_t)list.count)];
}

/* Among equals, the one with the lowest touching number. */
static Move heaviest_with(const SeatView *view, int double_bonus)
{
    MoveList list = line_moves(&view->line, view->hand);
    Move best = list.moves[0];
    int best_rank = INT_MIN;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int weight = move.touching + move.open + (move.touching == move.open) * double_bonus;
        int rank = weight * SUIT_COUNT - move.touching;
        if (rank > best_rank) {
            best = move;
            best_rank = rank;
        }
    }
    return best;
}

static Move choose_heaviest(const SeatView *view, const CpuBudget *budget G_GNUC_UNUSED)
{
    return heaviest_with(view, 0);
}

static Move choose_doubles(const SeatView *view, const CpuBudget *budget G_GNUC_UNUSED)
{
    return heaviest_with(view, 2 * MAX_PIPS);
}

/* Plain perfect-information Monte Carlo: deals that agree with the passes, each solved exactly. */
static Move choose_pimc(const SeatView *view, const CpuBudget *budget)
{
    Rng rng = {budget->seed};
    MoveList list = line_moves(&view->line, view->hand);
    Sampler sampler;
    Solver solver;
    if (!sampler_init(&sampler, view))
        g_error("no deal agrees with a real round");
    int totals[TILE_COUNT] = {0};
    for (int sample = 0; sample < PIMC_DEALS; sample++) {
        Round round = {
            .rules = view->rules,
            .deal = sampler_deal(&sampler, &rng),
            .opening = {OPENING_SEAT, view->seat},
            .line = view->line,
            .turn = view->seat,
        };
        memcpy(round.hands, round.deal.hands, sizeof round.hands);
        for (int i = 0; i < list.count; i++) {
            Round next = round;
            round_play(&next, view->seat, list.moves[i], false);
            totals[i] += solver_value(&solver, &next) * (view->seat % 2 == 0 ? 1 : -1);
        }
    }
    int best = 0;
    for (int i = 1; i < list.count; i++)
        best = totals[i] > totals[best] ? i : best;
    return list.moves[best];
}

static const Player PLAYERS[] = {
    {"easy", choose_easy, false},       {"normal", choose_normal, false},
    {"expert", choose_expert, false},   {"scoreless", choose_ignoring_score, false},
    {"random", choose_random, false},   {"heaviest", choose_heaviest, false},
    {"doubles", choose_doubles, false}, {"pimc", choose_pimc, true},
};

const Player *player_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(PLAYERS); i++) {
        if (g_str_equal(name, PLAYERS[i].name))
            return &PLAYERS[i];
    }
    return NULL;
}

static bool past_deadline(void *deadline)
{
    return thread_seconds() >= *(double *)deadline;
}

Move player_choose(const Player *player, const SeatView *view, Allowance allowance, uint64_t seed)
{
    double deadline = thread_seconds() + allowance.movetime_ms / 1e3;
    CpuBudget budget = {seed, allowance.samples, allowance.movetime_ms ? past_deadline : NULL,
                        &deadline};
    return player->choose(view, &budget);
}
