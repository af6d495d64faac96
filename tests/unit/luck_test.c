/* What a deal is worth, and the line that says so after a match. */
#include "bot/chat/book/luck_line.h"
#include "bot/match/coach/coach_job.h"
#include "core/coach/luck.h"
#include "storage/match/lucks.h"
#include "tests/support/book_taps.h"
#include "tests/support/crowd.h"
#include "tests/support/rounds.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

#include <math.h>

static double luck_of(const char *record, int samples)
{
    Round round = rounds_from_record("partnership", record);
    return luck_of_deal(&round.rules, &(Dealt){round.deal, round.opening},
                        &(CpuBudget){.seed = 1, .samples = samples});
}

#define SIXES "0-6,1-6,2-6,3-6,4-6,5-6,6-6"
#define LIGHT "0-0,0-1,1-1,0-2,1-2,0-3,1-3"
#define HEAVY "5-5,4-5,3-5,2-5,4-4,3-4,1-5"
#define PLAIN "2-2,2-3,3-3,0-4,1-4,2-4,0-5"

TEST(a_deal_is_worth_most_to_the_side_with_the_best_tiles)
{
    const char *ours = "hands=" SIXES "/" HEAVY "/" LIGHT "/" PLAIN " open=six";
    assert_true(luck_of(ours, 40) > 20);
    assert_true(luck_of("hands=" PLAIN "/" SIXES "/" HEAVY "/" LIGHT " open=six", 40) < -20);
}

TEST(having_the_lead_is_not_luck)
{
    enum { DEALS = 1200 };
    Match match = book_match("partnership", 4);
    Rng rng = {1};
    double total = 0;
    for (int i = 0; i < DEALS; i++) {
        Dealt dealt = {deal_shuffled(&match.rules, 4, rng_source(&rng)), {OPENING_SEAT, 0}};
        total +=
            luck_of_deal(&match.rules, &dealt, &(CpuBudget){.seed = rng_next(&rng), .samples = 1});
    }
    /* The lead is worth about four points, and the standard error is one. */
    assert_true(fabs(total / DEALS) < 3);
}

static const char *words_for(int worth)
{
    Match match = book_match("100", 4);
    match.score[0] = 52;
    match.score[1] = 100;
    return readable(luck_line_words(&match, worth, &ENGLISH).text);
}

FAMILY_TEST(the_line_sets_the_deals_against_the_margin)
{
    (void)family;
    assert_string_equal(words_for(31), "🎲 Of the margin of 48, about 30 points were in the deals.");
    assert_string_equal(words_for(63),
                        "🎲 The whole margin was in the deals, worth about 65 points.");
    assert_string_equal(words_for(-18), "🎲 Won against the deals, which cost about 20 points.");
    assert_string_equal(words_for(-2), "🎲 The deals were about even.");
}

static void replace_reviewer(Family *family, int threads)
{
    workers_free(family->bot.reviewers);
    family->bot.reviewers = workers_new((WorkersOptions){.threads = threads});
}

static GameId play_match(Family *family, const char *rules, int people)
{
    family_start(family, GROUP, rules, people);
    GameId id = family_game(family, GROUP).id;
    family_finish_match(family, GROUP);
    return id;
}

FAMILY_TEST(it_is_edited_into_the_ending_even_after_a_restart)
{
    replace_reviewer(family, 1);
    scene_occupy(family->bot.reviewers, 1);
    Game game = family_game_by_id(family, play_match(family, "30", 4));
    const Message *ending = family_newest(family, GROUP, POST_ENDING);
    assert_lacks(message_text(ending), "🎲");
    guint messages = family->messages->len;

    replace_reviewer(family, 0);
    family_restart(family, MINUTES(1));
    assert_contains(message_text(ending), "🎲");
    assert_int_equal(family->messages->len, messages);
    g_autoptr(GArray) readers = lucks_readers(family->bot.db, game.id);
    assert_int_equal(readers->len, 0);

    book_tap(family, LINA, GROUP, ACTION(PAGE_MATCH, .key = game.key));
    assert_contains(book_page(family, GROUP), "🎲");
}

FAMILY_TEST(it_is_that_of_the_winners_whichever_side_they_are)
{
    bool has_won[2] = {0};
    while (!has_won[0] || !has_won[1]) {
        Game game = family_game_by_id(family, play_match(family, "1", 4));
        Round round;
        assert_true(game_view_finished_round(family->bot.db, game.id, &game.match, 1, &round));
        double expected =
            luck_of_deal(&round.rules, &(Dealt){round.deal, round.opening},
                         &(CpuBudget){.samples = coach_job_samples(&family->bot, LUCK_SAMPLES)});
        Luck luck;
        assert_true(lucks_load(family->bot.db, game.id, &luck));
        if (game.round_number > 1)
            continue;
        assert_int_equal(luck.worth, lround(game.match.winner ? -expected : expected));
        has_won[game.match.winner] |= luck.worth != 0;
    }
}

FAMILY_TEST(there_is_none_where_it_is_not_calibrated_or_when_the_worker_is_swamped)
{
    Luck luck;
    assert_false(lucks_load(family->bot.db, play_match(family, "draw", 2), &luck));
    assert_false(lucks_load(family->bot.db, play_match(family, "fives 30", 4), &luck));
    assert_false(lucks_load(family->bot.db, play_match(family, "dominican 30", 4), &luck));
    replace_reviewer(family, 1);
    scene_occupy(family->bot.reviewers, 1);
    crowd_submit(family->bot.reviewers, 11, 1);
    GameId id = play_match(family, "1", 4);
    replace_reviewer(family, 0);
    assert_false(lucks_load(family->bot.db, id, &luck));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deal_is_worth_most_to_the_side_with_the_best_tiles),
        cmocka_unit_test(having_the_lead_is_not_luck),
        family_test(the_line_sets_the_deals_against_the_margin),
        family_test(it_is_edited_into_the_ending_even_after_a_restart),
        family_test(it_is_that_of_the_winners_whichever_side_they_are),
        family_test(there_is_none_where_it_is_not_calibrated_or_when_the_worker_is_swamped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
