/* Opening the database, upgrading it, and transactions. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "storage/chats.h"
#include "storage/daemon_state.h"
#include "storage/db/open.h"
#include "storage/db/schema.h"
#include "storage/db/sql.h"
#include "storage/match/games.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define FILE_NAME "games.db"

enum { OWNER = 7 };

static int enter_scratch(void **state)
{
    return chdir(*state = scratch_new());
}

static int leave_scratch(void **state)
{
    scratch_remove(*state);
    return chdir("/");
}

static Db *open_up_to(const char *path, const Schema *schema)
{
    char *problem = NULL;
    Db *db = db_open_schema(path, OWNER, schema, &problem);
    assert_string_equal(problem ? problem : "", "");
    return db;
}

static void add_chat(Db *db, int64_t telegram_id)
{
    chats_save(db, &(Chat){.telegram_id = telegram_id});
}

static int64_t count_chats(Db *db)
{
    return sql_integer(db, "SELECT count(*) FROM chats", NULL);
}

/* With one chat, which has one lobby with its seats. */
static Db *open_new(int64_t owner)
{
    Db *db = open_up_to(FILE_NAME, &SCHEMA);
    db_begin(db, DB_RELAXED);
    daemon_state_save(db, &(DaemonState){.id = 1, .owner = owner});
    add_chat(db, 1);
    Game game = {.chat = 1, .match.rules = PRESETS[0].rules};
    games_save(db, &game);
    games_save_chairs(db, &game);
    assert_true(db_commit(db));
    return db;
}

static char *fingerprint(const char *path)
{
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_file_get_contents(path, &bytes, &size, NULL);
    return g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)bytes, size);
}

static void assert_refused_untouched(const char *path, int64_t owner, const Schema *schema,
                                     const char *words)
{
    g_autofree char *before = fingerprint(path);
    g_autofree char *problem = NULL;
    assert_null(db_open_schema(path, owner, schema, &problem));
    if (!strstr(problem, words) || !strstr(problem, path))
        fail_msg("\"%s\" lacks \"%s\" or the path", problem, words);
    g_autofree char *after = fingerprint(path);
    assert_string_equal(after, before);
}

/* Today's schema and one more version. It lasts until the next call. */
static const Schema *next_schema(const char *statements)
{
    static const char *steps[2];
    static const char *const *migrations[64];
    static Schema schema;
    steps[0] = statements;
    for (int i = 0; i < SCHEMA.version; i++)
        migrations[i] = SCHEMA.migrations[i];
    migrations[SCHEMA.version] = steps;
    schema = (Schema){migrations, SCHEMA.version + 1};
    return &schema;
}

static char *backup_name(void)
{
    return g_strdup_printf(FILE_NAME ".before-v%d", SCHEMA.version + 1);
}

static void assert_for_its_owner_alone(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0077, 0);
}

TEST(only_its_owner_may_read_a_new_database_or_its_log)
{
    Db *db = open_new(OWNER);
    assert_for_its_owner_alone(FILE_NAME);
    assert_for_its_owner_alone(FILE_NAME "-wal");
    db_close(db);
}

TEST(a_name_that_is_special_to_sqlite_is_a_file_like_any_other)
{
    const char *const names[] = {":memory:", "file:x?mode=memory"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Db *db = open_up_to(names[i], &SCHEMA);
        add_chat(db, 1);
        db_close(db);
        db = open_up_to(names[i], &SCHEMA);
        assert_int_equal(count_chats(db), 1);
        db_close(db);
    }
}

TEST(a_database_in_use_is_refused_until_it_is_closed)
{
    Db *first = open_new(OWNER);
    assert_refused_untouched(FILE_NAME, OWNER, &SCHEMA, "another dominobot");
    db_close(first);
    db_close(open_up_to(FILE_NAME, &SCHEMA));
}

TEST(a_path_that_cannot_be_written_is_refused)
{
    assert_refused_untouched("missing/" FILE_NAME, OWNER, &SCHEMA, "cannot write");
}

