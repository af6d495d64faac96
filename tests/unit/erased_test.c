/* What is erased is in no file of the bot. tests/integration/test_erasures.py restores backups. */
#include <string.h>

#include "storage/db/reader.h"
#include "storage/db/sql.h"
#include "storage/erase.h"
#include "storage/erasure_log.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"

static bool is_in_a_file(const Family *family, const char *name)
{
    g_autoptr(GDir) folder = g_dir_open(family->folder, 0, NULL);
    bool found = false;
    for (const char *file; (file = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(family->folder, file, NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        g_file_get_contents(path, &bytes, &size, NULL);
        found |= memmem(bytes, size, name, strlen(name)) != NULL;
    }
    return found;
}

static void scrub(Family *family)
{
    assert_true(erasure_log_needs_scrubbing(family->bot.db));
    assert_true(erasure_log_scrub(family->bot.db, family->db_path));
    assert_false(erasure_log_needs_scrubbing(family->bot.db));
}

static void become_anonymous(Family *family, int64_t user)
{
    family_say(family, user, GROUP, "/privacy");
    book_press(family, user, GROUP, "Make me anonymous/Yes");
}

FAMILY_TEST(a_name_leaves_the_database_its_log_and_the_copy_from_before_an_upgrade)
{
    family->names[LINA] = "Zohratun";
    family->usernames[LINA] = "zohratun_dz";
    pad_start(family, "/pad Amina & Zohratun vs Karim & Yacine");
    pad_type(family, "/pad zohratun & Karim 12");
    g_autofree char *copy = g_strconcat(family->db_path, ".before-v2", NULL);
    g_file_set_contents(copy, "Zohratun", -1, NULL);
    become_anonymous(family, LINA);
    assert_true(is_in_a_file(family, "ohratun"));
    scrub(family);
    assert_false(is_in_a_file(family, "ohratun"));
    assert_true(is_in_a_file(family, "Yacine"));
}

FAMILY_TEST(the_names_of_a_book_s_guests_leave_with_it)
{
    family->admin = AMINA;
    pad_type_with_guests(family, AMINA, GROUP, "/pad Amina vs Zohratun");
    pad_type(family, "/pad Zohratun 100");
    receipts_add(family->bot.db, 1, family->bot.now, &(Answer){.text = "Zohratun +100"});
    family_say(family, AMINA, GROUP, "/privacy");
    book_press(family, AMINA, GROUP, "Erase the score book/Yes");
    family_wait(family, SECONDS(1));
    scrub(family);
    assert_false(is_in_a_file(family, "Zohratun"));
}

FAMILY_TEST(a_reader_puts_the_scrubbing_off_and_does_not_cancel_it)
{
    g_autofree char *problem = NULL;
    Db *reader = reader_open(family->db_path, 0, &problem);
    db_begin(reader, DB_RELAXED);
    sql_integer(reader, "SELECT count(*) FROM people", NULL);
    become_anonymous(family, LINA);
    assert_false(erasure_log_scrub(family->bot.db, family->db_path));
    db_close(reader);
    scrub(family);
    assert_false(is_in_a_file(family, "Lina"));
}

/* Rows that grow and shrink are moved between pages, which can leave copies in the gaps. */
FAMILY_TEST(no_copy_of_a_row_outlives_it_however_the_table_has_grown)
{
    enum { PEOPLE = 300, CHANGES = 3000 };
    Db *db = family->bot.db;
    Rng rng = {5};
    Person person;
    db_begin(db, DB_RELAXED);
    for (int i = 0; i < PEOPLE + CHANGES; i++) {
        int64_t user = 1000 + (i < PEOPLE ? i : (int)rng_below(&rng, PEOPLE));
        people_find(db, user, &person);
        person.user_id = user;
        g_snprintf(person.app_name, NAME_SIZE, "Name%dx", (int)user);
        g_snprintf(person.app_surname, NAME_SIZE, "%*s", (int)rng_below(&rng, 120), "");
        people_save(db, &person);
    }
    assert_true(db_commit(db));
    for (int user = 1000; user < 1000 + PEOPLE; user += 3) {
        people_find(db, user, &person);
        db_begin(db, DB_RELAXED);
        erase_person(db, &person, family->bot.now);
        assert_true(db_commit(db));
        scrub(family);
        assert_false(is_in_a_file(family, person.app_name));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_name_leaves_the_database_its_log_and_the_copy_from_before_an_upgrade),
        family_test(the_names_of_a_book_s_guests_leave_with_it),
        family_test(a_reader_puts_the_scrubbing_off_and_does_not_cancel_it),
        family_test(no_copy_of_a_row_outlives_it_however_the_table_has_grown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
