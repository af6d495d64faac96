/* What the bot does by itself: around a game that is in trouble, and to tidy up. */
#include "bot/chat/dispatch.h"
#include "bot/match/game_view.h"
#include "bot/scheduler/scheduler.h"
#include "storage/book/entries.h"
#include "storage/db/sql.h"
#include "storage/erase.h"
#include "storage/post_queue.h"
#include "tests/support/book.h"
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
    assert_true(post_queue_next(bot->db, bot->now, &post));
    assert_false(render_post(bot, &post, &delivery));
    assert_true(game_view_load(bot, post.game, NOBODY).damaged);
    assert_int_equal(family_game(family, GROUP).round_number, 1);

    family->outage = false;
    family_wait(family, 0);
    assert_int_equal(family_game(family, GROUP).round_number, 2);
    family_move(family, GROUP);
}

static int64_t rows_in(const Family *family, const char *count)
{
    return sql_integer(family->bot.db, count, NULL);
}

FAMILY_TEST(a_long_book_is_gone_at_once_and_deleted_little_by_little)
{
    Db *db = family->bot.db;
    family_start(family, GROUP, "", 4);
    assert_true(book_fill(db, GROUP, 200, family->bot.now));
    Chat chat;
    chats_find(db, GROUP, &chat);
    int changes = sqlite3_total_changes(db->sqlite);
    erase_book(db, &chat, family->bot.now);
    assert_in_range(sqlite3_total_changes(db->sqlite) - changes, 1, 30);
    assert_int_equal(entries_count(db, chat.id, EVERY_ENTRY), 0);
    g_autoptr(GArray) books = entries_chats(db);
    assert_int_equal(books->len, 0);

    erase_some_more(db);
    assert_in_range(rows_in(family, "SELECT count(*) FROM entries"), 150, 199);
    family_restart(family, 0);
    family_wait(family, SECONDS(10));
    assert_int_equal(rows_in(family, "SELECT count(*) FROM entries"), 0);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM tallies"), 0);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM games"), 1);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM chats"), 1);
    family_move(family, GROUP);
}

FAMILY_TEST(strangers_and_old_menus_are_pruned_but_no_game_or_book)
{
    family_start(family, GROUP, "", 1);
    assert_true(book_fill(family->bot.db, GROUP, 3, family->bot.now));
    family_say(family, AMINA, AMINA, "/help");
    scene_allow_only(family, -1);
    family_say(family, GUEST, GROUP, "/new");
    family_say(family, GUEST, OTHER_GROUP, "/new");
    family_say(family, GUEST, GUEST, "/new");
    assert_int_equal(rows_in(family, "SELECT count(*) FROM chats"), 4);

    family_wait(family, DAYS(31));
    scheduler_wake(&family->bot);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM chats"), 2);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM posts"), 1);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM games"), 4);
    assert_int_equal(rows_in(family, "SELECT count(*) FROM entries"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_robots_move_that_cannot_be_written_costs_no_other_chat_its_own),
        family_test(a_game_whose_own_row_is_refused_holds_up_no_other_and_does_not_spin),
        family_test(neither_loading_nor_rendering_voids_a_damaged_round),
        family_test(a_long_book_is_gone_at_once_and_deleted_little_by_little),
        family_test(strangers_and_old_menus_are_pruned_but_no_game_or_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
