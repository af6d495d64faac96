/* Block, All Fives and the bonuses, as a family meets them. */
#include "core/book.h"
#include "core/record.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"

#define FIVES_OPENED ROUNDS_DEAL_FOR_TWO " needs=150,150 open=highest"
/* The ends are a 6 and a 5, both branches are bare, and Karim holds [5|1] and [5|2]. */
#define FIVE_ON_TWO_ENDS FIVES_OPENED " 1:5-0 0:5-6 1:0-4 0:4-5"

static void start_fives(Family *family, const char *record)
{
    family_start(family, GROUP, "fives", 2);
    scene_set_round(family, GROUP, record);
}

static const char *table_text(const Family *family)
{
    return message_text(scene_table(family));
}

/* Of the newest round that is over. */
static const char *result_text(const Family *family)
{
    for (guint i = family->messages->len; i-- > 0;) {
        const Message *message = family->messages->pdata[i];
        if (message->kind == POST_TABLE && message_button(message, "Watch again"))
            return message_text(message);
    }
    return "";
}

FAMILY_TEST(the_table_has_the_total_and_a_button_says_what_it_would_score)
{
    start_fives(family, FIVES_OPENED);
    assert_contains(table_text(family), "Amina  10\n");
    assert_contains(table_text(family), "Ends: 5 + 5 = 10");
    assert_contains(table_text(family), "Amina opened with [5|5] · +10");
    assert_null(message_button(scene_table(family), "[5|1]+"));
    assert_contains(scene_tap(family, KARIM, "My tiles").text, "on the 5: [5|0]+10 [5|1] [5|2]");
    scene_tap(family, KARIM, "[5|0]+10");
    assert_contains(table_text(family), "Karim  10\n");
}

FAMILY_TEST(four_arms_run_from_the_spinner_and_a_button_names_one_where_it_matters)
{
    start_fives(family, FIVE_ON_TWO_ENDS);
    assert_contains(table_text(family),
                    "[5|5]\n← [5|6]\n→ [5|0][0|4][4|5]\n↑ 5\n↓ 5\nEnds: 6 + 5 = 11");
    assert_contains(table_text(family), "Karim, your turn: a 6 or a 5");
    assert_non_null(message_button(scene_table(family), "[5|1]→"));
    assert_null(message_button(scene_table(family), "↓"));
    assert_null(message_button(scene_table(family), "←"));
    scene_tap(family, KARIM, "[5|1]↑");
    assert_contains(table_text(family), "↑ [5|1]\n↓ 5\nEnds: 6 + 5 + 1 = 12");
    assert_contains(table_text(family), "Amina, your turn: 6, 5 or 1");
}

FAMILY_TEST(a_typed_move_asks_for_the_arm_only_where_it_matters)
{
    start_fives(family, FIVE_ON_TWO_ENDS);
    family_say(family, KARIM, GROUP, "/play 1-5 on 5");
    const Message *question = family_newest(family, GROUP, POST_MENU);
    assert_non_null(message_button(question, "On the 5 →"));
    family_tap(family, KARIM, question, "On the 5 ↑");
    family_say(family, AMINA, GROUP, "/play 1-2");
    assert_contains(table_text(family), "↑ [5|1][1|2]");

    scene_set_round(family, GROUP, FIVE_ON_TWO_ENDS);
    family_say(family, KARIM, GROUP, "/play 15↑");
    assert_contains(table_text(family), "Karim played [5|1]↑");
}

FAMILY_TEST(a_button_for_an_arm_that_is_not_there_is_refused)
{
    start_fives(family, FIVES_OPENED);
    Action play = ACTION(VERB_PLAY, .position = scene_position(family), .touching = 5, .open = 1,
                         .arm = ARM_NORTH);
    assert_refused(family, scene_forge(family, KARIM, play), "cannot be played");
    play.arm = 256 + ARM_LEFT;
    assert_refused(family, scene_forge(family, KARIM, play), "");
}

FAMILY_TEST(a_tile_that_is_taken_back_gives_its_points_back)
{
    start_fives(family, FIVES_OPENED);
    scene_tap(family, KARIM, "[5|0]+10");
    family_say(family, KARIM, GROUP, "/undo");
    family_press(family, AMINA, GROUP, "Allow");
    assert_contains(table_text(family), "Karim  0\n");
    assert_contains(table_text(family), "Amina  10\n");
}

