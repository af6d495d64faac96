#include "tests/tools/arena/ismcts.h"

#include "core/cpu/sampler.h"
#include "tests/support/net_points.h"

#include <glib.h>
#include <math.h>

enum { MAX_NODES = 1 << 17, ITERATIONS_PER_CLOCK_CHECK = 32, ROOT = 0, NO_NODE = 0 };

static const double EXPLORATION = 30; /* in points; 20 and 50 play as well, and 7 worse */

typedef struct {
    Move move;
    Seat seat;
    int first_child;
    int next_sibling;
    int visits;
    int chances; /* how often its move was legal when its parent was visited */
    double points;
} Node;

typedef struct {
    Node nodes[MAX_NODES];
    int count;
    Sampler sampler;
    Rng rng;
} Search;

static int child_for(const Search *search, int parent, Seat seat, Move move)
{
    int child = search->nodes[parent].first_child;
    while (child != NO_NODE &&
           !(search->nodes[child].seat == seat && move_equals(search->nodes[child].move, move)))
        child = search->nodes[child].next_sibling;
    return child;
}

static int add_child(Search *search, int parent, Seat seat, Move move)
{
    search->nodes[search->count] = (Node){.move = move,
                                          .seat = seat,
                                          .next_sibling = search->nodes[parent].first_child,
                                          .chances = 1};
    return search->nodes[parent].first_child = search->count++;
}

/* A move that has not been tried, or else the legal one with the highest upper bound. */
static int descend(Search *search, int parent, const Round *round)
{
    MoveList list = round_moves(round, round->turn);
    MoveList untried = {0};
    int best = NO_NODE;
    double best_bound = -INFINITY;
    for (int i = 0; i < list.count; i++) {
        int child = child_for(search, parent, round->turn, list.moves[i]);
        if (child == NO_NODE) {
            untried.moves[untried.count++] = list.moves[i];
            continue;
        }
        Node *node = &search->nodes[child];
        double bound =
            node->points / node->visits + EXPLORATION * sqrt(log(++node->chances) / node->visits);
        if (bound > best_bound) {
            best = child;
            best_bound = bound;
        }
    }
    if (untried.count == 0)
        return best;
    return add_child(search, parent, round->turn,
                     untried.moves[rng_below(&search->rng, (uint32_t)untried.count)]);
}

static void iterate(Search *search, const SeatView *view)
{
    Deal deal = sampler_deal(&search->sampler, &search->rng);
    Round round;
    view_imagine(view, deal.hands, deal.stock, &round);
    int path[TILE_COUNT];
    int depth = 0;
    int node = ROOT;
    do {
        path[depth++] = node = descend(search, node, &round);
        round_play(&round, round.turn, search->nodes[node].move, false);
    } while (search->nodes[node].visits > 0 && !round_is_over(&round));
    while (!round_is_over(&round)) {
        MoveList list = round_moves(&round, round.turn);
        round_play(&round, round.turn, list.moves[rng_below(&search->rng, (uint32_t)list.count)],
                   false);
    }
    while (depth-- > 0) {
        Node *visited = &search->nodes[path[depth]];
        visited->visits++;
        visited->points += net_points(&round, rules_side_of(&round.rules, visited->seat));
    }
}

Move ismcts_choose(const SeatView *view, const CpuBudget *budget)
{
    static Search search;
    search.nodes[ROOT] = (Node){0};
    search.count = 1;
    search.rng.state = budget->seed;
    if (!sampler_init(&search.sampler, view))
        g_error("no deal agrees with a real round");
    for (int done = 1; search.count < MAX_NODES; done++) {
        iterate(&search, view);
        if (done == budget->samples || (done % ITERATIONS_PER_CLOCK_CHECK == 0 &&
                                        budget->out_of_time && budget->out_of_time(budget->clock)))
            break;
    }
    int best = search.nodes[ROOT].first_child;
    for (int child = best; child != NO_NODE; child = search.nodes[child].next_sibling)
        best = search.nodes[child].visits > search.nodes[best].visits ? child : best;
    return search.nodes[best].move;
}
