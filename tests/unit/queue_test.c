/* Waiting for a seat, and who plays the next match. */
#include "bot/match/chairs.h"
#include "storage/book/ratings.h"
#include "tests/support/scene.h"

#define ONE_ROUND_MATCH "partnership 1"

static void wait_in_turn(Family *family, int64_t first, int64_t last)
{
    for (int64_t user = first; user <= last; user++)
        family_say(family, user, GROUP, "/join");
}

static Game finish(Family *family)
{
    GameId id = family_game(family, GROUP).id;
    family_finish_match_at(family, id);
    return family_game_by_id(family, id);
}

static Seat seat_of(const Family *family, const Game *game, int64_t user)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (family_player(family, game, seat) == user)
            return seat;
    }
    return NO_SEAT;
}

static void assert_winners_stay(const Game *ended, const Game *next)
{
    for (Seat seat = ended->match.winner; seat < MAX_SEATS; seat += 2)
        assert_int_equal(next->chairs[seat].player, ended->chairs[seat].player);
}

FAMILY_TEST(the_fifth_is_next_for_all_to_see_and_leaves_with_one_tap)
{
    family_say(family, AMINA, GROUP, "/new");
    wait_in_turn(family, KARIM, YACINE);
    assert_contains(scene_tap(family, GUEST, "Join").text, "you are next");
    assert_contains(scene_tap(family, OMAR, "Join").text, "number 2");
    assert_contains(scene_tap(family, GUEST, "Join").text, "you are next");
    family_say(family, AMINA, GROUP, "/deal");
    family_restart(family, HOURS(1));
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Guest, Omar");

    assert_refused(family, scene_forge(family, AMINA, ACTION(VERB_LEAVE_QUEUE)),
                   "not in the queue");
    scene_tap_under(family, GUEST, "More/Leave the queue");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Omar");
    scene_leave_group(family, OMAR);
    assert_lacks(message_text(scene_table(family)), "Waiting for a seat");
    scene_tap(family, GUEST, "More");
    assert_null(message_button(family_newest(family, GROUP, POST_MENU), "Leave the queue"));
}

FAMILY_TEST(a_seat_that_falls_free_in_the_lobby_goes_to_the_first_in_the_queue)
{
    family_say(family, AMINA, GROUP, "/new");
    wait_in_turn(family, KARIM, OMAR);
    family_say(family, LINA, GROUP, "/leave");
    Game game = family_game(family, GROUP);
    assert_int_equal(seat_of(family, &game, GUEST), 2);
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Omar");
}

FAMILY_TEST(the_winners_stay_on_and_the_losers_go_to_the_back)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, NADIA);
    Game ended = finish(family);
    assert_contains(family_press(family, ZOHRA, GROUP, "Next match").text, "those who played");
    family_press(family, GUEST, GROUP, "Next match");
    Game next = family_game(family, GROUP);
    assert_int_equal(next.stage, STAGE_PLAYING);
    assert_winners_stay(&ended, &next);
    assert_int_equal(seat_of(family, &next, OMAR), seat_partner(seat_of(family, &next, GUEST)));
    Side losers = 1 - ended.match.winner;
    assert_contains(message_text(scene_table(family)),
                    phrase("Waiting for a seat: Nadia, %s, %s", family->names[AMINA + losers],
                           family->names[LINA + losers])
                        .text);

    assert_contains(family_press(family, OMAR, GROUP, "Next match").text, "already open");
    assert_int_equal(games_count_open(family->bot.db), 1);
}

FAMILY_TEST(with_one_waiting_the_loser_who_has_sat_longest_gives_way)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, GUEST);
    int sat[CROWD_LIMIT] = {0};
    for (int match = 0; match < 8; match++) {
        Game ended = finish(family);
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            sat[family_player(family, &ended, seat)]++;
        family_press(family, family_player(family, &ended, 0), GROUP, "Next match");
        Game next = family_game(family, GROUP);
        assert_winners_stay(&ended, &next);
        int64_t leaver = family_player(family, &ended, 1 - ended.match.winner);
        int64_t stayer = family_player(family, &ended, 3 - ended.match.winner);
        if (seat_of(family, &next, stayer) == NO_SEAT) {
            stayer = leaver;
            leaver = family_player(family, &ended, 3 - ended.match.winner);
        }
        assert_int_equal(seat_of(family, &next, leaver), NO_SEAT);
        assert_int_not_equal(seat_of(family, &next, stayer), NO_SEAT);
        assert_true(sat[leaver] >= sat[stayer]);
        sat[leaver] = 0;
    }
}

FAMILY_TEST(a_rematch_keeps_the_queue_waiting_in_sight)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, GUEST);
    finish(family);
    family_press(family, AMINA, GROUP, "Rematch");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Guest");
}

FAMILY_TEST(with_nobody_waiting_there_is_no_next_match_and_mixing_gives_new_partners)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    finish(family);
    assert_null(message_button(family_newest(family, GROUP, POST_ENDING), "Next match"));
    family_press(family, KARIM, GROUP, "Mix the teams");
    Game mixed = family_game(family, GROUP);
    assert_int_equal(chairs_people(mixed.chairs), 4);
    assert_int_not_equal(seat_of(family, &mixed, LINA),
                         seat_partner(seat_of(family, &mixed, AMINA)));
}

