/* The daily puzzles, against trying every deal. */
#include "core/puzzle/daily.h"
#include "core/puzzle/open_hands.h"
#include "core/puzzle/plan.h"
#include "tests/support/every_deal.h"
#include "tests/support/rounds.h"
#include "tests/support/seeded_rounds.h"

/* 4 January 2027. */
enum { MONDAY = 739985, DAYS = 7 };

static const Puzzle *puzzle_of(int day)
{
    static Puzzle week[DAYS];
    if (!week[day].round.line.length)
        week[day] = daily_puzzle(MONDAY + day);
    return &week[day];
}

TEST(just_one_move_is_sure_and_each_other_fails_in_a_quarter_of_the_deals)
{
    for (int day = 0; day < DAYS; day++) {
        const Puzzle *puzzle = puzzle_of(day);
        g_autoptr(GArray) deals = every_deal(&puzzle->round);
        MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
        assert_in_range(moves.count, 3, TILE_COUNT);
        assert_int_equal(puzzle_deals(puzzle), deals->len);
        for (int i = 0; i < moves.count; i++) {
            g_autoptr(GArray) later = every_deal_after(deals, moves.moves[i]);
            guint failures = 0;
            for (guint j = 0; j < later->len; j++)
                failures += !every_deal_wins_openly(&g_array_index(later, Round, j), SOLVER_SEAT);
            if (move_equals(moves.moves[i], puzzle->answer))
                assert_true(every_deal_is_won(later, SOLVER_SEAT));
            else
                assert_true(4 * failures >= deals->len);
        }
    }
}

static int place_in(const Options *options, Move move)
{
    int place = 0;
    while (place < options->count && !move_equals(options->moves[place], move))
        place++;
    return place;
}

/* By the seat whose turn that was. */
static TileSet held_at(const Round *round, int index)
{
    TileSet hand = round->deal.hands[round->history.turns[index].seat];
    for (int i = 0; i < index; i++) {
        if (turn_lays_tile(&round->history.turns[i]))
            hand &= ~tileset_of(move_tile(round->history.turns[i].move));
    }
    return hand;
}

static void assert_ends_as_planned(const Plan *plan, const Round *round, int posed_at)
{
    int lighter[2];
    for (Side side = 0; side < 2; side++)
        lighter[side] = MIN(tileset_pips(round->hands[side]), tileset_pips(round->hands[side + 2]));
    assert_int_equal(round->outcome.side, 0);
    assert_in_range(round->history.count - posed_at, 1, plan->length);
    assert_true(plan->may_be_over[round->history.count - posed_at]);
    if (round->outcome.ending == ENDING_OUT)
        assert_true(plan->goes_out[round->outcome.seat]);
    else
        assert_true(plan->ends_blocked && lighter[0] <= tileset_pips(plan->worst_kept) &&
                    lighter[1] >= tileset_pips(plan->best_faced));
    for (int i = 0; i < round->history.count - posed_at; i++) {
        const Turn *turn = &round->history.turns[posed_at + i];
        const Options *told = &plan->turns[i];
        assert_true(turn_lays_tile(turn) ? place_in(told, turn->move) < told->count
                                         : told->may_pass);
        if (plan->left_with[i])
            assert_int_equal(held_at(round, posed_at + i) & ~plan->left_with[i], 0);
    }
}

/* She does as she is told, and the others try everything. */
static void follow_plan(const Plan *plan, const Round *round, int posed_at)
{
    if (round_is_over(round)) {
        assert_ends_as_planned(plan, round, posed_at);
        return;
    }
    MoveList moves = round_moves(round, round->turn);
    if (round->turn == SOLVER_SEAT) {
        const Options *told = &plan->turns[round->history.count - posed_at];
        int first = told->count;
        for (int i = 0; i < moves.count; i++)
            first = MIN(first, place_in(told, moves.moves[i]));
        assert_true(first < told->count);
        moves = (MoveList){{told->moves[first]}, 1};
    }
    for (int i = 0; i < moves.count; i++) {
        Round later = *round;
        handle_play(&later, moves.moves[i]);
        follow_plan(plan, &later, posed_at);
    }
}

TEST(every_line_of_a_plan_is_true_in_every_deal)
{
    for (int day = 0; day < DAYS; day++) {
        const Puzzle *puzzle = puzzle_of(day);
        g_autoptr(GArray) deals = every_deal(&puzzle->round);
        Plan plan;
        assert_true(plan_make(&puzzle->round, puzzle->answer, &plan));
        for (guint i = 0; i < deals->len; i++)
            follow_plan(&plan, &g_array_index(deals, Round, i), puzzle->round.history.count);
    }
}

TEST(a_wrong_move_loses_in_a_deal_that_fits_and_the_answer_survives_the_defence)
{
    for (int day = 0; day < DAYS; day++) {
        const Puzzle *puzzle = puzzle_of(day);
        MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
        for (int i = 0; i < moves.count; i++) {
            Round round = open_hands_worst_deal(&puzzle->round, moves.moves[i]);
            assert_true(deal_is_whole(&round.deal, &round.rules));
            for (Seat seat = 0; seat < MAX_SEATS; seat++)
                assert_in_range(tileset_count(round.deal.hands[seat] & DOUBLE_TILES), 0, 4);
            assert_int_equal(round.hands[SOLVER_SEAT], puzzle->round.hands[SOLVER_SEAT]);
            rounds_assert_same_history(&round.history, &puzzle->round.history);
            handle_play(&round, moves.moves[i]);
            open_hands_play_until(&round, NO_SEAT);
            assert_int_equal(round.outcome.side, !move_equals(moves.moves[i], puzzle->answer));
        }
    }
}

TEST(a_week_grows_harder_and_only_every_other_day_may_make_the_ends_the_same)
{
    for (int day = 0; day < DAYS; day++) {
        assert_int_equal(daily_level(MONDAY + day), day < 2   ? PUZZLE_EASY
                                                    : day < 5 ? PUZZLE_MEDIUM
                                                              : PUZZLE_HARD);
        assert_false((MONDAY + day) % 2 && puzzle_makes_ends_the_same(puzzle_of(day)));
    }
    rounds_assert_same(
        &puzzle_of(0)->round, &(Puzzle[]) { daily_puzzle(MONDAY) } -> round);
}

TEST(a_finished_round_gives_up_its_puzzle_from_any_seat)
{
    Rng rng = {1};
    for (int found = 0; found < 5;) {
        Round round = dealt_round(0, &rng);
        Puzzle puzzle;
        play_until(&round, TILE_COUNT, &rng);
        int choice = puzzle_in(&round, &puzzle);
        if (choice < 0)
            continue;
        Round then = round_rewound(&round, choice);
        assert_int_equal(puzzle.round.turn, SOLVER_SEAT);
        assert_int_equal(puzzle.round.line.played, then.line.played);
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            assert_int_equal(puzzle.round.hands[seat], then.hands[(then.turn + seat) % MAX_SEATS]);
        found++;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(just_one_move_is_sure_and_each_other_fails_in_a_quarter_of_the_deals),
        cmocka_unit_test(every_line_of_a_plan_is_true_in_every_deal),
        cmocka_unit_test(
            a_wrong_move_loses_in_a_deal_that_fits_and_the_answer_survives_the_defence),
        cmocka_unit_test(a_week_grows_harder_and_only_every_other_day_may_make_the_ends_the_same),
        cmocka_unit_test(a_finished_round_gives_up_its_puzzle_from_any_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
