/* What is stored comes back as it was; and the order in which posts are sent. */
#include "storage/db/sql.h"
#include "storage/match/rounds.h"
#include "storage/people.h"
#include "storage/post_queue.h"
#include "storage/receipts.h"
#include "tests/support/scene.h"

#define AWKWARD_TEXT "'); DROP TABLE people; -- %s ?1 أمينة 🎲"
#define BIG_ID 4503599627370495

enum { NOW = 1000000 };

static ChatId add_chat(Db *db, int64_t telegram_id)
{
    Chat chat = {.telegram_id = telegram_id};
    chats_save(db, &chat);
    return chat.id;
}

static Post want(Db *db, PostKind kind, ChatId chat, Instant at)
{
    Post post = {.kind = kind, .chat = chat};
    posts_want(db, &post, SHOW_IN_PLACE, at);
    return post;
}

/* Takes the next post off the queue; 0 if there is none. */
static PostId send_next(Db *db, Instant now)
{
    Post post = {0};
    post_queue_next(db, now, &post);
    posts_delete(db, post.id);
    return post.id;
}

/* Static, so that the padding is zero, as it is in what is loaded. */
FAMILY_TEST(a_chat_comes_back_whole_by_either_of_its_ids)
{
    static Chat chat = {
        .telegram_id = -BIG_ID,
        .former_id = -5,
        .is_private = true,
        .title = AWKWARD_TEXT,
        .greeted = true,
        .language = "ar",
        .rules = {"latin"},
        .level = CPU_EXPERT,
        .pictures = true,
        .quiet = {"Africa/Algiers", 23, 7},
        .reminder_minutes = 60,
        .patience_minutes = 10,
        .turned_away_at = DAYS(20001),
        .budget_at = DAYS(20002),
        .traffic_at = DAYS(20003),
        .replies_at = DAYS(20004),
        .hold_until = DAYS(20005),
        .is_muted = true,
        .pins = true,
        .pin_refused_at = DAYS(20006),
        .numbers_messages = true,
        .quiet_offered = true,
        .hides_ladder = true,
        .is_erased = true,
    };
    Chat loaded;
    chats_save(family->bot.db, &chat);
    assert_true(chats_find(family->bot.db, -BIG_ID, &loaded));
    assert_memory_equal(&loaded, &chat, sizeof chat);
    assert_true(chats_find(family->bot.db, -5, &loaded));
    assert_int_equal(loaded.id, chat.id);
}

FAMILY_TEST(a_person_comes_back_whole)
{
    static Person person = {0,
                            BIG_ID,
                            AWKWARD_TEXT,
                            "Benali",
                            "Grandma",
                            "mamie_dz",
                            "fr-CA",
                            "ar",
                            {"Europe/Paris", 21, 9},
                            HAND_IN_POPUP,
                            3,
                            true,
                            true,
                            4,
                            true,
                            true};
    Person loaded;
    people_save(family->bot.db, &person);
    assert_true(people_find(family->bot.db, BIG_ID, &loaded));
    assert_memory_equal(&loaded, &person, sizeof person);
}

FAMILY_TEST(a_post_comes_back_whole)
{
    static Post post = {
        .kind = POST_NOTE,
        .chat = 1,
        .topic = 2,
        .game = 3,
        .round = 4,
        .person = 5,
        .page = "?help",
        .text = AWKWARD_TEXT,
        .label = "Label",
        .tap_id = "18446744073709551615",
        .message_id = BIG_ID,
        .is_picture = true,
        .is_pinned = true,
        .buried = 11,
        .expires_at = DAYS(20003),
        .wanted = 9,
        .shown = 6,
        .digest = INT64_MAX,
        .urgency = URGENCY_NOTICE,
        .anew_version = 7,
        .alert_version = 8,
        .text_only = true,
        .failures = 10,
        .queued_at = DAYS(20001),
        .due_at = DAYS(20002),
        .rest_until = NEVER,
    };
    Post loaded;
    add_chat(family->bot.db, GROUP);
    posts_save(family->bot.db, &post);
    assert_true(posts_load(family->bot.db, post.id, &loaded));
    assert_memory_equal(&loaded, &post, sizeof post);
}

FAMILY_TEST(an_id_of_zero_finds_nothing)
{
    Db *db = family->bot.db;
    Chat chat;
    Person person = {0};
    Post post = want(db, POST_MENU, add_chat(db, GROUP), NOW);
    people_save(db, &person);
    assert_false(posts_find_message(db, post.chat, 0, &post));
    assert_false(chats_find(db, 0, &chat));
    assert_false(people_find(db, 0, &person));
    assert_false(db_failed(db));
}

FAMILY_TEST(a_repeated_update_gets_the_same_answer_for_six_days)
{
    Db *db = family->bot.db;
    Answer answer = {AWKWARD_TEXT, true};
    receipts_add(db, BIG_ID, NOW, &answer);
    assert_true(receipts_find(db, BIG_ID, NOW + DAYS(6) - 1, &answer));
    assert_string_equal(answer.text, AWKWARD_TEXT);
    assert_true(answer.popup);
    assert_false(receipts_find(db, BIG_ID, NOW + DAYS(6), &answer));

    receipts_forget_answers(db);
    assert_true(receipts_find(db, BIG_ID, NOW, &answer));
    assert_string_equal(answer.text, "");
}

