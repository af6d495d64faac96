#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "storage/backup.h"
#include "storage/chats.h"
#include "storage/counts.h"
#include "storage/daemon_state.h"
#include "storage/db/open.h"
#include "storage/db/reader.h"
#include "storage/db/sql.h"
#include "storage/match/games.h"
#include "storage/posts.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { OWNER = 7, NOW = 1000 };

static char *folder;
static Db *live;

static Db *open_as(const char *path, int64_t owner)
{
    char *problem = NULL;
    Db *db = db_open(path, owner, &problem);
    assert_null(problem);
    db_begin(db, DB_RELAXED);
    DaemonState state = daemon_state_load(db);
    state.owner = owner;
    daemon_state_save(db, &state);
    assert_true(db_commit(db));
    return db;
}

static void stop_bot(void)
{
    g_clear_pointer(&live, db_close);
}

/* A lobby that is on screen as message 42. */
static PostId open_table(int64_t chat_id)
{
    db_begin(live, DB_RELAXED);
    Chat chat = {.telegram_id = chat_id};
    chats_save(live, &chat);
    Game game = {.key = chat_id, .chat = chat.id, .match.rules = PRESETS[0].rules};
    games_save(live, &game);
    Post post = posts_table(live, chat.id, 0, game.id, 0);
    post.message_id = 42;
    posts_save(live, &post);
    assert_true(db_commit(live));
    return post.id;
}

static int tables_in(const char *path)
{
    char *problem = NULL;
    Db *db = reader_open(path, OWNER, &problem);
    assert_null(problem);
    int count = games_count_open(db);
    db_close(db);
    return count;
}

static char *back_up(const char *target)
{
    char *problem = NULL;
    Db *db = reader_open("games.db", 0, &problem);
    assert_null(problem);
    problem = backup_write(db, target);
    db_close(db);
    return problem;
}

static void renew(Db *db, void *context G_GNUC_UNUSED)
{
    posts_renew_all(db, NOW);
}

static const Amendment RENEWAL = {renew, NULL};

static char *restore(const char *backup)
{
    return backup_restore(backup, "games.db", "aside.db", RENEWAL);
}

static void assert_problem(char *problem, const char *part)
{
    if (!problem || !strstr(problem, part))
        fail_msg("\"%s\" lacks \"%s\"", problem ? problem : "", part);
    g_free(problem);
}

static void assert_no_leftovers(void)
{
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));)
        assert_false(strstr(name, ".partial") || strstr(name, ".new"));
}

static void spoil_a_table(const char *path)
{
    char *problem = NULL;
    Db *db = reader_open(path, 0, &problem);
    off_t page = sql_integer(
        db,
        "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'remarks'",
        NULL);
    db_close(db);
    static const char NOISE[] = "not a page";
    int file = open(path, O_WRONLY);
    assert_int_equal(pwrite(file, NOISE, sizeof NOISE, page), sizeof NOISE);
    close(file);
}

static int set_up(void **state G_GNUC_UNUSED)
{
    folder = scratch_new();
    assert_int_equal(chdir(folder), 0);
    live = open_as("games.db", OWNER);
    return 0;
}

static int tear_down(void **state G_GNUC_UNUSED)
{
    stop_bot();
    assert_no_leftovers();
    assert_int_equal(chdir("/"), 0);
    scratch_remove(folder);
    return 0;
}

TEST(a_backup_of_a_running_bot_holds_what_was_committed_and_no_more)
{
    open_table(-1);
    db_begin(live, DB_RELAXED);
    games_delete(live, 1);
    assert_null(back_up("copy.db"));
    assert_true(db_commit(live));
    assert_int_equal(tables_in("copy.db"), 1);
    assert_int_equal(tables_in("games.db"), 0);

    struct stat copy;
    assert_int_equal(stat("copy.db", &copy), 0);
    assert_int_equal(copy.st_mode & 0777, 0600);
}

TEST(a_backup_never_overwrites_a_file)
{
    open_table(-1);
    assert_problem(back_up("games.db"), "games.db exists already");
    assert_problem(back_up("nowhere/copy.db"), "cannot write nowhere/copy.db");
    assert_int_equal(tables_in("games.db"), 1);
}

TEST(a_backup_that_runs_out_of_room_leaves_nothing)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 8192, .rlim_max = usual.rlim_max});
    char *problem = back_up("copy.db");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_problem(problem, "has room");
    assert_int_equal(access("copy.db", F_OK), -1);
}

TEST(a_restore_posts_the_tables_anew_and_keeps_the_old_database)
{
    PostId table = open_table(-1);
    assert_null(back_up("copy.db"));
    open_table(-2);
    stop_bot();
    assert_null(restore("copy.db"));
    assert_int_equal(tables_in("games.db"), 1);
    assert_int_equal(tables_in("aside.db"), 2);

    Post post;
    live = open_as("games.db", OWNER);
    assert_true(posts_load(live, table, &post));
    assert_true(post_is_anew(&post));
    assert_int_equal(post.due_at, NOW);
    stop_bot();
    assert_problem(restore("copy.db"), "aside.db exists already");
}

