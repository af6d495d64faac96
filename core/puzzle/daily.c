#include "core/puzzle/daily.h"

#include "core/cpu/models.h"
#include "core/puzzle/plan.h"

#include <limits.h>

/* Earlier in a round too many deals fit, and with fewer tiles there is little to think about. */
enum { FEWEST_PLAYED = 15, FEWEST_HELD = 3 };

typedef struct {
    int least, most;
} Range;

static const struct {
    Range deals;
    Range turns;  /* in its plan */
    Range appeal; /* see appeal_of() */
} LEVELS[] = {
    [PUZZLE_EASY] = {{2, 30}, {3, 5}, {SCORE_SCALE, INT_MAX}},
    [PUZZLE_MEDIUM] = {{3, 300}, {5, 9}, {-SCORE_SCALE, 2 * SCORE_SCALE}},
    [PUZZLE_HARD] = {{4, MAX_PUZZLE_DEALS}, {6, MAX_PLAN_TURNS}, {INT_MIN, -1}},
};

static bool is_within(Range range, int value)
{
    return value >= range.least && value <= range.most;
}

PuzzleLevel daily_level(int day)
{
    static const PuzzleLevel FROM_SUNDAY[] = {PUZZLE_HARD,   PUZZLE_EASY,   PUZZLE_EASY,
                                              PUZZLE_MEDIUM, PUZZLE_MEDIUM, PUZZLE_MEDIUM,
                                              PUZZLE_HARD};
    return FROM_SUNDAY[day % 7];
}

/* Doubles and heavy tiles a little sooner. More than that would leave only light ones to puzzle
 * over. */
static Move habitual_move(const Round *round, Rng *rng)
{
    enum { FOR_A_DOUBLE = 8, WHIM = 40 };
    MoveList list = round_moves(round, round->turn);
    Move best = list.moves[0];
    int most = -1;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int liking = move.touching + move.open + (move.touching == move.open ? FOR_A_DOUBLE : 0) +
                     (int)rng_below(rng, WHIM);
        best = liking > most ? move : best;
        most = liking > most ? liking : most;
    }
    return best;
}

/* How far the answer is ahead of the next best move at first sight, as a normal robot has it. */
static int appeal_of(const Puzzle *puzzle)
{
    SeatView view = view_of(&puzzle->round, NULL, SOLVER_SEAT);
    MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
    const Model *model = model_for(&view.rules);
    PublicState state;
    int scores[TILE_COUNT];
    model->start(&state, &view, false);
    for (int i = 0; i < view.history.count; i++)
        model->follow(&state, &view.history.turns[i]);
    model->score(&state, STYLE_SKILLED, view.hand, &moves, scores);
    int answer = move_list_find(&moves, puzzle->answer);
    int answers = scores[answer];
    scores[answer] = INT_MIN;
    return answers - scores[policy_best(scores, moves.count)];
}

static bool suits(const Round *round, int day, Puzzle *puzzle)
{
    PuzzleLevel level = daily_level(day);
    Plan plan;
    /* Most sure wins make both ends the same, so that is allowed only every other day. */
    return round->line.length >= FEWEST_PLAYED &&
           tileset_count(round->hands[round->turn]) >= FEWEST_HELD &&
           puzzle_propose(round, puzzle) && !(day % 2 && puzzle_makes_ends_the_same(puzzle)) &&
           is_within(LEVELS[level].appeal, appeal_of(puzzle)) &&
           is_within(LEVELS[level].deals, puzzle_deals(puzzle)) &&
           plan_make(&puzzle->round, puzzle->answer, &plan) &&
           is_within(LEVELS[level].turns, plan.length) && puzzle_is_fair(puzzle);
}

Puzzle daily_puzzle(int day)
{
    const Rules *rules = &PRESETS[PRESET_PARTNERSHIP].rules;
    Rng rng = {rng_next(&(Rng){(uint64_t)day})};
    for (;;) {
        Deal deal = deal_shuffled(rules, MAX_SEATS, rng_source(&rng));
        Round round;
        Puzzle puzzle;
        round_start(&round, rules, &deal, (Opening){OPENING_SEAT, 0});
        for (; !round_is_over(&round);
             round_play(&round, round.turn, habitual_move(&round, &rng), false)) {
            if (suits(&round, day, &puzzle))
                return puzzle;
        }
    }
}
