/* Who plays with whom in a tournament, for every number of people. */
#include "core/pairings.h"
#include "tests/support/test.h"

typedef struct {
    int played[MAX_ENTRANTS];
    int partnered[MAX_ENTRANTS][MAX_ENTRANTS];
    int opposed[MAX_ENTRANTS][MAX_ENTRANTS];
} Meetings;

static Meetings meetings_of(const Schedule *schedule)
{
    Meetings meetings = {0};
    for (int i = 0; i < schedule->count; i++) {
        const int *entrants = schedule->pairings[i].entrants;
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            int one = entrants[seat];
            if (one == NO_ENTRANT)
                continue;
            meetings.played[one]++;
            for (int step = 1; step < MAX_SEATS; step++) {
                int other = entrants[(seat + step) % MAX_SEATS];
                assert_int_not_equal(one, other);
                if (other != NO_ENTRANT)
                    (step == 2 ? meetings.partnered : meetings.opposed)[one][other]++;
            }
        }
    }
    return meetings;
}

TEST(everyone_plays_as_often_as_was_promised)
{
    for (int people = FEWEST_ENTRANTS; people <= MAX_ENTRANTS; people++) {
        for (Partnering partnering = PARTNERS_ROTATE; partnering <= PARTNERS_FIXED; partnering++) {
            Schedule schedule = schedule_for(people, partnering);
            Meetings meetings = meetings_of(&schedule);
            assert_true(schedule.count > 0);
            for (int i = 0; i < people; i++)
                assert_int_equal(meetings.played[i], schedule_matches_each(&schedule));
        }
    }
}

TEST(nobody_has_the_same_partner_twice_and_4n_or_4n_plus_1_people_all_meet)
{
    for (int people = FEWEST_ENTRANTS; people <= MAX_ENTRANTS; people++) {
        Schedule schedule = schedule_for(people, PARTNERS_ROTATE);
        Meetings meetings = meetings_of(&schedule);
        bool is_whole = people % 4 <= 1;
        for (int one = 0; one < people; one++) {
            for (int other = 0; other < one; other++) {
                assert_in_range(meetings.partnered[one][other], is_whole, 1);
                if (is_whole)
                    assert_int_equal(meetings.opposed[one][other], 2);
            }
        }
    }
}

TEST(fixed_pairs_stay_together_and_meet_each_other_once)
{
    for (int people = FEWEST_ENTRANTS; people <= MAX_ENTRANTS; people++) {
        Schedule schedule = schedule_for(people, PARTNERS_FIXED);
        Meetings meetings = meetings_of(&schedule);
        for (int one = 0; one < people; one++) {
            for (int other = 0; other < one; other++) {
                bool is_pair = one / 2 == other / 2;
                assert_int_equal(meetings.opposed[one][other], !is_pair);
                assert_int_equal(meetings.partnered[one][other],
                                 is_pair ? meetings.played[one] : 0);
            }
        }
    }
}

TEST(there_is_no_schedule_for_too_few_or_too_many)
{
    for (Partnering partnering = PARTNERS_ROTATE; partnering <= PARTNERS_FIXED; partnering++) {
        assert_int_equal(schedule_for(0, partnering).count, 0);
        assert_int_equal(schedule_for(FEWEST_ENTRANTS - 1, partnering).count, 0);
        assert_int_equal(schedule_for(MAX_ENTRANTS + 1, partnering).count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_plays_as_often_as_was_promised),
        cmocka_unit_test(nobody_has_the_same_partner_twice_and_4n_or_4n_plus_1_people_all_meet),
        cmocka_unit_test(fixed_pairs_stay_together_and_meet_each_other_once),
        cmocka_unit_test(there_is_no_schedule_for_too_few_or_too_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
