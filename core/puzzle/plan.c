#include "core/puzzle/plan.h"

#include "core/cpu/proof.h"

enum { MAX_CASES = 128, MAX_STEPS = 20000 };

/* What she may know, at one turn, in each way that the round can have gone. */
typedef struct {
    Knowledge known[MAX_CASES];
    int count;
} Cases;

typedef struct {
    Plan *plan;
    Prover prover;
    Cases next;
    bool has_failed;
} Planner;

static TileSet lighter(const TileSet hands[MAX_SEATS], Seat seat)
{
    TileSet own = hands[seat % MAX_SEATS];
    TileSet partners = hands[seat_partner(seat % MAX_SEATS)];
    return tileset_pips(own) <= tileset_pips(partners) ? own : partners;
}

typedef struct {
    Plan *plan;
    Seat seat;
} Weighing;

static bool weigh_block(const TileSet hands[MAX_SEATS], void *context)
{
    const Weighing *weighing = context;
    Plan *plan = weighing->plan;
    TileSet ours = lighter(hands, weighing->seat);
    TileSet theirs = lighter(hands, weighing->seat + 1);
    if (tileset_pips(ours) >= tileset_pips(plan->worst_kept))
        plan->worst_kept = ours;
    if (tileset_pips(theirs) < tileset_pips(plan->best_faced))
        plan->best_faced = theirs;
    return true;
}

static void add_case(Planner *planner, Knowledge known)
{
    Plan *plan = planner->plan;
    Cases *next = &planner->next;
    Seat out = knowledge_who_is_out(&known);
    plan->may_be_over[plan->length] |= out != NO_SEAT || knowledge_is_blocked(&known);
    if (out != NO_SEAT) {
        plan->goes_out[out] = true;
    } else if (knowledge_is_blocked(&known)) {
        plan->ends_blocked = true;
        knowledge_each_deal(&known, weigh_block, &(Weighing){plan, known.seat});
    } else if (next->count < MAX_CASES) {
        next->known[next->count++] = known;
    } else {
        planner->has_failed = true;
    }
}

static bool has_move(const Options *options, Move move)
{
    for (int i = 0; i < options->count; i++) {
        if (move_equals(options->moves[i], move))
            return true;
    }
    return false;
}

static void note_move(Planner *planner, Options *turn, Move move)
{
    if (has_move(turn, move))
        return;
    planner->has_failed |= turn->count == sizeof turn->moves / sizeof *turn->moves;
    if (!planner->has_failed)
        turn->moves[turn->count++] = move;
}

static void follow_another(Planner *planner, const Cases *cases, Options *turn)
{
    for (const Knowledge *known = cases->known; known < cases->known + cases->count; known++) {
        Options options = knowledge_options(known);
        turn->may_pass |= options.may_pass;
        if (options.may_pass)
            add_case(planner, knowledge_after_pass(known));
        for (int i = 0; i < options.count; i++) {
            note_move(planner, turn, options.moves[i]);
            add_case(planner, knowledge_after_move(known, options.moves[i]));
        }
    }
}

/* All that the seat on turn can hold; or nothing, if its passes show that it has no move. */
static TileSet explain_pass(const Cases *cases)
{
    TileSet held = 0;
    bool is_plain = true;
    for (const Knowledge *known = cases->known; known < cases->known + cases->count; known++) {
        is_plain &= knowledge_passes_show_no_move(known);
        held |= knowledge_may_hold(known, known->turn);
    }
    return is_plain ? 0 : held;
}

/* In how many of the cases the move fits; or 0, unless it wins in each of those. */
static int cases_won_by(Planner *planner, const Cases *cases, Move move)
{
    int count = 0;
    for (const Knowledge *known = cases->known; known < cases->known + cases->count; known++) {
        Options options = knowledge_options(known);
        if (!has_move(&options, move))
            continue;
        Knowledge next = knowledge_after_move(known, move);
        if (!proof_is_won(&planner->prover, &next))
            return 0;
        count++;
    }
    return count;
}

