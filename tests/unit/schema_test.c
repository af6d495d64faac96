/* The schema as it is written down, and the indexes that the conversation's queries need. */
#include <string.h>

#include "storage/db/sql.h"
#include "tests/support/test.h"
#include "tests/support/tour.h"

static char *describe(Db *db)
{
    Rows rows = sql_query(db,
                          "SELECT replace(replace(sql, char(10), ''), ' ', '') FROM sqlite_schema"
                          " WHERE name NOT LIKE 'sqlite%' ORDER BY name",
                          NULL);
    GString *all = g_string_new(NULL);
    while (sql_next(&rows))
        g_string_append_printf(all, "%s\n", sql_column_text(&rows, 0));
    return g_string_free(all, false);
}

FAMILY_TEST(schema_sql_is_what_the_migrations_make)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents("storage/db/schema.sql", &text, NULL, NULL));
    sqlite3 *sqlite = NULL;
    sqlite3_open(":memory:", &sqlite);
    Db *written = sql_adopt(sqlite, -1);
    sql_script(written, text);
    assert_string_equal(db_error(written), "");
    g_autofree char *expected = describe(family->bot.db);
    g_autofree char *found = describe(written);
    db_close(written);
    assert_string_equal(found, expected);
}

static void accept_any(const Answer *answer G_GNUC_UNUSED)
{
}

/* Each is a part of a query that is meant to read a whole table. */
static bool is_meant_to_scan(const char *sql)
{
    static const char *const PARTS[] = {
        "FROM chats WHERE NOT is_erased AND", /* the host's list */
        "FROM posts WHERE person = ?1",       /* an erasure */
        "FROM import_names WHERE person = ?1",
        "FROM grades WHERE person = ?1",
        "instr(page || ' '", /* once for each day's puzzle, and each person's grades */
        "UPDATE receipts SET answer",
        "FROM removals WHERE removed_at <=", /* the hourly tidying */
        "FROM posts WHERE kind IN",
        "FROM refilings LIMIT 1",
        "FROM chats WHERE NOT is_private", /* in the first week of a year */
        "FROM people WHERE app_name",      /* the tour's own */
    };
    bool found = false;
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
        found |= strstr(sql, PARTS[i]) != NULL;
    return found;
}

static bool scans_a_table(sqlite3 *sqlite, const char *sql)
{
    g_autofree char *explain = g_strconcat("EXPLAIN QUERY PLAN ", sql, NULL);
    sqlite3_stmt *plan = NULL;
    assert_int_equal(sqlite3_prepare_v2(sqlite, explain, -1, &plan, NULL), SQLITE_OK);
    bool scans = false;
    /* A recursive query reads the whole of its own result. */
    const char *pattern = "^SCAN (?!(r|records|needed|hers|sqlite_\\w+)$)[a-z_]+$";
    while (sqlite3_step(plan) == SQLITE_ROW)
        scans |= g_regex_match_simple(pattern, (const char *)sqlite3_column_text(plan, 3), 0, 0);
    sqlite3_finalize(plan);
    return scans;
}

FAMILY_TEST(no_query_of_the_conversation_reads_a_whole_table_or_is_compiled_anew)
{
    for (int user = AMINA; user < CROWD_LIMIT; user++)
        family->names[user] = "Namesake";
    tour_everything(family, accept_any);
    sqlite3 *sqlite = family->bot.db->sqlite;
    int queries = 0;
    for (sqlite3_stmt *at = NULL; (at = sqlite3_next_stmt(sqlite, at)); queries++) {
        const char *sql = sqlite3_sql(at);
        if (scans_a_table(sqlite, sql) && !is_meant_to_scan(sql))
            fail_msg("this reads a whole table: %s", sql);
        if (sqlite3_stmt_status(at, SQLITE_STMTSTATUS_REPREPARE, false) > 10 &&
            !g_str_has_prefix(sql, "PRAGMA"))
            fail_msg("this is compiled again and again: %s", sql);
    }
    assert_in_range(queries, 150, 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(schema_sql_is_what_the_migrations_make),
        family_test(no_query_of_the_conversation_reads_a_whole_table_or_is_compiled_anew),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
