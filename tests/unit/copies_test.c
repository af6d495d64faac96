/* Deleting the bot's own copies of its database. */
#include <glib.h>
#include <unistd.h>

#include "storage/db/copy.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void make(const char *folder, const char *const names[])
{
    for (; *names; names++) {
        g_autofree char *path = g_build_filename(folder, *names, NULL);
        assert_true(g_file_set_contents(path, "Amina", -1, NULL));
    }
}

static int count(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int files = 0;
    while (g_dir_read_name(listing))
        files++;
    return files;
}

static const char *const OWN[] = {
    "games.db.before-v2",
    "games.db.before-v12.partial-aB3dE9",
    "games.db.before-v12.partial-aB3dE9-journal",
    "games.db.before-restore-29990101-000000",
    "games.db.before-restore-20261225-041207-wal",
    "games.db.before-restore-20261225-041207.new",
    NULL,
};

TEST(all_of_its_own_go_at_once_and_no_other_file)
{
    static const char *const OTHERS[] = {"games.db",
                                         "games.db-wal",
                                         "games.db.before-v2.mine",
                                         "games.db.before-holiday",
                                         "other.db.before-v2",
                                         NULL};
    char *folder = scratch_new();
    g_autofree char *db = g_build_filename(folder, "games.db", NULL);
    make(folder, OTHERS);
    make(folder, OWN);
    assert_true(copies_remove_all(db));
    assert_int_equal(count(folder), G_N_ELEMENTS(OTHERS) - 1);
    scratch_remove(folder);
}

TEST(they_go_from_both_ends_of_a_link)
{
    char *near = scratch_new();
    char *far = scratch_new();
    g_autofree char *link = g_build_filename(near, "games.db", NULL);
    g_autofree char *file = g_build_filename(far, "games.db", NULL);
    make(far, (const char *const[]){"games.db", NULL});
    assert_int_equal(symlink(file, link), 0);
    make(near, OWN);
    make(far, OWN);
    assert_true(copies_remove_all(link));
    assert_int_equal(count(near) + count(far), 2);
    scratch_remove(near);
    scratch_remove(far);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_its_own_go_at_once_and_no_other_file),
        cmocka_unit_test(they_go_from_both_ends_of_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
