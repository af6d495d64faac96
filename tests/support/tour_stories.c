#include "tests/support/tour_stories.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/tally_page.h"
#include "storage/book/pads.h"
#include "storage/db/sql.h"
#include "storage/match/grades.h"
#include "tests/support/book.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/puzzle_taps.h"

static void tap(Family *family, AnswerCheck check, int64_t chat, Action action)
{
    Answer answer = book_tap(family, LINA, chat, action);
    check(&answer);
    family_wait(family, SECONDS(1));
}

static int newest(Family *family, const char *query)
{
    return (int)sql_integer(family->bot.db, query, NULL);
}

/* The caller frees it. Its dates are ambiguous, and one name is nearly a member's. */
static char *long_notebook(void)
{
    GString *file = g_string_new("Date;Team 1;Score 1;Team 2;Score 2;Notes\n");
    for (int i = 0; i < 24; i++)
        g_string_append_printf(file, "%d/%d/2024;Cousin & Maximiliano %c;104;me & Uncle;%d;x\n",
                               i % 12 + 1, i / 12 + 1, 'A' + i % 15, i);
    return g_string_free(file, false);
}

static void bring_notebook_in(Family *family, AnswerCheck check)
{
    g_autofree char *file = long_notebook();
    int group = (int)book_chat(family->bot.db, GROUP);
    family_say(family, LINA, LINA, "/import");
    notebook_send(family, LINA, "Date,Winner,Loser\nsoon,Bob,Ann");
    notebook_send(family, LINA, file);
    int id = newest(family, "SELECT max(id) FROM imports");
    tap(family, check, LINA, ACTION(VERB_IMPORT_BOOK, .import = id, .chat = group));
    tap(family, check, LINA, ACTION(VERB_IMPORT_DATES, .import = id, .step = 1));
    for (Verb page = PAGE_IMPORT_BOOKS; page <= PAGE_IMPORT_NAME; page++)
        tap(family, check, LINA, ACTION(page, .import = id));
    tap(family, check, LINA, ACTION(VERB_IMPORT_NAME, .import = id, .place = 1, .second = 1));
    tap(family, check, LINA,
        ACTION(
            VERB_IMPORT_AGREE, .import = id,
            .revision = newest(
                family, "SELECT revision FROM imports WHERE id = (SELECT max(id) FROM imports)")));
    tap(family, check, GROUP, ACTION(PAGE_IMPORTS));
    tap(family, check, GROUP, ACTION(PAGE_TAKE_IMPORT_OUT, .import = id));
    tap(family, check, GROUP, ACTION(VERB_TAKE_IMPORT_OUT, .import = id));
}

static void hold_season(Family *family, AnswerCheck check)
{
    family_say(family, LINA, GROUP, "/season end");
    family_say(family, LINA, GROUP, "/season WWWWWWWWWWWWWWWWWWWW");
    family_say(family, LINA, GROUP, "/season Another");
    int id = newest(family, "SELECT max(id) FROM seasons");
    for (int i = 0; i < 12; i++)
        book_add(family, GROUP, "50", MAX_SEATS);
    tap(family, check, GROUP, ACTION(PAGE_TONIGHT));
    tap(family, check, GROUP, ACTION(PAGE_SEASON, .season = id));
    tap(family, check, GROUP, ACTION(PAGE_END_SEASON, .season = id));
    tap(family, check, GROUP, ACTION(VERB_END_SEASON, .season = id));
    tap(family, check, GROUP, ACTION(PAGE_SEASONS));
    tap(family, check, GROUP, ACTION(PAGE_RECORDS));
}

static void solve_puzzle(Family *family, AnswerCheck check)
{
    int today = calendar_date(&(Chat){0}, family->bot.now);
    family_say(family, LINA, GROUP, "/puzzle");
    Puzzle puzzle = puzzle_stored(family, today);
    for (int64_t user = AMINA; user <= GUEST; user++) {
        Answer answer = puzzle_tap(family, user, GROUP,
                                   user == KARIM ? puzzle_wrong_move(&puzzle) : puzzle.answer);
        check(&answer);
    }
    tap(family, check, GROUP, ACTION(PAGE_PUZZLE, .on = true));
    tap(family, check, GROUP, ACTION(PAGE_PUZZLE_MORE, .date = today));
    tap(family, check, GROUP, ACTION(PAGE_PAST_PUZZLES, .slice = 1));
}

/* As from the touch table, after Karim has typed the same. */
static void write_round_twice(Family *family, AnswerCheck check)
{
    Pad pad;
    family_say(family, KARIM, OTHER_GROUP, "/pad me vs guest");
    family_say(family, KARIM, OTHER_GROUP, "/pad me 7");
    pads_load(family->bot.db, newest(family, "SELECT max(id) FROM pads"), &pad);
    tap(family, check, OTHER_GROUP,
        ACTION(VERB_PAD_ROUND, .pad = (int)pad.id, .round = 1, .revision = pad.revision,
               .points = 7));
}

/* Working them out takes a minute under the sanitizers, and only the page matters here. */
static void grade_beforehand(Family *family, PersonId person)
{
    Db *db = family->bot.db;
    g_autoptr(GArray) games = grades_matches_of(db, person, INT_MAX);
    Grade grade = {
        .choices = 4, .lost = 6, .lost_squares = 20, .mistakes[MISTAKE_POINTS_IN_PLAY] = 1};
    db_begin(db, DB_RELAXED);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        games_load(db, g_array_index(games, GameId, i), &game);
        for (int round = 1; round <= game.round_number; round++)
            grades_save(db, &(StoredGrade){{game.id, round}, person, true, grade});
    }
    db_commit(db);
}

void tour_stories(Family *family, AnswerCheck check)
{
    int lina = member_to_argument(book_member(family, GROUP, LINA));
    int karim = member_to_argument(book_member(family, GROUP, KARIM));
    hold_season(family, check);
    solve_puzzle(family, check);
    bring_notebook_in(family, check);
    family_say(family, LINA, GROUP, "/vs");
    tap(family, check, GROUP, ACTION(PAGE_VERSUS, .first = lina, .member = karim));
    tap(family, check, GROUP, ACTION(PAGE_WHEN, .month = 2026));
    tap(family, check, GROUP, ACTION(PAGE_WHOSE_HISTORY));
    tap(family, check, GROUP, ACTION(VERB_CARD, .member = lina));
    tap(family, check, GROUP, ACTION(VERB_CARD, .month = 2026));
    book_add(family, OTHER_GROUP, "50", MAX_SEATS);
    write_round_twice(family, check);
    family_say(family, LINA, LINA, "/me");
    grade_beforehand(family, book_member(family, GROUP, LINA));
    tap(family, check, LINA, ACTION(PAGE_GRADE));
    family_say(family, LINA, GROUP, "/me");
}
