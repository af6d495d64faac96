/* Asking for a round's review. review_round_test.c tests what the review finds. */
#include "bot/chat/dispatch.h"
#include "bot/text/tiles.h"
#include "storage/erase.h"
#include "storage/reviews.h"
#include "tests/support/book_taps.h"
#include "tests/support/scene.h"

/* Gives the bot a reviewer that never gets past the first of these other jobs. */
static void occupy_reviewer(Family *family, int jobs)
{
    workers_free(family->bot.reviewers);
    family->bot.reviewers = workers_new((WorkersOptions){.threads = 1});
    scene_occupy(family->bot.reviewers, jobs);
}

static void release_reviewer(Family *family)
{
    workers_free(family->bot.reviewers);
    family->bot.reviewers = workers_new(WORK_AT_ONCE);
}

/* Among robots, so that its review takes no time. */
static Game add_match(Family *family)
{
    return book_add_among(family, GROUP, "100", 4, (int64_t[]){0, 0, 0, 0});
}

static const char *page_of(Family *family, const char *rules, Review review)
{
    Game game = book_add(family, GROUP, rules, 4);
    reviews_ask(family->bot.db, (RoundKey){game.id, 1});
    reviews_save(family->bot.db, (RoundKey){game.id, 1}, &review);
    book_tap(family, LINA, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    return book_page(family, GROUP);
}

FAMILY_TEST(the_button_under_a_result_opens_that_rounds_review)
{
    family_start(family, GROUP, "500", 4);
    family_finish_round(family, GROUP);
    family_finish_round(family, GROUP);
    occupy_reviewer(family, 1);
    book_press(family, GUEST, GROUP, "Review");
    release_reviewer(family);
    assert_contains(book_page(family, GROUP), "Review of round 2\nI am going over the moves.");
}

FAMILY_TEST(it_remarks_on_a_persons_moves_and_no_robots_and_is_worked_out_once)
{
    Game game;
    Review expected = {0};
    while (expected.count == 0) {
        game = book_add_among(family, GROUP, "1", 4, (int64_t[]){0, KARIM, 0, 0});
        expected = review_round(&game.round, 1 << 1, NO_INTERRUPTION);
    }
    book_tap(family, KARIM, GROUP,
             ACTION(PAGE_REVIEW, .key = game.key, .round = game.round_number));
    const char *page = book_page(family, GROUP);
    for (const Remark *remark = expected.remarks; remark < expected.remarks + expected.count;
         remark++) {
        assert_contains(page, readable(phrase("Move %d\n%s played %s", remark->choice + 1,
                                              family->names[AMINA + remark->seat],
                                              tile_text(remark->played).text)
                                           .text));
        assert_contains(page, phrase("About %d points better.", ABS(remark->worth)).text);
    }
    assert_lacks(page, "Robot");

    const Remark *first = &expected.remarks[0];
    book_press(family, KARIM, GROUP, phrase("Move %d", first->choice + 1).text);
    assert_contains(book_page(family, GROUP),
                    readable(phrase(" played %s", tile_text(first->played).text).text));
    /* The second time there is nothing to work out. */
    occupy_reviewer(family, 1);
    book_press(family, KARIM, GROUP, "Review");
    assert_string_equal(book_page(family, GROUP), page);
    release_reviewer(family);
}

FAMILY_TEST(it_praises_and_suggests_and_never_blames)
{
    Review faults = {{{3, 0, {6, 3, ANY_ARM}, {3, 6, ANY_ARM}, -1},
                      {5, 1, {2, 1, ANY_ARM}, {4, 0, ANY_ARM}, -25}},
                     2};
    assert_contains(page_of(family, "100", faults),
                    "💡 Move 4\nAmina played [6|3]\nI might have put it on the 3.\n"
                    "About 1 point better.\n\n"
                    "💡 Move 6\nKarim played [2|1]\nI might have tried [4|0] on the 4.\n"
                    "About 25 points better.");
    Review praise = {
        {{3, 2, {6, 3, ANY_ARM}, {3, 6, ANY_ARM}, 9}, {5, 3, {2, 1, ANY_ARM}, {4, 0, ANY_ARM}, 12}},
        2};
    assert_contains(page_of(family, "six-love", praise),
                    "👏 Move 4\nLina played [6|3]\nWell chosen, rather than on the 3.\n"
                    "About 9% more chance to win.\n\n"
                    "👏 Move 6\nYacine played [2|1]\nWell chosen, rather than [4|0].\n"
                    "About 12% more chance to win.");
    assert_string_equal(page_of(family, "100", (Review){0}),
                        "Review of round 1\nI found no choice that made a clear difference.");
}

FAMILY_TEST(it_names_no_end_for_a_lead_or_a_double)
{
    Game game = book_add(family, GROUP, "latin 500", 4);
    Review review = {{{0, 0, {6, 1, ANY_ARM}, {5, 4, ANY_ARM}, -6},
                      {5, 1, {2, 1, ANY_ARM}, {3, 3, ANY_ARM}, -7}},
                     2};
    reviews_ask(family->bot.db, (RoundKey){game.id, 2});
    reviews_save(family->bot.db, (RoundKey){game.id, 2}, &review);
    book_tap(family, LINA, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 2));
    assert_contains(book_page(family, GROUP), "I might have tried [5|4].");
    assert_contains(book_page(family, GROUP), "I might have tried [3|3].");
}