FAMILY_TEST(points_in_play_outlast_a_restart_and_count_when_a_match_is_conceded)
{
    start_fives(family, FIVES_OPENED " 1:5-0");
    GameId id = family_game(family, GROUP).id;
    family_restart(family, MINUTES(1));
    scene_forge(family, KARIM, ACTION(PAGE_CONCEDE));
    family_press(family, KARIM, GROUP, "Yes, concede");
    Game ended = family_game_by_id(family, id);
    assert_int_equal(ended.match.winner, 0);
    assert_int_equal(ended.match.score[0], 10);
    assert_int_equal(ended.match.score[1], 10);
}

FAMILY_TEST(a_five_can_end_the_match_in_the_middle_of_a_round)
{
    family_start(family, GROUP, "fives 20", 2);
    scene_set_round(family, GROUP, ROUNDS_DEAL_FOR_TWO " needs=20,20 open=highest 1:5-0 0:5-6");
    scene_tap(family, KARIM, "[0|4]+10");
    assert_contains(result_text(family), "That reaches 20, so no pips are counted.");
    assert_contains(result_text(family), "worth 20 points\n🔵 Fives · +20\n🔴 Fives · +10");
    assert_contains(scene_text(family, GROUP, POST_ENDING), "Karim  20");
    family_say(family, AMINA, GROUP, "/history");
    family_press(family, AMINA, GROUP, "1");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Round 1: 🔵 +20  🔴 +10");
}

/* Has the people at the table play a move that has this effect. Any deal that follows comes from
 * the seed. */
static void play_move_that(Family *family, bool (*is_wanted)(const Round *round), uint64_t seed)
{
    Game game = family_game(family, GROUP);
    Round round;
    do {
        round = rounds_deal(&game.match, match_first_opening(&game.match), &family->dice);
        while (!round_is_over(&round) && !is_wanted(&round))
            rounds_play_any(&round, &family->dice);
    } while (!is_wanted(&round) || round_choices(&round) == 0);
    Round before = round_rewound(&round, round_choices(&round) - 1);
    const Turn *last = &round.history.turns[before.history.count];
    scene_set_round(family, GROUP, record_of(&before).text);
    family->dice = (Rng){seed};
    scene_tap(family, family_player(family, &game, last->seat),
              move_label(&before.line, last->move).text);
}

static bool red_made_all_pass(const Round *round)
{
    return round->scored[0] > 0;
}

static bool has_capicua(const Round *round)
{
    return round->capicua > 0;
}

static bool goes_out_plainly(const Round *round)
{
    return round->outcome.ending == ENDING_OUT && !round->scored[0] && !round->scored[1];
}

FAMILY_TEST(a_match_won_by_its_opening_tile_shows_both_results)
{
    family_start(family, GROUP, "all-pass=100 lead=double-six 100", 4);
    Match match = family_game(family, GROUP).match;
    uint64_t seed = 0;
    while (rounds_deal(&match, match_first_opening(&match), &(Rng){seed}).outcome.ending !=
           ENDING_TARGET)
        seed++;
    play_move_that(family, goes_out_plainly, seed);
    int results = 0;
    for (guint i = 0; i < family->messages->len; i++)
        results += message_button(family->messages->pdata[i], "Watch again") != NULL;
    assert_int_equal(results, 2);
    assert_contains(result_text(family), "All pass · +100");
    assert_non_null(family_newest(family, GROUP, POST_ENDING));
}

FAMILY_TEST(the_table_tells_of_a_bonus_and_the_result_has_it_in_its_sum)
{
    family_start(family, GROUP, "dominican 1000", 4);
    play_move_that(family, red_made_all_pass, 1);
    assert_contains(table_text(family), "passed · tiaret\n🔴 All pass · +25");
    family_finish_round(family, GROUP);
    assert_contains(result_text(family), "🔴 All pass · +");

    play_move_that(family, has_capicua, 1);
    assert_contains(result_text(family), "Capicúa: the last tile fitted both ends.");
    assert_contains(result_text(family), "Capicúa · +25");
}

FAMILY_TEST(bonuses_are_chosen_by_taps_and_explained)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap_under(family, AMINA, "Options/House rules/scored");
    const Message *menu = family_newest(family, GROUP, POST_MENU);
    family_tap(family, AMINA, menu, "Capicúa · no bonus");
    assert_contains(message_text(menu), "Capicúa: +25 for going out");
    assert_lacks(message_text(menu), "All pass");
    family_tap(family, AMINA, menu, "+25");
    assert_false(family_game(family, GROUP).match.rules.bonuses[BONUS_CAPICUA]);
}

