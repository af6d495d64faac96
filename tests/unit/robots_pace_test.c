/* How long someone who answers at once waits for three robots, on a simulated clock. */
#include "bot/host/settings/config_load.h"
#include "tests/unit/simulated_server.h"

enum { TICK = 50 };

static int shorter_first(const void *first, const void *second)
{
    Instant a = *(const Instant *)first;
    Instant b = *(const Instant *)second;
    return (a > b) - (a < b);
}

static Instant median(GArray *waits)
{
    assert_in_range(waits->len, 10, 1000);
    g_array_sort(waits, shorter_first);
    return g_array_index(waits, Instant, waits->len / 2);
}

static bool shows_her_turn(const Game *game)
{
    return game->wait.shown_at && round_awaits(&game->round, 0);
}

TEST(her_next_turn_comes_within_4_seconds_and_within_8_across_a_round_s_end)
{
    g_autoptr(GArray) within = g_array_new(false, false, sizeof(Instant));
    g_autoptr(GArray) across = g_array_new(false, false, sizeof(Instant));
    Config usual = config_defaults();
    family->config.cpu_movetime_ms = usual.cpu_movetime_ms;
    config_clear(&usual);
    family_start(family, GROUP, "5000", 1);
    Instant moved_at = system_now();
    for (int round = 1; system_now() < began + MINUTES(10); run(TICK)) {
        family_wait(family, 0);
        Game game = family_game(family, GROUP);
        if (!shows_her_turn(&game))
            continue;
        Instant wait = system_now() - moved_at;
        g_array_append_val(game.round_number == round ? within : across, wait);
        round = game.round_number;
        moved_at = system_now();
        Move move = round_moves(&game.round, 0).moves[0];
        Action play = ACTION(VERB_PLAY, .key = game.key, .position = game_position(&game),
                             .touching = move.touching, .open = move.open);
        Message table = {.chat = GROUP};
        assert_false(family_tap_data(family, AMINA, &table, action_spell(play).text).popup);
    }
    print_message("median waits: %d ms, and %d ms across a round's end\n", (int)median(within),
                  (int)median(across));
    assert_in_range(median(within), 0, SECONDS(4));
    assert_in_range(median(across), 0, SECONDS(8));
    assert_in_range(busiest(GROUP, MINUTES(1) - 1), 0, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        courier_test(her_next_turn_comes_within_4_seconds_and_within_8_across_a_round_s_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