/* The move that settles the most cases. False if none can be played wherever it fits. */
static bool find_widest_move(Planner *planner, const Cases *cases, Move *widest)
{
    TileSet tiles = 0;
    int most = 0;
    for (int i = 0; i < cases->count; i++)
        tiles |= cases->known[i].hand;
    while (tiles) {
        Tile tile = tileset_pop(&tiles);
        const Move ways[] = {move_of(tile, TILE_LOW[tile]), move_of(tile, TILE_HIGH[tile])};
        for (int way = 0; way < 2; way++) {
            int count = cases_won_by(planner, cases, ways[way]);
            *widest = count >= most ? ways[way] : *widest;
            most = count > most ? count : most;
        }
    }
    return most > 0;
}

static void follow_her(Planner *planner, Cases *cases, Options *turn)
{
    Move move = {0};
    while (find_widest_move(planner, cases, &move)) {
        note_move(planner, turn, move);
        for (int i = cases->count; i-- > 0;) {
            Options options = knowledge_options(&cases->known[i]);
            if (has_move(&options, move)) {
                add_case(planner, knowledge_after_move(&cases->known[i], move));
                cases->known[i] = cases->known[--cases->count];
            }
        }
    }
    for (int i = 0; i < cases->count; i++) {
        turn->may_pass = true;
        planner->has_failed |= !knowledge_options(&cases->known[i]).may_pass;
        add_case(planner, knowledge_after_pass(&cases->known[i]));
    }
}

/* Told turn by turn, such a plan would seem to play a tile twice. */
static bool repeats_her_tile(const Plan *plan)
{
    TileSet named = 0;
    for (int i = 0; i < plan->length; i += MAX_SEATS) {
        TileSet tiles = 0;
        for (int j = 0; j < plan->turns[i].count; j++)
            tiles |= tileset_of(move_tile(plan->turns[i].moves[j]));
        if (tiles & named)
            return true;
        named |= tiles;
    }
    return false;
}

static bool is_short_to_tell(const Plan *plan, const Knowledge *after)
{
    bool has_wide_turn = false;
    bool is_straight = false;
    for (int end = 0; end < 2; end++) {
        TileSet suit = SUIT_TILES[after->ends[end]];
        is_straight |= (suit & after->hand) && !(suit & after->unseen);
    }
    for (int i = 0; i < plan->length; i++) {
        has_wide_turn |= plan_is_wide(&plan->turns[i]);
        is_straight &= i % MAX_SEATS || (plan->turns[i].count == 1 && !plan->turns[i].may_pass);
    }
    return (!has_wide_turn || is_straight) && !repeats_her_tile(plan);
}

bool plan_make(const Round *round, Move move, Plan *plan)
{
    SeatView view = view_of(round, NULL, round->turn);
    Knowledge before = knowledge_of(&view);
    Knowledge after = knowledge_after_move(&before, move);
    Planner planner = {.plan = plan, .prover = {.rules = &round->rules, .steps_left = MAX_STEPS}};
    *plan = (Plan){.turns = {{{move}, 1, false}}, .length = 1, .best_faced = ALL_TILES};
    if (!proof_is_won(&planner.prover, &after))
        return false;
    add_case(&planner, after);
    while (planner.next.count && !planner.has_failed && plan->length < MAX_PLAN_TURNS) {
        Cases cases = planner.next;
        planner.next.count = 0;
        Options *turn = &plan->turns[plan->length];
        if (plan->length++ % MAX_SEATS == 0) {
            follow_her(&planner, &cases, turn);
            continue;
        }
        follow_another(&planner, &cases, turn);
        if (!turn->count)
            plan->left_with[plan->length - 1] = explain_pass(&cases);
    }
    return !planner.next.count && !planner.has_failed && is_short_to_tell(plan, &after);
}