FAMILY_TEST(those_who_join_decide_the_seats_and_four_at_fives_are_partners)
{
    for (int people = 2; people <= MAX_SEATS; people++) {
        family_start(family, GROUP, "fives", people);
        Game game = family_game(family, GROUP);
        assert_int_equal(game.match.seats, people);
        assert_int_equal(match_sides(&game.match), people == 3 ? 3 : 2);
        family_finish_match(family, GROUP);
    }
    family_start(family, GROUP, "block 30", 4);
    assert_contains(table_text(family), "🟡 Yacine  0");
}

FAMILY_TEST(robots_are_added_and_removed_and_give_way_to_people)
{
    family_say(family, AMINA, GROUP, "/new");
    scene_tap_under(family, AMINA, "Options/Robots");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "a robot"));
    scene_tap_under(family, AMINA, "Options/Game/All Fives/Robots");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Remove a robot"));
    scene_tap_under(family, AMINA, "Options/Robots/Add a robot");
    assert_contains(table_text(family), "🟢 3 · Robot\n🟡 4 · free seat");
    scene_tap_under(family, AMINA, "Options/Robots/Add a robot");
    assert_contains(table_text(family), "🔴 3 · Robot\n🔵 4 · Robot");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Add a robot"));
    scene_tap(family, KARIM, "Join");
    scene_tap_under(family, KARIM, "Seats/🔴 3");
    scene_tap_under(family, AMINA, "Options/Robots/Remove a robot");
    assert_contains(table_text(family), "🔵 2 · Karim\n🟢 3 · Robot\n🟡 4 · free seat");
    scene_tap_under(family, AMINA, "Options/Length/1 round");
    scene_tap(family, AMINA, "Deal");
    assert_int_equal(family_game(family, GROUP).match.seats, 3);

    family_finish_match(family, GROUP);
    family_press(family, AMINA, GROUP, "Rematch");
    assert_contains(table_text(family), "🟢 3 · Robot\n🟡 4 · free seat");
}

FAMILY_TEST(three_at_block_are_not_offered_the_double_blank)
{
    family_start(family, GROUP, "block 5000", 3);
    family_finish_round(family, GROUP);
    while (family_game(family, GROUP).round.line.length > 0)
        family_finish_round(family, GROUP);
    assert_int_equal(scene_button_tiles(scene_table(family)), ALL_TILES & ~rounds_tiles("0-0"));
}

FAMILY_TEST(next_match_at_block_seats_the_queue_in_place_of_a_loser)
{
    family_start(family, GROUP, "block 1", 4);
    GameId first = family_game(family, GROUP).id;
    family_say(family, GUEST, GROUP, "/join");
    family_finish_match(family, GROUP);
    Game ended = family_game_by_id(family, first);
    family_press(family, GUEST, GROUP, "Next match");
    GameId next = family_game(family, GROUP).id;
    assert_int_equal(family_game_of(family, GUEST), next);
    assert_int_equal(family_game_of(family, family_player(family, &ended, ended.match.winner)),
                     next);
}

FAMILY_TEST(a_tournament_is_of_fives_in_pairs_but_not_of_block)
{
    assert_contains(scene_ask(family, AMINA, GROUP, "/tournament block"), "with partners");
    family_say(family, AMINA, GROUP, "/tournament fives 50");
    assert_contains(scene_text(family, GROUP, POST_SCOREBOARD), "All Fives · to 50");
    for (int64_t user = KARIM; user <= YACINE; user++)
        family_press(family, user, GROUP, "Join");
    family_say(family, AMINA, GROUP, "/deal");
    Game game = family_game(family, GROUP);
    assert_int_equal(book_of(&game.match.rules), BOOK_FIVES_IN_PAIRS);
}