FAMILY_TEST(receipts_take_no_more_room_with_time_and_never_pass_for_each_other)
{
    enum { UPDATES = 10000 };
    Db *db = family->bot.db;
    Answer answer = {"", false};
    db_begin(db, DB_RELAXED);
    for (int update = 0; update < UPDATES; update++) {
        assert_false(receipts_find(db, update, NOW, &answer));
        receipts_add(db, update, NOW, &answer);
    }
    assert_true(db_commit(db));
    assert_true(receipts_find(db, UPDATES - 4000, NOW, &answer));
    assert_in_range(sql_integer(db, "SELECT count(*) FROM receipts", NULL), 4000, 5000);
}

FAMILY_TEST(numbers_out_of_range_in_a_damaged_row_are_not_believed)
{
    Db *db = family->bot.db;
    family_start(family, GROUP, "5000", 4);
    scene_end_round(family, ENDING_OUT);
    sql_script(db, "UPDATE games SET seats = 9, level = 9, winner = 9;"
                   "UPDATE rounds SET side = 9 WHERE number = 1;"
                   "INSERT INTO seats VALUES (1, 9, 1, 1, 0, 0, 0, 0, 0)");
    Game game = family_game(family, GROUP);
    assert_int_equal(game.match.seats, MAX_SEATS);
    assert_int_equal(game.level, CPU_USUAL_LEVEL);
    assert_int_equal(game.match.winner, NO_SIDE);
    g_autoptr(GArray) finished = rounds_finished(db, game.id);
    assert_int_equal(g_array_index(finished, StoredRound, 0).outcome.ending, ENDING_ANNULLED);
    family_move(family, GROUP);
}

static bool is_this_chat(void *context, ChatId chat, PostId panel)
{
    return chat == *(ChatId *)context && !panel;
}

FAMILY_TEST(a_chat_that_is_busy_or_put_off_holds_up_no_other)
{
    Db *db = family->bot.db;
    Post first = want(db, POST_TABLE, add_chat(db, GROUP), NOW);
    Post second = want(db, POST_TABLE, add_chat(db, OTHER_GROUP), NOW + 1);
    Post next;
    assert_true(post_queue_next_of(db, URGENCY_LIVE, NOW + 1, is_this_chat, &first.chat, &next));
    assert_int_equal(next.id, second.id);

    post_queue_defer_alike(db, &first, NOW + 1, NOW + 50);
    assert_int_equal(send_next(db, NOW + 49), second.id);
    assert_int_equal(send_next(db, NOW + 49), 0);
    assert_int_equal(post_queue_next_due(db, URGENCY_LIVE, NOW + 49), NOW + 50);
    assert_int_equal(send_next(db, NOW + 50), first.id);
    assert_int_equal(post_queue_next_due(db, URGENCY_LIVE, NOW), NEVER);
}

FAMILY_TEST(a_new_post_does_not_overtake_one_that_was_put_off)
{
    Db *db = family->bot.db;
    Post result = want(db, POST_TABLE, add_chat(db, GROUP), NOW);
    post_queue_defer_topic(db, result.chat, 0, NEVER);
    want(db, POST_TABLE, result.chat, NOW + 1);
    assert_int_equal(send_next(db, NOW + 1), result.id);
}

FAMILY_TEST(resting_a_chat_s_panels_leaves_its_table_alone)
{
    Db *db = family->bot.db;
    Post table = want(db, POST_TABLE, add_chat(db, GROUP), NOW);
    Post panel = want(db, POST_PANEL, table.chat, NOW);
    post_queue_rest_panels(db, table.chat, NOW + 50);
    posts_load(db, table.id, &table);
    posts_load(db, panel.id, &panel);
    assert_int_equal(table.rest_until, 0);
    assert_int_equal(panel.rest_until, NOW + 50);
}

FAMILY_TEST(whoever_is_waiting_goes_first_and_a_result_before_its_next_table)
{
    Db *db = family->bot.db;
    ChatId chat = add_chat(db, GROUP);
    PostId clean_up = want(db, POST_DELETE, chat, NOW).id;
    Post notice = {.kind = POST_TABLE, .chat = chat};
    posts_want(db, &notice, SHOW_AS_NOTICE, NOW);
    Post hand = {.kind = POST_PANEL, .chat = chat, .game = 7};
    posts_save(db, &hand);
    assert_true(posts_want_hands(db, 7, NOW));
    PostId result = want(db, POST_TABLE, chat, NOW + 1).id;
    PostId table = want(db, POST_TABLE, chat, NOW + 1).id;
    PostId page = want(db, POST_MENU, chat, NOW + 2).id;
    const PostId order[] = {page, result, table, hand.id, notice.id, clean_up, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        assert_int_equal(send_next(db, NOW + MINUTES(1)), order[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_chat_comes_back_whole_by_either_of_its_ids),
        family_test(a_person_comes_back_whole),
        family_test(a_post_comes_back_whole),
        family_test(an_id_of_zero_finds_nothing),
        family_test(a_repeated_update_gets_the_same_answer_for_six_days),
        family_test(receipts_take_no_more_room_with_time_and_never_pass_for_each_other),
        family_test(numbers_out_of_range_in_a_damaged_row_are_not_believed),
        family_test(a_chat_that_is_busy_or_put_off_holds_up_no_other),
        family_test(a_new_post_does_not_overtake_one_that_was_put_off),
        family_test(resting_a_chat_s_panels_leaves_its_table_alone),
        family_test(whoever_is_waiting_goes_first_and_a_result_before_its_next_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
