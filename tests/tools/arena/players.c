#include "tests/tools/arena/players.h"

#include "core/cpu/sampler.h"
#include "core/cpu/solver.h"
#include "core/notation.h"
#include "tests/support/thread_clock.h"
#include "tests/tools/arena/ismcts.h"
#include "tests/tools/arena/rival.h"

#include <dlfcn.h>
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

/* The most points now, or else the heaviest tile. */
static Move choose_greedy(const SeatView *view, const CpuBudget *budget G_GNUC_UNUSED)
{
    MoveList list = line_moves(&view->line, view->hand);
    Move best = list.moves[0];
    int best_rank = -1;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int rank = line_points_for(&view->line, move) * 2 * SUIT_COUNT + move.touching + move.open;
        if (rank > best_rank) {
            best = move;
            best_rank = rank;
        }
    }
    return best;
}

/* The expert as it plays where there are no bonuses. */
static Move choose_without_bonuses(const SeatView *view, const CpuBudget *budget)
{
    SeatView blind = *view;
    memset(blind.rules.bonuses, 0, sizeof blind.rules.bonuses);
    return cpu_choose(&blind, CPU_EXPERT, budget);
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

static RivalChoose *rival_choice;

bool players_load_rival(const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *symbol = library ? dlsym(library, "rival_choose") : NULL;
    memcpy((void *)&rival_choice, (const void *)&symbol, sizeof symbol);
    return symbol != NULL;
}

static char *request_for(const SeatView *view)
{
    const History *history = &view->history;
    GString *line = g_string_new(NULL);
    g_string_printf(line, "move hand=%s leader=%d count=%s block=%s played=",
                    notation_of_tiles(view->hand).text,
                    history->count > 0 ? history->turns[0].seat : view->seat,
                    view->rules.count == COUNT_ALL ? "all" : "opponents",
                    view->rules.block == BLOCK_TEAM ? "team" : "player");
    for (int i = 0; i < history->count; i++) {
        const Turn *turn = &history->turns[i];
        g_string_append_printf(line, "%s%s", i > 0 ? "," : "",
                               turn->kind == TURN_PASS ? "pass"
                                                       : notation_of_move(turn->move).text);
    }
    if (view->plays_for_match)
        g_string_append_printf(line, " score=%d-%d target=%d", view->score[0], view->score[1],
                               view->rules.target);
    return g_string_free(line, false);
}

static Move choose_rival(const SeatView *view, const CpuBudget *budget)
{
    if (!rival_choice)
        g_error("`rival` needs --rival");
    g_autofree char *request = request_for(view);
    int numbers[2];
    const char *refusal = rival_choice(request, budget->seed, budget->samples, budget->out_of_time,
                                       budget->clock, numbers);
    if (refusal)
        g_error("the rival refuses %s: %s", request, refusal);
    return move_from(numbers[0], numbers[1]);
}

static const Player PLAYERS[] = {
    {"easy", choose_easy, false},       {"normal", choose_normal, false},
    {"expert", choose_expert, false},   {"scoreless", choose_ignoring_score, false},
    {"random", choose_random, false},   {"heaviest", choose_heaviest, false},
    {"doubles", choose_doubles, false}, {"pimc", choose_pimc, true},
    {"rival", choose_rival, true},      {"greedy", choose_greedy, false},
    {"ismcts", ismcts_choose, false},   {"bonusless", choose_without_bonuses, false},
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
