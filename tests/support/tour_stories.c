#include "tests/support/tour_stories.h"

#include "bot/chat/book/tally_page.h"
#include "storage/db/sql.h"
#include "tests/support/book.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"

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

void tour_stories(Family *family, AnswerCheck check)
{
    int lina = member_to_argument(book_member(family, GROUP, LINA));
    int karim = member_to_argument(book_member(family, GROUP, KARIM));
    hold_season(family, check);
    bring_notebook_in(family, check);
    family_say(family, LINA, GROUP, "/vs");
    tap(family, check, GROUP, ACTION(PAGE_VERSUS, .first = lina, .member = karim));
    tap(family, check, GROUP, ACTION(PAGE_WHEN, .month = 2026));
    tap(family, check, GROUP, ACTION(PAGE_WHOSE_HISTORY));
    tap(family, check, GROUP, ACTION(VERB_CARD, .member = lina));
    tap(family, check, GROUP, ACTION(VERB_CARD, .month = 2026));
    book_add(family, OTHER_GROUP, "50", MAX_SEATS);
    family_say(family, LINA, LINA, "/me");
    family_say(family, LINA, GROUP, "/me");
}
