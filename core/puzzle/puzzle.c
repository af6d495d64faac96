#include "core/puzzle/puzzle.h"

#include "core/cpu/proof.h"
#include "core/puzzle/open_hands.h"
#include "core/puzzle/plan.h"

enum { FEWEST_MOVES = 3, FAILS_ONE_IN = 4 };

static Knowledge knowledge_in(const Round *round)
{
    SeatView view = view_of(round, NULL, round->turn);
    return knowledge_of(&view);
}

/* The same position under the default rules, with the seat on turn moved to the solver's. */
static Round turned_to_solver(const Round *round)
{
    Seat shift = MAX_SEATS + SOLVER_SEAT - round->turn;
    Deal deal = {.seats = MAX_SEATS};
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        deal.hands[(seat + shift) % MAX_SEATS] = round->deal.hands[seat];
    Round turned;
    round_start(&turned, &PRESETS[PRESET_PARTNERSHIP].rules, &deal,
                (Opening){OPENING_SEAT, (round->leader + shift) % MAX_SEATS});
    for (int i = 0; i < round->history.count; i++) {
        if (turn_lays_tile(&round->history.turns[i]))
            round_play(&turned, turned.turn, round->history.turns[i].move, false);
    }
    return turned;
}

static bool count_deal(const TileSet hands[MAX_SEATS], void *count)
{
    (void)hands;
    return ++*(int *)count <= MAX_PUZZLE_DEALS;
}

int puzzle_deals(const Puzzle *puzzle)
{
    Knowledge known = knowledge_in(&puzzle->round);
    int count = 0;
    knowledge_each_deal(&known, count_deal, &count);
    return count;
}

typedef struct {
    Knowledge after; /* the move on trial */
    int failures_needed;
    bool has_lost;
} Trial;

static bool needs_more_failures(const TileSet hands[MAX_SEATS], void *context)
{
    Trial *trial = context;
    Verdict verdict = open_hands_verdict(hands, &trial->after);
    trial->failures_needed -= verdict != VERDICT_WON;
    trial->has_lost |= verdict == VERDICT_LOST;
    return trial->failures_needed > 0 || !trial->has_lost;
}

static bool others_fail(const Puzzle *puzzle, int deals)
{
    MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
    Knowledge known = knowledge_in(&puzzle->round);
    for (int i = 0; i < moves.count; i++) {
        Trial trial = {knowledge_after_move(&known, moves.moves[i]),
                       (deals + FAILS_ONE_IN - 1) / FAILS_ONE_IN, false};
        if (!move_equals(moves.moves[i], puzzle->answer) &&
            knowledge_each_deal(&trial.after, needs_more_failures, &trial))
            return false;
    }
    return true;
}

static bool has_default_ending(const Rules *rules)
{
    return game_is_for_partners_only(rules->game) && rules->block == BLOCK_PLAYER;
}

bool puzzle_propose(const Round *round, Puzzle *puzzle)
{
    if (round_moves(round, round->turn).count < FEWEST_MOVES || !has_default_ending(&round->rules))
        return false;
    SeatView view = view_of(round, NULL, round->turn);
    MoveList sure = proof_sure_moves(&view);
    if (sure.count == 1)
        *puzzle = (Puzzle){turned_to_solver(round), sure.moves[0]};
    return sure.count == 1;
}

static bool would_have_stood(const TileSet hands[MAX_SEATS], void *context)
{
    const Round *round = context;
    Deal deal = {.seats = MAX_SEATS};
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        deal.hands[seat] = hands[seat] | (round->deal.hands[seat] & round->line.played);
    return !deal_needs_redeal(&deal, round->rules.redeal);
}

/* The proof and the defence know nothing of the redeal, so it must rule out no deal that fits. */
static bool no_deal_is_redealt(const Puzzle *puzzle)
{
    Round round = puzzle->round;
    Knowledge known = knowledge_in(&round);
    return knowledge_each_deal(&known, would_have_stood, &round);
}

bool puzzle_is_fair(const Puzzle *puzzle)
{
    Plan plan;
    if (!plan_make(&puzzle->round, puzzle->answer, &plan))
        return false;
    int deals = puzzle_deals(puzzle);
    return deals <= MAX_PUZZLE_DEALS && no_deal_is_redealt(puzzle) && others_fail(puzzle, deals);
}

int puzzle_in(const Round *finished, Puzzle *puzzle)
{
    for (int choice = 0; choice < round_choices(finished); choice++) {
        Round earlier = round_rewound(finished, choice);
        if (puzzle_propose(&earlier, puzzle) && puzzle_is_fair(puzzle))
            return choice;
    }
    return -1;
}

bool puzzle_makes_ends_the_same(const Puzzle *puzzle)
{
    Line line = puzzle->round.line;
    line_extend(&line, puzzle->answer);
    return line_left(&line) == line_right(&line);
}