FAMILY_TEST(a_pad_is_told_its_game_by_a_word_or_by_taps)
{
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Omar all fives");
    assert_contains(scene_text(family, GROUP, POST_SCOREBOARD), "to 150\nAll Fives");
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Block");
    assert_contains(scene_text(family, GROUP, POST_SCOREBOARD), "🔵 Block");

    family_say(family, AMINA, OTHER_GROUP, "/pad");
    family_press(family, AMINA, OTHER_GROUP, "Options");
    family_press(family, AMINA, OTHER_GROUP, "Each alone");
    family_press(family, AMINA, OTHER_GROUP, "Game: Draw for points");
    family_press(family, AMINA, OTHER_GROUP, "150");
    family_press(family, AMINA, OTHER_GROUP, "Game: Block");
    family_press(family, AMINA, OTHER_GROUP, "In pairs");
    assert_contains(scene_text(family, OTHER_GROUP, POST_SCOREBOARD), "Fives in pairs");
}

FAMILY_TEST(a_real_match_of_block_is_written_down_with_four_sides)
{
    family_start(family, GROUP, "block", 4);
    scene_forge(family, AMINA, ACTION(PAGE_DRAFT, .book = BOOK_BLOCK));
    const Message *draft = family_newest(family, GROUP, POST_MENU);
    book_press(family, AMINA, GROUP, "Amina/Karim/Lina/Yacine/5/0/Next/0/1/0/5");
    assert_contains(message_text(draft), "Lina  10\n🟡 Lost: Yacine  5");
    assert_contains(book_press(family, AMINA, GROUP, "Change the points/5/5/Next").text,
                    "winners need more points");
    book_press(family, AMINA, GROUP, "🔴/1/0/0/Next/Today");
    family_say(family, AMINA, GROUP, "/history");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Yacine  55");
}

FAMILY_TEST(next_match_keeps_the_number_of_seats_and_so_the_game)
{
    family_start(family, GROUP, "fives 1", 2);
    family_say(family, LINA, GROUP, "/join");
    family_say(family, YACINE, GROUP, "/join");
    family_finish_match(family, GROUP);
    family_press(family, LINA, GROUP, "Next match");
    Game next = family_game(family, GROUP);
    assert_int_equal(next.match.seats, 2);
    assert_int_equal(family_game_of(family, LINA), next.id);
    assert_contains(table_text(family), "Waiting for a seat: Yacine");
}

FAMILY_TEST(whoever_is_seated_from_the_queue_leaves_the_teams_as_they_were)
{
    family_say(family, AMINA, GROUP, "/new fives");
    for (int64_t user = KARIM; user <= GUEST; user++)
        family_say(family, user, GROUP, "/join");
    family_say(family, KARIM, GROUP, "/leave");
    family_say(family, AMINA, GROUP, "/deal");
    assert_contains(table_text(family), "Amina & Lina");
    assert_contains(table_text(family), "Guest & Yacine");
}

FAMILY_TEST(the_one_robot_at_a_table_for_two_has_no_number)
{
    family_start(family, GROUP, "fives", 1);
    assert_contains(table_text(family), "🔵 Robot  ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_table_has_the_total_and_a_button_says_what_it_would_score),
        family_test(four_arms_run_from_the_spinner_and_a_button_names_one_where_it_matters),
        family_test(a_typed_move_asks_for_the_arm_only_where_it_matters),
        family_test(a_button_for_an_arm_that_is_not_there_is_refused),
        family_test(a_tile_that_is_taken_back_gives_its_points_back),
        family_test(points_in_play_outlast_a_restart_and_count_when_a_match_is_conceded),
        family_test(a_five_can_end_the_match_in_the_middle_of_a_round),
        family_test(a_match_won_by_its_opening_tile_shows_both_results),
        family_test(the_table_tells_of_a_bonus_and_the_result_has_it_in_its_sum),
        family_test(bonuses_are_chosen_by_taps_and_explained),
        family_test(those_who_join_decide_the_seats_and_four_at_fives_are_partners),
        family_test(robots_are_added_and_removed_and_give_way_to_people),
        family_test(three_at_block_are_not_offered_the_double_blank),
        family_test(next_match_at_block_seats_the_queue_in_place_of_a_loser),
        family_test(a_tournament_is_of_fives_in_pairs_but_not_of_block),
        family_test(a_pad_is_told_its_game_by_a_word_or_by_taps),
        family_test(a_real_match_of_block_is_written_down_with_four_sides),
        family_test(next_match_keeps_the_number_of_seats_and_so_the_game),
        family_test(whoever_is_seated_from_the_queue_leaves_the_teams_as_they_were),
        family_test(the_one_robot_at_a_table_for_two_has_no_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
