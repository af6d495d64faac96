/* A game that is damaged, or cannot be written, is nobody else's trouble. */
#include "bot/chat/upkeep.h"
#include "bot/match/game_view.h"
#include "storage/post_queue.h"
#include "storage/sql.h"
#include "tests/support/scene.h"

/* Two tables where a robot is about to move, with that of GROUP the first to be due. */
static void seat_robots_in_two_groups(Family *family)
{
    family->config.pacing = true;
    const int64_t groups[] = {GROUP, OTHER_GROUP};
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        family_start(family, groups[i], "", 1);
        scene_set_round(family, groups[i], YACINE_TO_PLAY);
    }
}

static int choices_in(const Family *family, int64_t chat)
{
    Game game = family_game(family, chat);
    return round_choices(&game.round);
}

static void refuse_writes(Family *family, const char *table_and_condition)
{
    sql_script(
        family->bot.db,
        phrase("CREATE TRIGGER refuse BEFORE UPDATE ON %s BEGIN SELECT RAISE(ABORT, 'no'); END",
               table_and_condition)
            .text);
    assert_false(db_failed(family->bot.db));
}

FAMILY_TEST(a_robots_move_that_cannot_be_written_costs_no_other_chat_its_own)
{
    seat_robots_in_two_groups(family);
    refuse_writes(family, "rounds WHEN old.game = 1");
    family_wait(family, SECONDS(30));
    assert_int_equal(choices_in(family, GROUP), 0);
    assert_int_equal(choices_in(family, OTHER_GROUP), 1);

    sql_script(family->bot.db, "DROP TRIGGER refuse");
    family_wait(family, MINUTES(1));
    assert_int_equal(choices_in(family, GROUP), 1);
}

FAMILY_TEST(a_game_whose_own_row_is_refused_holds_up_no_other_and_does_not_spin)
{
    seat_robots_in_two_groups(family);
    family_restart(family, 0);
    sql_script(family->bot.db, "UPDATE games SET thinking = 0, wake_at = 1");
    refuse_writes(family, "games WHEN old.id = 1");
    family_wait(family, SECONDS(5));
    assert_int_equal(choices_in(family, GROUP), 0);
    assert_int_equal(choices_in(family, OTHER_GROUP), 1);
}

FAMILY_TEST(neither_loading_nor_rendering_voids_a_damaged_round)
{
    Bot *bot = &family->bot;
    scene_start(family, 4, AMINA_TO_PLAY);
    family->outage = true;
    family_say(family, AMINA, GROUP, "/board");
    sql_script(bot->db, "UPDATE rounds SET record = 'hands=9'");

    Post post;
    Delivery delivery;
    assert_true(post_queue_next(bot->db, bot->now, NULL, NULL, &post));
    assert_false(render_post(bot, &post, &delivery));
    assert_true(game_view_load(bot, post.game, NOBODY).damaged);
    assert_int_equal(family_game(family, GROUP).round_number, 1);

    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(family_game(family, GROUP).round_number, 2);
    family_move(family, GROUP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_robots_move_that_cannot_be_written_costs_no_other_chat_its_own),
        family_test(a_game_whose_own_row_is_refused_holds_up_no_other_and_does_not_spin),
        family_test(neither_loading_nor_rendering_voids_a_damaged_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
