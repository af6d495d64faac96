/* Random matches of Block, All Fives and the Dominican game, recounted from where the tiles lie. */
#include "core/record.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

enum { MATCHES = 25, NONE = -1 };

/* A tree of tiles, each joined to its neighbours. It knows nothing of a Line. */
typedef struct {
    struct {
        int halves[2];
        int covered[2]; /* how many tiles touch each half; a double's are all on its first */
    } tiles[TILE_COUNT];
    int count;
    int spinner;
    int last_on[ARM_SOUTH + 1];
} Tree;

static bool is_double(const Tree *tree, int i)
{
    return tree->tiles[i].halves[0] == tree->tiles[i].halves[1];
}

static void join(Tree *tree, Move move, Arm arm, bool spins)
{
    int added = tree->count++;
    tree->tiles[added].halves[0] = move.touching;
    tree->tiles[added].halves[1] = move.open;
    if (added > 0) {
        int under = tree->last_on[arm];
        int half = tree->tiles[under].halves[0] != move.touching;
        assert_int_equal(tree->tiles[under].halves[half], move.touching);
        assert_true(!arm_is_branch(arm) || tree->tiles[tree->spinner].covered[0] >= 2);
        tree->tiles[under].covered[half]++;
        tree->tiles[added].covered[0]++;
        tree->last_on[arm] = added;
    }
    if (spins && tree->spinner == NONE && is_double(tree, added))
        tree->spinner = tree->last_on[ARM_NORTH] = tree->last_on[ARM_SOUTH] = added;
}

static int total_of(const Tree *tree)
{
    int total = 0;
    for (int i = 0; i < tree->count; i++) {
        for (int half = 0; half < 2; half++) {
            bool shows =
                is_double(tree, i) ? tree->tiles[i].covered[0] < 2 : !tree->tiles[i].covered[half];
            total += shows ? tree->tiles[i].halves[half] : 0;
        }
    }
    return total;
}

static TileSet fitting(const Tree *tree)
{
    TileSet tiles = 0;
    for (int i = 0; i < tree->count; i++) {
        int room = !is_double(tree, i) ? 1 : i == tree->spinner ? 4 : 2;
        for (int half = 0; half < (is_double(tree, i) ? 1 : 2); half++)
            tiles |=
                tree->tiles[i].covered[half] < room ? SUIT_TILES[tree->tiles[i].halves[half]] : 0;
    }
    return tiles;
}

typedef struct {
    const Rules *rules;
    int seats;
    int sides;
    int score[MAX_SIDES];
} Recount;

static void count_pips(Recount *count, const TileSet hands[], bool capicua)
{
    int weights[MAX_SEATS] = {0};
    Seat best = 0;
    for (Seat seat = 0; seat < count->seats; seat++) {
        weights[seat] = hands[seat] ? tileset_pips(hands[seat]) : -1;
        best = weights[seat] < weights[best] ? seat : best;
    }
    int points = 0;
    for (Seat seat = 0; seat < count->seats; seat++) {
        bool opposes = seat % count->sides != best % count->sides;
        if (opposes && weights[seat] == weights[best])
            return;
        points += opposes || count->rules->count == COUNT_ALL ? tileset_pips(hands[seat]) : 0;
    }
    if (count->rules->game == GAME_FIVES)
        points += points % 5 < 3 ? -(points % 5) : 5 - points % 5;
    count->score[best % count->sides] +=
        points + (capicua && !hands[best] ? count->rules->bonuses[BONUS_CAPICUA] : 0);
}

static int points_at_once(const Recount *count, const Tree *tree, const TileSet hands[], Seat mover)
{
    if (count->rules->game == GAME_FIVES)
        return total_of(tree) % 5 ? 0 : total_of(tree);
    for (Seat seat = 0; seat < count->seats; seat++) {
        if (((hands[seat] & fitting(tree)) != 0) != (seat == mover))
            return 0;
    }
    return count->rules->bonuses[BONUS_ALL_PASS];
}