FAMILY_TEST(games_go_on_while_it_waits_and_a_restart_finishes_it)
{
    Game game = add_match(family);
    occupy_reviewer(family, 1);
    book_tap(family, KARIM, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    book_tap(family, LINA, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    assert_int_equal(workers_backlog(family->bot.reviewers), 1);
    family_start(family, OTHER_GROUP, "1", 1);
    family_finish_match(family, OTHER_GROUP);
    assert_contains(book_page(family, GROUP), "One moment");

    release_reviewer(family);
    family_restart(family, MINUTES(1));
    assert_contains(book_page(family, GROUP), "Review of round 1");
    assert_lacks(book_page(family, GROUP), "One moment");
    g_autoptr(GArray) pending = reviews_pending(family->bot.db);
    assert_int_equal(pending->len, 0);
}

FAMILY_TEST(a_crowd_of_reviews_is_turned_away_with_a_reason)
{
    Game game = add_match(family);
    occupy_reviewer(family, 100);
    Answer answer =
        book_tap(family, KARIM, GROUP, ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    release_reviewer(family);
    assert_contains(answer.text, "try again in a minute");
    Review review;
    assert_int_equal(reviews_load(family->bot.db, (RoundKey){game.id, 1}, &review), REVIEW_UNASKED);
}

FAMILY_TEST(a_review_that_ends_after_its_book_was_erased_is_dropped)
{
    Game game = add_match(family);
    book_score(family, GROUP);
    Event event = family_event(family, EVENT_TAP, KARIM, GROUP);
    ActionText data = action_spell(ACTION(PAGE_REVIEW, .key = game.key, .round = 1));
    event.text = data.text;
    /* Handled, with its job done but not yet collected. */
    dispatch_event(&family->bot, &event);
    Chat chat;
    chats_load(family->bot.db, game.chat, &chat);
    erase_book(family->bot.db, &chat);
    family_wait(family, SECONDS(1));
    assert_string_equal(book_page(family, GROUP), "That is not in this score book.");
    Review review;
    assert_int_equal(reviews_load(family->bot.db, (RoundKey){game.id, 1}, &review), REVIEW_UNASKED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_button_under_a_result_opens_that_rounds_review),
        family_test(it_remarks_on_a_persons_moves_and_no_robots_and_is_worked_out_once),
        family_test(it_praises_and_suggests_and_never_blames),
        family_test(it_names_no_end_for_a_lead_or_a_double),
        family_test(games_go_on_while_it_waits_and_a_restart_finishes_it),
        family_test(a_crowd_of_reviews_is_turned_away_with_a_reason),
        family_test(a_review_that_ends_after_its_book_was_erased_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
