/* How long a change to a very long book holds the loop, against a round written on a pad.
 * Usage: long_book [MATCHES] */
#include <stdio.h>

#include "bot/chat/book/tally_page.h"
#include "bot/scheduler/scheduler.h"
#include "storage/book/entries.h"
#include "storage/db/sql.h"
#include "tests/support/book.h"
#include "tests/support/pad_taps.h"

enum { ROUNDS_TIMED = 51 };

static double usual_ms;

static double ms_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / 1000;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Also times each step of the work that it leaves for the background, which waits for no sync. */
static void report(Family *family, const char *what, gint64 start)
{
    double first = ms_since(start);
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(double));
    Instant began = family->bot.now;
    sql_script(family->bot.db, "PRAGMA synchronous = NORMAL");
    while (scheduler_next_deadline(&family->bot) < family->bot.now + SECONDS(1)) {
        start = g_get_monotonic_time();
        family_wait(family, MAX(scheduler_next_deadline(&family->bot) - family->bot.now, 0));
        double step = ms_since(start);
        g_array_append_val(steps, step);
    }
    sql_script(family->bot.db, "PRAGMA synchronous = FULL");
    printf("| %s | %.1f ms, %.0fx |", what, first, first / usual_ms);
    g_array_sort(steps, compare_times);
    const double *sorted = (void *)steps->data;
    if (steps->len)
        printf(" %u in %d s | %.1f, %.1f, %.1f ms |\n", steps->len,
               (int)((family->bot.now - began) / SECONDS(1)), sorted[steps->len / 2],
               sorted[steps->len * 99 / 100], sorted[steps->len - 1]);
    else
        puts(" none | |");
}

static void time_tap(Family *family, const char *what, int64_t user, Action action)
{
    book_score(family, GROUP);
    gint64 start = g_get_monotonic_time();
    Answer answer = book_tap(family, user, GROUP, action);
    if (answer.popup)
        g_error("%s was refused: %s", what, answer.text);
    report(family, what, start);
}

static void time_line(Family *family, const char *what, const char *line)
{
    gint64 start = g_get_monotonic_time();
    family_say(family, AMINA, GROUP, line);
    report(family, what, start);
}

static int newest(Family *family, const char *query)
{
    return (int)sql_integer(family->bot.db, query, NULL);
}

int main(int argc, char **argv)
{
    void *fixture = NULL;
    family_setup(&fixture);
    Family *family = fixture;
    Db *db = family->bot.db;
    if (!book_fill(db, GROUP, argc > 1 ? (int)g_ascii_strtoll(argv[1], NULL, 10) : 100000,
                   family->bot.now))
        g_error("%s", db_error(db));
    /* As the daemon has it for a tap. */
    sql_script(db, "PRAGMA wal_checkpoint(TRUNCATE); PRAGMA synchronous = FULL");
    family->admin = AMINA;

    pad_type(family, "/pad Cousin 1 & Cousin 2 vs Cousin 3 & Cousin 4 1000");
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < ROUNDS_TIMED; i++)
        family_say(family, AMINA, GROUP, "/pad Cousin 3 1");
    usual_ms = ms_since(start) / ROUNDS_TIMED;
    printf(
        "A typed round takes %.1f ms.\n\n| Change | At once | Later steps | Their median, 99th percentile and worst |\n|---|---|---|---|\n",
        usual_ms);

    family_say(family, AMINA, GROUP, "/pad Cousin 1 999");
    time_line(family, "A pad ends, with a record", "/pad Cousin 1 5");
    time_line(family, "Its record round is corrected", "/pad round 52 Cousin 1 998");
    int entry = newest(family, "SELECT max(id) FROM entries");
    time_tap(family, "It gets another date", AMINA,
             ACTION(VERB_DATE, .entry = entry, .month = 200001, .day = 1));
    time_tap(family, "It is taken out", AMINA, ACTION(VERB_TAKE_OUT, .entry = entry));
    time_tap(family, "It is brought back", AMINA,
             ACTION(VERB_BRING_BACK, .removal = newest(family, "SELECT max(id) FROM removals")));

    time_tap(family, "An old account is claimed", OMAR,
             ACTION(VERB_SAME_PERSON, .first = member_to_argument(1),
                    .member = member_to_argument(book_member(family, GROUP, OMAR)), .on = true));
    int join = newest(family, "SELECT max(id) FROM joins");
    time_tap(family, "It is joined, with half the book", AMINA,
             ACTION(VERB_ANSWER_SAME, .join = join, .on = true));
    time_tap(family, "That is undone", AMINA, ACTION(VERB_SEPARATE, .join = join));
    time_tap(family, "The time zone is set", AMINA,
             action_with_word(ACTION(VERB_ZONE, .scope = SCOPE_GROUP), "America/Toronto"));
    return family_teardown(&fixture);
}