TEST(a_file_that_is_not_our_database_is_refused)
{
    assert_true(g_file_set_contents("letter.txt", "Dear Grandma, I am well.", -1, NULL));
    assert_refused_untouched("letter.txt", OWNER, &SCHEMA, "not a database");

    sqlite3 *other = NULL;
    sqlite3_open("recipes.db", &other);
    sqlite3_exec(other, "CREATE TABLE recipes (name)", NULL, NULL, NULL);
    sqlite3_close(other);
    assert_refused_untouched("recipes.db", OWNER, &SCHEMA, "not a dominobot database");
}

TEST(a_database_from_a_newer_version_is_refused)
{
    db_close(open_up_to(FILE_NAME, next_schema("CREATE TABLE trophies (name)")));
    assert_refused_untouched(FILE_NAME, OWNER, &SCHEMA, "newer");
}

TEST(a_bot_s_database_is_refused_to_another_bot_and_to_the_terminal)
{
    db_close(open_new(OWNER));
    assert_refused_untouched(FILE_NAME, OWNER + 1, &SCHEMA, "belongs to bot 7");
    assert_refused_untouched(FILE_NAME, DB_TERMINAL_OWNER, &SCHEMA, "belongs to a bot");
}

TEST(the_terminal_s_database_is_refused_to_a_bot)
{
    db_close(open_new(DB_TERMINAL_OWNER));
    assert_refused_untouched(FILE_NAME, OWNER, &SCHEMA, "terminal game");
}

TEST(an_upgrade_first_saves_a_copy_that_the_old_version_opens)
{
    db_close(open_new(OWNER));
    for (int start = 0; start < 2; start++) {
        Db *db = open_up_to(FILE_NAME, next_schema("ALTER TABLE chats ADD COLUMN motto TEXT"));
        add_chat(db, 2 + start);
        assert_int_equal(count_chats(db), 2 + start);
        db_close(db);
    }
    g_autofree char *backup = backup_name();
    assert_for_its_owner_alone(backup);
    Db *old = open_up_to(backup, &SCHEMA);
    assert_int_equal(count_chats(old), 1);
    db_close(old);
}

TEST(without_its_copy_there_is_no_upgrade)
{
    db_close(open_new(OWNER));
    g_autofree char *in_the_way = backup_name();
    assert_int_equal(mkdir(in_the_way, 0700), 0);
    assert_refused_untouched(FILE_NAME, OWNER, next_schema("DELETE FROM seats"), "cannot back up");
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(folder));)
        assert_null(strstr(name, "partial"));
}

TEST(an_upgrade_that_fails_half_way_changes_nothing)
{
    db_close(open_new(OWNER));
    assert_refused_untouched(
        FILE_NAME, OWNER, next_schema("DELETE FROM seats; DROP TABLE nothing_"), "no such table");
}

TEST(an_upgrade_may_rebuild_a_table_without_losing_the_rows_that_refer_to_it)
{
    db_close(open_new(OWNER));
    Db *db = open_up_to(FILE_NAME, next_schema("CREATE TABLE rebuilt (id INTEGER PRIMARY KEY);"
                                               "INSERT INTO rebuilt SELECT id FROM games;"
                                               "DROP TABLE games;"
                                               "ALTER TABLE rebuilt RENAME TO games"));
    assert_int_equal(sql_integer(db, "SELECT count(*) FROM seats", NULL), MAX_SEATS);
    games_delete(db, 1);
    assert_int_equal(sql_integer(db, "SELECT count(*) FROM seats", NULL), 0);
    assert_false(db_failed(db));
    db_close(db);
}

TEST(a_durable_transaction_waits_for_the_disk_even_after_a_relaxed_one)
{
    enum { SYNCHRONOUS_NORMAL = 1, SYNCHRONOUS_FULL };
    Db *db = open_new(OWNER);
    assert_int_equal(sql_integer(db, "PRAGMA synchronous", NULL), SYNCHRONOUS_NORMAL);
    db_begin(db, DB_DURABLE);
    assert_int_equal(sql_integer(db, "PRAGMA synchronous", NULL), SYNCHRONOUS_FULL);
    assert_true(db_commit(db));
    db_close(db);
}

