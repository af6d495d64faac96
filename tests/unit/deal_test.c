#include "tests/support/rounds.h"
#include "tests/support/test.h"

static Deal deal_for(const char *words, int seats, Rng *rng)
{
    Rules rules = rounds_rules(words);
    return deal_shuffled(&rules, seats, rng_source(rng));
}

static bool is_whole(const Deal *deal, const char *words)
{
    Rules rules = rounds_rules(words);
    return deal_is_whole(deal, &rules);
}

TEST(everyone_gets_seven_tiles_and_the_rest_is_the_stock)
{
    Rng rng = {1};
    for (int seats = 2; seats <= 4; seats++) {
        Deal deal = deal_for(seats == 4 ? "" : "draw", seats, &rng);
        for (Seat seat = 0; seat < seats; seat++)
            assert_int_equal(tileset_count(deal.hands[seat]), 7);
        assert_int_equal(deal.stock_size, 28 - 7 * seats);
        assert_int_equal(is_whole(&deal, ""), seats == 4);
        assert_int_equal(is_whole(&deal, "draw"), seats < 4);
    }
}

TEST(a_deal_with_a_tile_missing_misplaced_or_twice_is_not_whole)
{
    const Deal whole = deal_for("draw", 2, &(Rng){1});
    Deal deal = whole;
    deal.stock_size--;
    assert_false(is_whole(&deal, "draw"));
    deal = whole;
    deal.stock[0] = deal.stock[1];
    assert_false(is_whole(&deal, "draw"));
    deal = whole;
    deal.hands[1] |= tileset_of(tileset_pop(&deal.hands[0]));
    assert_false(is_whole(&deal, "draw"));
}

typedef struct {
    int most_doubles;
    int redealt;
} Survey;

static Survey survey_of_20000_deals(const char *words, int seats)
{
    Rules rules = rounds_rules(words);
    Rng rng = {2};
    Survey survey = {0};
    for (int i = 0; i < 20000; i++) {
        Deal deal = deal_shuffled(&rules, seats, rng_source(&rng));
        survey.redealt += deal.redealt;
        for (Seat seat = 0; seat < seats; seat++) {
            int doubles = tileset_count(deal.hands[seat] & DOUBLE_TILES);
            if (doubles > survey.most_doubles)
                survey.most_doubles = doubles;
        }
    }
    return survey;
}

/* Of the 1,184,040 hands, 4,558 hold five doubles or more, and 148 six or more. So 308 and 10
 * redeals are expected. */
TEST(too_many_doubles_are_dealt_again_as_the_house_rule_says)
{
    Survey at_five = survey_of_20000_deals("", 4);
    assert_int_equal(at_five.most_doubles, 4);
    assert_in_range(at_five.redealt, 240, 380);
    Survey at_six = survey_of_20000_deals("redeal=6", 4);
    assert_int_equal(at_six.most_doubles, 5);
    assert_in_range(at_six.redealt, 1, 25);
    Survey never = survey_of_20000_deals("redeal=never", 4);
    assert_true(never.most_doubles >= 6);
    assert_int_equal(never.redealt, 0);
    assert_int_equal(survey_of_20000_deals("draw", 2).redealt, 0);
}

TEST(every_tile_is_equally_likely_in_each_hand_and_each_place_of_the_stock)
{
    enum { DEALS = 28000, PLACES = 2 + MAX_STOCK };
    int counts[PLACES][TILE_COUNT] = {0};
    Rules rules = rounds_rules("draw");
    Rng rng = {3};
    for (int i = 0; i < DEALS; i++) {
        Deal deal = deal_shuffled(&rules, 2, rng_source(&rng));
        for (Seat seat = 0; seat < 2; seat++) {
            while (deal.hands[seat])
                counts[seat][tileset_pop(&deal.hands[seat])]++;
        }
        for (int place = 0; place < MAX_STOCK; place++)
            counts[2 + place][deal.stock[place]]++;
    }
    double chi_squared = 0;
    for (int place = 0; place < PLACES; place++) {
        double expected = (place < 2 ? HAND_SIZE : 1) * (double)DEALS / TILE_COUNT;
        for (int tile = 0; tile < TILE_COUNT; tile++) {
            double excess = counts[place][tile] - expected;
            chi_squared += excess * excess / expected;
        }
    }
    /* A fair shuffle gives 420, give or take 30. */
    assert_in_range((int)chi_squared, 300, 540);
}

static uint64_t count_up(void *next)
{
    return (*(uint64_t *)next)++;
}

TEST(random_bits_that_would_favour_low_numbers_are_thrown_away)
{
    /* 2^64 leaves 16 when divided by 28. */
    uint64_t next = 0;
    assert_int_equal(random_below((RandomSource){count_up, &next}, 28), 16);
    assert_int_equal(next, 17);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_gets_seven_tiles_and_the_rest_is_the_stock),
        cmocka_unit_test(a_deal_with_a_tile_missing_misplaced_or_twice_is_not_whole),
        cmocka_unit_test(too_many_doubles_are_dealt_again_as_the_house_rule_says),
        cmocka_unit_test(every_tile_is_equally_likely_in_each_hand_and_each_place_of_the_stock),
        cmocka_unit_test(random_bits_that_would_favour_low_numbers_are_thrown_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
