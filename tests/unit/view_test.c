#include "core/view.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static void assert_same_view(const SeatView *a, const SeatView *b)
{
    /* Field by field only where padding may differ; a new field lands in one of the two spans. */
    assert_memory_equal(a, b, offsetof(SeatView, history));
    rounds_assert_same_history(&a->history, &b->history);
    assert_int_equal(a->plays_for_match, b->plays_for_match);
    assert_memory_equal(a->score, b->score, sizeof *a - offsetof(SeatView, score));
}

static TileSet exchanged(TileSet set, Tile a, Tile b)
{
    bool holds_one = tileset_has(set, a) != tileset_has(set, b);
    return holds_one ? set ^ tileset_of(a) ^ tileset_of(b) : set;
}

/* The two tiles change places everywhere, from the deal on. */
static void exchange(Round *round, Tile a, Tile b)
{
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        round->hands[seat] = exchanged(round->hands[seat], a, b);
        round->deal.hands[seat] = exchanged(round->deal.hands[seat], a, b);
    }
    for (int i = 0; i < round->deal.stock_size; i++) {
        TileSet tile = exchanged(tileset_of(round->deal.stock[i]), a, b);
        round->deal.stock[i] = tileset_pop(&tile);
    }
}

static void assert_blind_to_hidden_tiles(const Round *round, const Match *match, Seat seat)
{
    SeatView view = view_of(round, match, seat);
    Round other = *round;
    TileSet hidden = ALL_TILES & ~round->line.played & ~round->hands[seat];
    for (Tile first = tileset_pop(&hidden); hidden;) {
        exchange(&other, first, tileset_pop(&hidden));
        SeatView other_view = view_of(&other, match, seat);
        assert_same_view(&view, &other_view);
    }
}

TEST(a_seat_sees_its_hand_the_line_the_turns_the_counts_and_the_score)
{
    Round round = rounds_from_record("", ROUNDS_DEAL " open=six 3:6-4");
    Match match = {.rules = round.rules, .seats = 4, .score = {35, 12}};
    SeatView view = view_of(&round, &match, 3);
    assert_int_equal(view.seat, 3);
    assert_int_equal(view.hand, rounds_tiles("2-4,3-4,4-4,4-5,5-5,5-6"));
    assert_memory_equal(view.hand_sizes, ((int[]){7, 6, 7, 6}), sizeof view.hand_sizes);
    assert_int_equal(view.line.played, rounds_tiles("6-6,6-4"));
    rounds_assert_same_history(&view.history, &round.history);
    assert_true(view.plays_for_match);
    assert_int_equal(view.score[0], 35);
    assert_int_equal(view.score[1], 12);
    assert_false(view_of(&round, NULL, 3).plays_for_match);
}

TEST(others_see_how_many_tiles_were_drawn_and_never_which)
{
    Round one = rounds_position("draw", "6-6", "6-5,0-0/1-1", "3-3,5-0,2-2");
    Round other = rounds_position("draw", "6-6", "6-5,0-0/1-1", "2-4,6-1,3-3");
    rounds_play(&one, 0, "6-5");
    rounds_play(&other, 0, "6-5");
    SeatView views[] = {view_of(&one, NULL, 0), view_of(&other, NULL, 0)};
    assert_int_equal(views[0].hand_sizes[1], 3);
    assert_int_equal(views[0].stock_size, 1);
    assert_same_view(&views[0], &views[1]);
}

TEST(a_view_does_not_change_when_hidden_tiles_are_exchanged)
{
    Rng rng = {1};
    for (int game = 0; game < 90; game++) {
        int seats = 2 + game % 3;
        Rules rules = rounds_rules(seats == 4 ? "" : "draw 100");
        Match match = match_new(&rules, seats);
        Round round = rounds_deal(&match, match_first_opening(&match), &rng);
        for (; !round_is_over(&round); rounds_play_any(&round, &rng)) {
            for (Seat seat = 0; seat < seats; seat++)
                assert_blind_to_hidden_tiles(&round, &match, seat);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_sees_its_hand_the_line_the_turns_the_counts_and_the_score),
        cmocka_unit_test(others_see_how_many_tiles_were_drawn_and_never_which),
        cmocka_unit_test(a_view_does_not_change_when_hidden_tiles_are_exchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
