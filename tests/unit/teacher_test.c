/* The teacher's English sentences, read as a learner would and held against the real hands. */
#include <string.h>

#include "bot/chat/book/lesson.h"
#include "core/coach/explain.h"
#include "core/coach/hint.h"
#include "tests/support/family.h"
#include "tests/support/seeded_rounds.h"

/* A sentence's parts: the first seat that it names, and the first number outside a tile. */
typedef struct {
    const Round *before;
    Round after; /* the better move, with none of the passes that follow */
    Seat seat;
    int number;
} Claim;

static TileSet suit_of(const Claim *claim)
{
    return SUIT_TILES[claim->number];
}

static bool is_open(const Claim *claim)
{
    return line_fitting(&claim->after.line, suit_of(claim)) == suit_of(claim);
}

static bool had_left_it_open(const Claim *claim)
{
    bool had = false;
    for (int i = 0; i < claim->before->history.count; i++) {
        const Turn *turn = &claim->before->history.turns[i];
        had |= turn->seat == claim->seat && turn->kind == TURN_PLAY &&
               turn->move.open == claim->number;
    }
    return had;
}

static TileSet own(const Claim *claim)
{
    return claim->after.hands[claim->before->turn];
}

static TileSet others(const Claim *claim)
{
    const TileSet *hands = claim->after.hands;
    return (hands[0] | hands[1] | hands[2] | hands[3]) & ~own(claim);
}

/* The test fails on a sentence that is neither here, nor worded as a chance or an average. */
static bool is_true(const char *sentence, const Claim *claim)
{
    TileSet suit = claim->number <= MAX_PIPS ? suit_of(claim) : 0;
    TileSet named = claim->after.hands[claim->seat];
    const struct {
        const char *words;
        bool holds;
    } READINGS[] = {
        {"passed on those.", suit && is_open(claim) && !(named & suit)},
        {" spares ", suit && !is_open(claim) && !(named & suit)},
        {"did earlier.", suit && is_open(claim) && had_left_it_open(claim)},
        {"does not leave", suit && !is_open(claim) && had_left_it_open(claim)},
        {"more of them in hand.", suit && is_open(claim) && tileset_count(own(claim) & suit) > 1},
        {"nobody else has one.", suit && is_open(claim) && !(others(claim) & suit)},
        {"keeps a ", own(claim) & suit},
        {"is down to", tileset_count(named) == claim->number},
        {"then has to", !line_fitting(&claim->after.line, named)},
        {"closes the game", !line_fitting(&claim->after.line, own(claim) | others(claim))},
        {"keeps the game open",
         line_fitting(&claim->after.line, ALL_TILES & ~claim->after.line.played)},
        {"more pip", claim->number > 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(READINGS); i++) {
        if (strstr(sentence, READINGS[i].words))
            return READINGS[i].holds;
    }
    return !*sentence ||
           (g_regex_match_simple("likely|chance|risk|of the time|on average", sentence, 0, 0) &&
            !g_regex_match_simple("\\b(0|100)%", sentence, 0, 0));
}

static void assert_true_of(const Round *round, Move better, Phrase words)
{
    const char *sentence = readable(words.text);
    Claim claim = {round, *round, 0, 0};
    line_extend(&claim.after.line, better);
    claim.after.hands[round->turn] &= ~tileset_of(move_tile(better));
    const char *name = strstr(sentence, "Seat");
    claim.seat = name ? name[4] - 'A' : round->turn;
    for (const char *at = sentence; (at = strchr(at, ' ')); at++) {
        if (g_ascii_isdigit(at[1])) {
            claim.number = (int)g_ascii_strtoll(at, NULL, 10);
            break;
        }
    }
    if (!is_true(sentence, &claim))
        fail_msg("not true of the real hands: %s", sentence);
}

FAMILY_TEST(every_sentence_of_a_reason_is_true_or_worded_as_a_chance)
{
    (void)family; /* for readable() */
    Roster roster = {.seat_names = {{"SeatA"}, {"SeatB"}, {"SeatC"}, {"SeatD"}}};
    Rng rng = {1};
    unsigned evidence_met = 0;
    for (int i = 0; i < 900; i++) {
        Round round = dealt_round(i % 5 ? 0 : GAME_TOTAL - 2, &rng);
        play_until(&round, 8 + i % 13, &rng);
        MoveList moves = round_moves(&round, round.turn);
        if (moves.count < 2)
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Lesson lesson = {&ENGLISH, &roster, &view};
        for (int j = 0; j < 2; j++) {
            Move better = moves.moves[j];
            Reason reason =
                explain(&(Comparison){&view, better, moves.moves[!j]}, &(CpuBudget){.samples = 24});
            assert_true_of(&round, better, lesson_evidence(&lesson, &reason, better));
            assert_true_of(&round, better, lesson_reason(&lesson, &reason, better));
            evidence_met |= 1U << reason.evidence;
        }
    }
    for (Evidence evidence = EVIDENCE_PASSED; evidence <= EVIDENCE_KEEPS_SUIT; evidence++)
        assert_int_equal(evidence_met & 1U << evidence, 1U << evidence);
}

TEST(every_hint_has_a_reason_or_says_that_the_choice_is_close)
{
    Rng rng = {2};
    int sure = 0;
    for (int i = 0; i < 120; i++) {
        Round round = dealt_round(i % GAME_TOTAL, &rng);
        play_until(&round, 8 + i % 13, &rng);
        if (round_moves(&round, round.turn).count < 2)
            continue;
        SeatView view = view_of(&round, NULL, round.turn);
        Hint hint = hint_for(&view, &(CpuBudget){.samples = 32});
        assert_int_not_equal(hint.is_close, hint.reason.kind != REASON_NONE);
        sure += hint.reason.kind == REASON_SURE_WIN;
    }
    assert_int_not_equal(sure, 0);
}

TEST(a_review_never_faults_a_move_that_a_hint_advised)
{
    Rng rng = {3};
    CpuBudget budget = {.samples = 150};
    Round round;
    Review review;
    do {
        round = dealt_round(0, &rng);
        play_until(&round, TILE_COUNT, &rng);
        review = review_round(&round, 1, &(Advice){0}, &budget);
    } while (!review.count);
    const Remark *remark = &review.remarks[0];
    Advice advice = {.given = 1U << remark->choice};
    advice.moves[remark->choice] = remark_better(remark);
    assert_int_equal(review_round(&round, 1, &advice, &budget).count, review.count);
    advice.moves[remark->choice] = remark_worse(remark);
    Review again = review_round(&round, 1, &advice, &budget);
    for (int i = 0; i < again.count; i++)
        assert_int_not_equal(again.remarks[i].choice, remark->choice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(every_sentence_of_a_reason_is_true_or_worded_as_a_chance),
        cmocka_unit_test(every_hint_has_a_reason_or_says_that_the_choice_is_close),
        cmocka_unit_test(a_review_never_faults_a_move_that_a_hint_advised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