static void recount(Recount *count, const Round *round)
{
    Tree tree = {.spinner = NONE};
    Line line = line_empty(round->line.kind); /* only to be told on which arm a tile went */
    Deal deal = round->deal;
    const Tile *stock = deal.stock;
    bool capicua = false;
    bool won = false;
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        TileSet *hand = &deal.hands[turn->seat];
        if (!turn_lays_tile(turn)) {
            assert_int_equal(*hand & fitting(&tree), 0);
            *hand |= turn->kind == TURN_DRAW ? tileset_of(*stock++) : 0;
            continue;
        }
        Move move = turn->move;
        assert_false(won);
        assert_true(tileset_has(*hand, move_tile(move)));
        *hand &= ~tileset_of(move_tile(move));
        capicua = move.touching != move.open &&
                  fitting(&tree) == (SUIT_TILES[move.touching] | SUIT_TILES[move.open]);
        line_extend(&line, move);
        join(&tree, move, line.newest_arm, round->line.kind == LINE_SPINNING);
        assert_int_equal(line_fitting(&line, ALL_TILES), fitting(&tree));
        assert_int_equal(turn->points, points_at_once(count, &tree, deal.hands, turn->seat));
        count->score[turn->seat % count->sides] += turn->points;
        won = count->score[turn->seat % count->sides] >= count->rules->target;
    }
    if (!won)
        count_pips(count, deal.hands, capicua);
}

static void assert_it_is_saved(const Round *round)
{
    Round again;
    assert_int_equal(record_replay(record_of(round).text, &round->rules, &again), REPLAY_OK);
    rounds_assert_same(round, &again);
    again = round_rewound(round, round_choices(round));
    rounds_assert_same(round, &again);
}

static void play_matches(const char *words, int seats, int sides)
{
    Rules rules = rounds_rules(words);
    Rng rng = {(uint64_t)seats};
    for (int i = 0; i < MATCHES; i++) {
        Match match = match_new(&rules, seats);
        Recount count = {&rules, seats, sides, {0}};
        for (Opening opening = match_first_opening(&match); !match.over;) {
            Round round = rounds_deal(&match, opening, &rng);
            while (!round_is_over(&round))
                rounds_play_any(&round, &rng);
            assert_it_is_saved(&round);
            recount(&count, &round);
            match_score_round(&match, &round);
            assert_memory_equal(match.score, count.score, sizeof count.score);
            for (Side side = 0; side < sides; side++)
                assert_int_equal(count.score[side] >= rules.target, side == match.winner);
            opening = match_opening_after(&match, &round);
        }
    }
}

TEST(block_is_counted_right)
{
    for (int seats = 2; seats <= MAX_SEATS; seats++)
        play_matches("block", seats, seats);
}

TEST(all_fives_is_counted_right)
{
    for (int seats = 2; seats <= MAX_SEATS; seats++) {
        play_matches("fives", seats, seats == MAX_SEATS ? 2 : seats);
        play_matches("fives spinner=none", seats, seats == MAX_SEATS ? 2 : seats);
    }
}

TEST(the_bonuses_are_counted_right)
{
    play_matches("dominican", MAX_SEATS, 2);
    play_matches("capicua=30 all-pass=10", MAX_SEATS, 2);
}

/* What decides the rest of a round: each end, in no order. */
static uint64_t future_of(const Line *line, Move move)
{
    Line after = *line;
    line_extend(&after, move);
    uint64_t future = 0;
    for (Arm arm = ARM_LEFT; arm <= ARM_SOUTH; arm++) {
        End end = line_end(&after, arm);
        int kind = end.kind == END_SPINNER ? 3 : end.number ? end.worth / end.number : 0;
        future += end.kind == END_CLOSED ? 0 : 1ULL << 2 * (4 * end.number + kind);
    }
    return future;
}

static void assert_each_way_is_listed_once(const Line *line, Move move)
{
    MoveList list = line_moves(line, tileset_of(move_tile(move)));
    int same = 0;
    for (int i = 0; i < list.count; i++) {
        if (list.moves[i].touching == move.touching &&
            future_of(line, list.moves[i]) == future_of(line, move)) {
            assert_true(move_equals(list.moves[i], line_listed(line, move)));
            same++;
        }
    }
    assert_int_equal(same, 1);
}

TEST(every_place_for_a_tile_is_listed_and_none_that_changes_nothing)
{
    Rng rng = {5};
    for (int i = 0; i < 200; i++) {
        Line line = line_empty(i % 4 ? LINE_SPINNING : LINE_COUNTED);
        while (rounds_extend_any(&line, i % 2, &rng)) {
            for (int n = 0; n < SUIT_COUNT * ARM_SOUTH; n++) {
                Arm arm = (Arm)(ARM_LEFT + n / SUIT_COUNT);
                Move move = move_on(move_from(line_end(&line, arm).number, n % SUIT_COUNT), arm);
                if (line_accepts(&line, move))
                    assert_each_way_is_listed_once(&line, move);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(block_is_counted_right),
        cmocka_unit_test(all_fives_is_counted_right),
        cmocka_unit_test(the_bonuses_are_counted_right),
        cmocka_unit_test(every_place_for_a_tile_is_listed_and_none_that_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
