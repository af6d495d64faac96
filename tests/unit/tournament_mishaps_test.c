/* Matches are ended and brought back, and people drop out and return, in any order. Nobody is ever
 * in two matches, and the tournament can always be played to its end. */
#include "bot/match/tournament.h"
#include "storage/book/removals.h"
#include "tests/support/scene.h"
#include "tests/support/tourney.h"

enum { STEPS = 150 };

static struct {
    int gave_way;
    int refused;
} met;

static int pick(Family *family, int count)
{
    return (int)rng_below(&family->dice, (uint32_t)count);
}

static Answer send(Family *family, int64_t user, Action action)
{
    return family_tap_data(family, user, &(Message){.chat = GROUP}, action_spell(action).text);
}

static Tournament load(const Family *family)
{
    Tournament tournament;
    assert_true(tournaments_load(family->bot.db, 1, &tournament));
    return tournament;
}

static void check(const Family *family)
{
    Tournament tournament = load(family);
    unsigned playing = tournament_who_plays(&tournament);
    for (int i = 0; i < tournament.entrant_count; i++)
        assert_int_equal(games_count_seating(family->bot.db, tournament.entrants[i].person),
                         playing >> i & 1);
}

static void bring_something_back(Family *family)
{
    Db *db = family->bot.db;
    g_autoptr(GArray) removals = removals_standing(db, load(family).chat, family->bot.now);
    if (!removals->len)
        return;
    Removal removal = g_array_index(removals, Removal, pick(family, MIN((int)removals->len, 3)));
    Game game;
    Person remover;
    /* One that has been replayed comes back as an ordinary match. */
    if (removal.kind != REMOVED_ENTRANT && games_load(db, removal.subject, &game) &&
        load(family).fixtures[game.fixture].game != game.id)
        return;
    people_load(db, removal.removed_by, &remover);
    int notes = scene_count(family, GROUP, POST_NOTE);
    Answer answer =
        send(family, remover.user_id, ACTION(VERB_BRING_BACK, .removal = (int)removal.id));
    met.refused += g_str_has_prefix(answer.text, "Some of its players");
    met.gave_way += scene_count(family, GROUP, POST_NOTE) > notes &&
                    g_str_has_prefix(scene_text(family, GROUP, POST_NOTE), "Match");
}

static void settle(Family *family, int64_t user, bool play_again)
{
    Tournament tournament = load(family);
    for (int i = 0; i < tournament.fixture_count; i++) {
        if (tournament.fixtures[i].state == FIXTURE_CUT_SHORT)
            send(family, user,
                 ACTION(VERB_SETTLE, .tournament = 1, .fixture = i, .on = play_again));
    }
}

static void take_a_step(Family *family, int64_t user)
{
    Game game = {0};
    games_load(family->bot.db, family_game_of(family, user), &game);
    int whim = pick(family, 20);
    if (whim < 4 && game.id) {
        send(family, user, ACTION(VERB_STOP, .key = game.key));
    } else if (whim < 8 && game.id) {
        family_move_at(family, game.id);
    } else if (whim < 10 && game.id) {
        family_finish_match_at(family, game.id);
    } else if (whim < 12 && user != AMINA) {
        if (!send(family, user, ACTION(PAGE_WITHDRAW, .tournament = 1)).popup)
            family_press(family, user, GROUP, "Yes, drop out");
    } else if (whim == 12) {
        settle(family, AMINA, true);
    } else {
        bring_something_back(family);
    }
}

static void hold(Family *family, int people)
{
    family->dice = (Rng){(uint64_t)people};
    family->config.commands_per_minute = 10000;
    tourney_start(family, people);
    for (int step = 0; step < STEPS; step++) {
        take_a_step(family, AMINA + pick(family, people));
        check(family);
    }
    settle(family, AMINA, false);
    for (GameId id; (id = family_game(family, GROUP).id);)
        family_finish_match_at(family, id);
    assert_int_equal(load(family).stage, STAGE_FINISHED);
}

FAMILY_TEST(among_five)
{
    hold(family, 5);
}

FAMILY_TEST(among_eight)
{
    hold(family, 8);
}

FAMILY_TEST(among_eleven)
{
    hold(family, 11);
}

static void those_runs_met_both_kinds_of_clash(void **state G_GNUC_UNUSED)
{
    assert_true(met.gave_way > 0);
    assert_true(met.refused > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(among_five),
        family_test(among_eight),
        family_test(among_eleven),
        cmocka_unit_test(those_runs_met_both_kinds_of_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