TEST(the_first_failure_sticks_and_nothing_of_its_transaction_is_kept)
{
    Db *db = open_new(OWNER);
    db_begin(db, DB_RELAXED);
    add_chat(db, 2);
    add_chat(db, 2);
    assert_true(db_failed(db));
    add_chat(db, 3);
    assert_int_equal(count_chats(db), 0);
    assert_false(db_commit(db));
    assert_non_null(strstr(db_error(db), "UNIQUE"));
    assert_int_equal(count_chats(db), 1);
    db_close(db);
}

TEST(a_step_that_is_refused_is_undone_and_its_neighbours_are_kept)
{
    const int64_t steps[][2] = {{2, 3}, {4, 1}, {5, 6}};
    Db *db = open_new(OWNER);
    db_begin(db, DB_RELAXED);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        db_begin_step(db);
        add_chat(db, steps[i][0]);
        add_chat(db, steps[i][1]);
        assert_int_equal(db_end_step(db), i != 1);
    }
    assert_true(db_commit(db));
    Chat chat;
    assert_false(chats_find(db, 4, &chat));
    assert_int_equal(count_chats(db), 5);
    db_close(db);
}

TEST(a_statement_in_error_costs_only_its_own_step)
{
    Db *db = open_new(OWNER);
    db_begin(db, DB_RELAXED);
    add_chat(db, 2);
    db_begin_step(db);
    add_chat(db, 3);
    sql_integer(db, "SELECT abs(?1)", WITH(INT(INT64_MIN)));
    assert_false(db_end_step(db));
    assert_true(db_commit(db));
    assert_int_equal(count_chats(db), 2);
    db_close(db);
}

TEST(a_full_disk_fails_the_whole_transaction_and_the_next_one_works)
{
    Db *db = open_new(OWNER);
    sql_script(db, "PRAGMA max_page_count = 1");
    db_begin(db, DB_RELAXED);
    add_chat(db, 2);
    db_begin_step(db);
    for (int64_t id = 3; id < 10000; id++)
        add_chat(db, id);
    db_end_step(db);
    assert_false(db_commit(db));
    assert_non_null(strstr(db_error(db), "full"));
    assert_int_equal(count_chats(db), 1);

    db_begin(db, DB_RELAXED);
    add_chat(db, 2);
    assert_true(db_commit(db));
    db_close(db);
}

#define scratch_test(name) cmocka_unit_test_setup_teardown(name, enter_scratch, leave_scratch)

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(only_its_owner_may_read_a_new_database_or_its_log),
        scratch_test(a_name_that_is_special_to_sqlite_is_a_file_like_any_other),
        scratch_test(a_database_in_use_is_refused_until_it_is_closed),
        scratch_test(a_path_that_cannot_be_written_is_refused),
        scratch_test(a_file_that_is_not_our_database_is_refused),
        scratch_test(a_database_from_a_newer_version_is_refused),
        scratch_test(a_bot_s_database_is_refused_to_another_bot_and_to_the_terminal),
        scratch_test(the_terminal_s_database_is_refused_to_a_bot),
        scratch_test(an_upgrade_first_saves_a_copy_that_the_old_version_opens),
        scratch_test(without_its_copy_there_is_no_upgrade),
        scratch_test(an_upgrade_that_fails_half_way_changes_nothing),
        scratch_test(an_upgrade_may_rebuild_a_table_without_losing_the_rows_that_refer_to_it),
        scratch_test(a_durable_transaction_waits_for_the_disk_even_after_a_relaxed_one),
        scratch_test(the_first_failure_sticks_and_nothing_of_its_transaction_is_kept),
        scratch_test(a_step_that_is_refused_is_undone_and_its_neighbours_are_kept),
        scratch_test(a_statement_in_error_costs_only_its_own_step),
        scratch_test(a_full_disk_fails_the_whole_transaction_and_the_next_one_works),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