FAMILY_TEST(mixing_parts_the_two_strongest)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    Game ended = finish(family);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Rung rung = ratings_load(family->bot.db, ended.chat, ended.chairs[seat].owner);
        rung.rating.mu = seat <= 1 ? 40 : 10;
        ratings_save(family->bot.db, &rung);
    }
    family_press(family, KARIM, GROUP, "Mix the teams");
    Game mixed = family_game(family, GROUP);
    assert_int_equal(seat_of(family, &mixed, YACINE), seat_partner(seat_of(family, &mixed, AMINA)));
}

FAMILY_TEST(four_who_wait_are_offered_a_table_of_their_own)
{
    family_start(family, GROUP, "latin", 4);
    GameId full = family_game(family, GROUP).id;
    wait_in_turn(family, GUEST, NADIA);
    assert_null(message_button(scene_table(family), "A table for those"));
    wait_in_turn(family, SAMI, MERIEM);
    assert_contains(family_press(family, AMINA, GROUP, "A table for those").text,
                    "not in the queue");
    family_press(family, OMAR, GROUP, "A table for those");
    for (int64_t user = GUEST; user <= SAMI; user++)
        assert_int_equal(family_game_of(family, user), scene_table(family)->game);
    assert_int_not_equal(scene_table(family)->game, full);
    assert_contains(message_text(scene_table(family)), "Latin");
    assert_contains(message_text(family_table_of(family, full)), "Waiting for a seat: Meriem");
}

FAMILY_TEST(whoever_is_seated_while_away_is_told)
{
    family_say(family, OMAR, OMAR, "/start");
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, OMAR);
    family_wait(family, HOURS(1));
    finish(family);
    assert_int_equal(scene_notices(family, GUEST) + scene_notices(family, OMAR), 0);
    family_press(family, AMINA, GROUP, "Next match");
    assert_int_equal(scene_notices(family, GUEST), 1);
    assert_int_equal(scene_notices(family, OMAR), 1);
    assert_non_null(family_newest(family, OMAR, POST_HAND));
}

FAMILY_TEST(the_queue_s_button_never_hands_over_a_seat_that_was_lent)
{
    family_start(family, GROUP, "", 4);
    family_say(family, KARIM, GROUP, "/leave");
    scene_tap(family, GUEST, "More");
    family_press(family, GUEST, GROUP, "Join the queue");
    assert_int_equal(family_game_of(family, GUEST), 0);
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Guest");
}

FAMILY_TEST(a_game_played_while_waiting_does_not_stand_in_for_the_next_match)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    GameId first = family_game(family, GROUP).id;
    wait_in_turn(family, GUEST, GUEST);
    family_say(family, GUEST, GROUP, "/new draw");
    family_say(family, GUEST, GROUP, "/deal");
    family_finish_match_at(family, first);
    assert_contains(family_press(family, GUEST, GROUP, "Next match").text, "is dealt");
}

FAMILY_TEST(the_queue_outlasts_a_closed_lobby_a_stranger_s_table_and_an_old_button)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, GUEST);
    finish(family);
    const Message *first_ending = family_newest(family, GROUP, POST_ENDING);
    const int64_t openers[] = {AMINA, ZOHRA};
    for (size_t i = 0; i < G_N_ELEMENTS(openers); i++) {
        family_tap(family, openers[i], first_ending, "Rematch");
        assert_int_equal(family_game_of(family, GUEST), 0);
        family_say(family, openers[i], GROUP, "/stop");
        family_press(family, openers[i], GROUP, "Yes");
    }
    assert_contains(family_tap(family, GUEST, first_ending, "Next match").text, "is dealt");

    wait_in_turn(family, OMAR, OMAR);
    finish(family);
    assert_contains(family_tap(family, AMINA, first_ending, "Next match").text, "moved on");
    family_tap(family, AMINA, first_ending, "Rematch");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Omar");
}

FAMILY_TEST(a_stand_in_is_not_listed_as_waiting_and_keeps_her_place)
{
    family_start(family, GROUP, ONE_ROUND_MATCH, 4);
    wait_in_turn(family, GUEST, NADIA);
    family_say(family, LINA, GROUP, "/leave");
    family_press(family, GUEST, GROUP, "Take the seat");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Omar, Nadia");
    wait_in_turn(family, SAMI, SAMI);
    assert_contains(scene_forge(family, SAMI, ACTION(VERB_OWN_TABLE)).text, "moved on");
    assert_int_equal(games_count_open(family->bot.db), 1);

    scene_tap_under(family, LINA, "More/Take my seat back");
    assert_contains(message_text(scene_table(family)), "Waiting for a seat: Guest, Omar, Nadia");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_fifth_is_next_for_all_to_see_and_leaves_with_one_tap),
        family_test(a_seat_that_falls_free_in_the_lobby_goes_to_the_first_in_the_queue),
        family_test(the_winners_stay_on_and_the_losers_go_to_the_back),
        family_test(with_one_waiting_the_loser_who_has_sat_longest_gives_way),
        family_test(a_rematch_keeps_the_queue_waiting_in_sight),
        family_test(with_nobody_waiting_there_is_no_next_match_and_mixing_gives_new_partners),
        family_test(mixing_parts_the_two_strongest),
        family_test(four_who_wait_are_offered_a_table_of_their_own),
        family_test(whoever_is_seated_while_away_is_told),
        family_test(the_queue_s_button_never_hands_over_a_seat_that_was_lent),
        family_test(a_game_played_while_waiting_does_not_stand_in_for_the_next_match),
        family_test(the_queue_outlasts_a_closed_lobby_a_stranger_s_table_and_an_old_button),
        family_test(a_stand_in_is_not_listed_as_waiting_and_keeps_her_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
