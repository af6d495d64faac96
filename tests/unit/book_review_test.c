/* Asking for a round's review. review_round_test.c tests what the review finds. */
#include "bot/chat/book/lesson.h"
#include "bot/chat/dispatch.h"
#include "bot/match/coach/coach_job.h"
#include "bot/text/tiles.h"
#include "core/coach/facts.h"
#include "storage/erase.h"
#include "storage/match/reviews.h"
#include "tests/support/book_taps.h"
#include "tests/support/crowd.h"
#include "tests/support/rounds.h"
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
        expected =
            review_round(&game.round, 1 << 1, &(Advice){0},
                         &(CpuBudget){.samples = coach_job_samples(&family->bot, REVIEW_SAMPLES)});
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
        assert_contains(page, phrase("About %d points better than", ABS(remark->worth)).text);
    }
    for (const char *letter = "ABCD"; *letter; letter++) /* a reason may name one */
        assert_lacks(page, phrase("Robot %c played", *letter).text);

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

static Remark remark_of(int choice, Seat seat, const char *played, const char *other, int worth)
{
    return (Remark){choice, seat, rounds_move(played), rounds_move(other), worth, {0}};
}

FAMILY_TEST(it_praises_and_suggests_and_names_both_moves_with_their_ends)
{
    Review faults = {{remark_of(3, 0, "6-3", "3-6", -1), remark_of(5, 1, "2-1", "4-0", -25)}, 2, 0};
    assert_contains(page_of(family, "100", faults),
                    "💡 Move 4\nAmina played [6|3] on the 6\nI might have tried [3|6] on the 3.\n"
                    "About 1 point better than [6|3] on the 6.\n\n"
                    "💡 Move 6\nKarim played [2|1] on the 2\nI might have tried [4|0] on the 4.\n"
                    "About 25 points better than [2|1] on the 2.");
    Review praise = {{remark_of(3, 2, "6-3", "3-6", 9)}, 1, 0};
    assert_contains(page_of(family, "six-love", praise),
                    "👏 Move 4\nLina played [6|3] on the 6\n"
                    "About 9% more chance to win than [3|6] on the 3.");
    assert_string_equal(page_of(family, "100", (Review){0}),
                        "Review of round 1\nI found no choice that made a clear difference.");
}

FAMILY_TEST(a_reason_is_kept_and_follows_the_better_move)
{
    Review review = {{remark_of(3, 0, "6-3", "3-5", -8), remark_of(5, 1, "4-4", "4-0", 6),
                      remark_of(6, 2, "2-1", "4-0", 5)},
                     3,
                     0};
    review.remarks[0].reason = (Reason){REASON_STOPS_NEXT, EVIDENCE_PASSED, 1, 5, 100, 20};
    review.remarks[1].reason = (Reason){REASON_SHEDS_DOUBLE, EVIDENCE_NONE, 1, 0, 10, 44};
    review.remarks[2].reason = (Reason){REASON_FREES_NEXT, EVIDENCE_OPENS_SUIT, 0, 1, 5, 38};
    const char *page = page_of(family, "100", review);
    assert_contains(page, "I might have tried [3|5] on the 3.\n"

                          "[3|5] leaves 5s open, and Karim passed on those.\n"
                          "Karim then has to pass.\nAbout 8 points better than [6|3] on the 6.");
    assert_contains(page, "It sheds [4|4] before it is dead. If kept, it is left over 44% of");
    assert_contains(page, "[2|1] leaves 1s open, as Amina did earlier.\n"
                          "Amina is then less likely to be stuck next turn: 5% instead of 38%.");
}

FAMILY_TEST(every_reason_that_can_be_found_and_all_evidence_has_words)
{
    bool has_words[REASON_KIND_COUNT] = {0};
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++) {
        family_start(family, GROUP, PRESETS[preset].name, 2);
        Game game = family_game(family, GROUP);
        GameView shown = game_view_of(&game, NOBODY, 0);
        SeatView view = view_of(&game.round, NULL, 0);
        memset(view.hand_sizes, 0, sizeof view.hand_sizes);
        Roster roster;
        roster_load(&roster, family->bot.db, &shown, &ENGLISH, false);
        Lesson lesson = {&ENGLISH, &roster, &view};
        Comparison comparison = {&view, rounds_move("5-5"), rounds_move("5-0")};
        Fact facts[MAX_FACTS];
        for (int i = facts_at_stake(&comparison, facts) - 1; i >= 0; i--) {
            Reason reason = {facts[i].kind, EVIDENCE_NONE, facts[i].seat, 5, 70, 20};
            assert_true(
                g_str_has_suffix(lesson_reason(&lesson, &reason, comparison.better).text, "."));
            assert_true(*lesson_reason(&lesson, &reason, comparison.better).text != ':');
            has_words[reason.kind] = true;
        }
        for (Evidence evidence = EVIDENCE_NONE + 1; evidence < EVIDENCE_COUNT; evidence++)
            assert_contains(
                lesson_evidence(&lesson, &(Reason){.evidence = evidence}, comparison.better).text,
                ".");
        scene_forge(family, AMINA, ACTION(VERB_STOP));
    }
    /* The others do not arise at the start of a round, and do not depend on whom they are about. */
    Roster nobody = {0};
    Lesson lesson = {&ENGLISH, &nobody, &(SeatView){.seat = 0}};
    for (ReasonKind kind = REASON_NONE + 1; kind < REASON_KIND_COUNT; kind++) {
        if (!has_words[kind])
            assert_contains(
                lesson_reason(&lesson, &(Reason){.kind = kind}, rounds_move("5-5")).text,
                kind >= REASON_ON_BALANCE ? "about" : "[5|5]");
    }
}

FAMILY_TEST(a_damaged_reason_is_left_out)
{
    Review review = {{remark_of(3, 0, "6-3", "3-5", 8), remark_of(4, 1, "6-3", "3-5", 7)}, 2, 0};
    review.remarks[0].reason = (Reason){REASON_STOPS_NEXT, EVIDENCE_PASSED, 99, 5, 100, 20};
    review.remarks[1].reason = (Reason){REASON_KIND_COUNT, EVIDENCE_PASSED, 2, 5, 100, 20};
    const char *page = page_of(family, "100", review);
    assert_contains(page, "About 7 points");
    assert_lacks(page, "pass");
}

FAMILY_TEST(it_names_no_end_for_a_lead_or_a_double)
{
    Game game = book_add(family, GROUP, "latin 500", 4);
    Review review = {{remark_of(0, 0, "6-1", "5-4", -6), remark_of(5, 1, "2-1", "3-3", -7)}, 2, 0};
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
    occupy_reviewer(family, 1);
    crowd_submit(family->bot.reviewers, 100, 1);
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
    erase_book(family->bot.db, &chat, family->bot.now);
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
        family_test(it_praises_and_suggests_and_names_both_moves_with_their_ends),
        family_test(a_reason_is_kept_and_follows_the_better_move),
        family_test(every_reason_that_can_be_found_and_all_evidence_has_words),
        family_test(a_damaged_reason_is_left_out),
        family_test(it_names_no_end_for_a_lead_or_a_double),
        family_test(games_go_on_while_it_waits_and_a_restart_finishes_it),
        family_test(a_crowd_of_reviews_is_turned_away_with_a_reason),
        family_test(a_review_that_ends_after_its_book_was_erased_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