TEST(the_log_that_a_crash_left_goes_with_the_old_database)
{
    assert_null(back_up("copy.db"));
    stop_bot();
    if (fork() == 0) {
        live = open_as("games.db", OWNER);
        open_table(-1);
        raise(SIGKILL);
    }
    wait(NULL);
    assert_null(restore("copy.db"));
    assert_int_equal(tables_in("games.db"), 0);
    assert_int_equal(tables_in("aside.db"), 1);
}

TEST(a_restore_mends_a_database_that_is_ruined_or_gone)
{
    open_table(-1);
    assert_null(back_up("copy.db"));
    stop_bot();
    assert_true(g_file_set_contents("games.db", "not a database any more", -1, NULL));
    assert_null(restore("copy.db"));
    assert_int_equal(tables_in("games.db"), 1);
    assert_null(backup_restore("copy.db", "moved.db", "unused.db", RENEWAL));
    assert_int_equal(tables_in("moved.db"), 1);
}

TEST(a_refused_restore_changes_nothing)
{
    assert_null(back_up("copy.db"));
    open_table(-1);
    assert_problem(restore("copy.db"), "Stop it first");
    stop_bot();

    db_close(open_as("other.db", OWNER + 1));
    assert_problem(restore("other.db"), "is not a backup of the bot");
    spoil_a_table("copy.db");
    assert_problem(restore("copy.db"), "copy.db");
    assert_true(g_file_set_contents("empty.db", "", -1, NULL));
    assert_problem(restore("empty.db"), "is empty");
    assert_problem(restore("missing.db"), "No such file");
    assert_problem(backup_restore("other.db", ".", "aside.db", RENEWAL), "Is a directory");
    assert_int_equal(tables_in("games.db"), 1);
    assert_int_equal(access("aside.db", F_OK), -1);
}

TEST(damage_is_found_in_a_page_that_opening_does_not_read)
{
    stop_bot();
    spoil_a_table("games.db");
    char *problem = NULL;
    Db *db = reader_open("games.db", OWNER, &problem);
    assert_null(problem);
    assert_problem(reader_find_damage(db, "games.db"), "games.db is damaged");
    db_close(db);
}

/* Today's schema, and a version after it that changes a row and adds a column. */
static Db *read_in_a_later_version(const char *last_step, char **problem)
{
    const char *const steps[] = {"UPDATE chats SET title = 'new'; ALTER TABLE chats ADD later INT",
                                 last_step, NULL};
    const char *const *migrations[64] = {0};
    migrations[SCHEMA.version] = steps;
    const Schema later = {migrations, SCHEMA.version + 1};
    return reader_upgrade(reader_open("games.db", OWNER, problem), "games.db", &later, problem);
}

TEST(an_older_format_is_read_through_a_copy_and_stays_as_it_is)
{
    open_table(-1);
    char *problem = NULL;
    Db *db = read_in_a_later_version(NULL, &problem);
    assert_null(problem);
    assert_int_equal(
        sql_integer(db, "SELECT count(*) FROM chats WHERE title = 'new' AND later IS NULL", NULL),
        1);
    assert_int_equal(counts_load(db, NOW).open_tables, 1);
    db_close(db);
    assert_int_equal(sql_integer(live, "PRAGMA user_version", NULL), SCHEMA.version);
    assert_int_equal(sql_integer(live, "SELECT count(*) FROM chats WHERE title = 'new'", NULL), 0);

    assert_null(read_in_a_later_version("DROP TABLE nothing_", &problem));
    assert_problem(problem, "cannot upgrade a temporary copy");
}

TEST(a_bot_is_seen_to_hold_its_database)
{
    assert_true(db_is_in_use("games.db"));
    stop_bot();
    assert_false(db_is_in_use("games.db"));
    assert_false(db_is_in_use("missing.db"));
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_backup_of_a_running_bot_holds_what_was_committed_and_no_more),
        CASE(a_backup_never_overwrites_a_file),
        CASE(a_backup_that_runs_out_of_room_leaves_nothing),
        CASE(a_restore_posts_the_tables_anew_and_keeps_the_old_database),
        CASE(the_log_that_a_crash_left_goes_with_the_old_database),
        CASE(a_restore_mends_a_database_that_is_ruined_or_gone),
        CASE(a_refused_restore_changes_nothing),
        CASE(damage_is_found_in_a_page_that_opening_does_not_read),
        CASE(an_older_format_is_read_through_a_copy_and_stays_as_it_is),
        CASE(a_bot_is_seen_to_hold_its_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
