/* Bringing an old notebook in through the chat. tests/integration/test_import.py has the command.
 */
#include <stdio.h>

#include "bot/export/export.h"
#include "storage/db/sql.h"
#include "tests/support/book.h"
#include "tests/support/book_recount.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/scene.h"
#include "tests/support/test.h"

#define HEADINGS "date,team 1,score 1,team 2,score 2\n"
#define FIRST "2024-04-02,Amina & Lina,104,Karim & Yacine,78\n"
#define SECOND "2025-01-13,Amina & Bob,55,Karim & Lina,112\n"

static void gather(Family *family)
{
    pad_gather(family);
    family_say(family, AMINA, GROUP, "/score");
}

/* The caller frees it. */
static char *many_matches(int count)
{
    GString *file = g_string_new(HEADINGS);
    for (int i = 0; i < count; i++)
        g_string_append_printf(file, "2024-%d-%d,Amina & Lina,%d,Karim & Bob,50\n", i % 12 + 1,
                               i % 28 + 1, 51 + i);
    return g_string_free(file, false);
}

FAMILY_TEST(the_preview_says_what_would_be_added_and_adds_nothing)
{
    gather(family);
    const char *preview = notebook_send(family, AMINA, HEADINGS FIRST SECOND);
    assert_contains(preview,
                    "For the score book of Family\n2 matches · 2 April 2024 to 13 January 2025");
    assert_contains(preview, "New guests\nBob\n\nPeople I know\nAmina, Lina, Karim, Yacine\n");
    assert_contains(preview, "line 2:\n2 April 2024 · Partners\n🏆 Amina & Lina  104");
    notebook_tap(family, AMINA, "Cancel");
    assert_int_equal(book_length(family, GROUP), 0);
    assert_int_equal(pad_guests(family), 0);
}

FAMILY_TEST(the_group_is_told_once_and_a_second_time_adds_only_what_is_new)
{
    gather(family);
    notebook_send(family, AMINA, HEADINGS FIRST FIRST);
    const Message *page = family_newest(family, AMINA, POST_MENU);
    ActionText agree = message_button(page, "Import")->action;
    notebook_tap(family, AMINA, "Import");
    family_tap_data(family, AMINA, page, agree.text);
    assert_int_equal(book_length(family, GROUP), 2);
    assert_int_equal(scene_count(family, GROUP, POST_BULLETIN), 1);
    assert_contains(pad_bulletin(family),
                    "Amina brought an old notebook into the score book.\n2 matches");
    assert_int_equal(
        pad_count(family, "SELECT count(*) FROM entries WHERE ended_at % 86400000 = 43200000"), 2);

    assert_contains(notebook_send(family, KARIM, HEADINGS FIRST FIRST),
                    "in the score book already");
    assert_contains(notebook_paste(family, KARIM,
                                   "2 April 2024 Yacine & Karim 78 - 104 Lina & Amina\n"
                                   "3 April 2024 Yacine & Karim 78 - 104 Lina & Amina"),
                    "left out: 1 match");
    notebook_tap(family, KARIM, "Import");
    assert_int_equal(book_length(family, GROUP), 3);
}

FAMILY_TEST(one_bad_row_keeps_the_whole_notebook_out)
{
    gather(family);
    const char *page = notebook_send(
        family, AMINA, HEADINGS FIRST SECOND "2025-01-14,Amina & Bob,5,Karim & amina,9");
    assert_contains(page, "line 4. One person is in it twice");
    assert_null(message_button(family_newest(family, AMINA, POST_MENU), "Import"));
    assert_int_equal(book_length(family, GROUP), 0);
}

FAMILY_TEST(doubtful_dates_and_names_are_asked_about_and_a_name_can_be_corrected)
{
    gather(family);
    assert_contains(notebook_paste(family, AMINA, "2/4/2024 Amina & Mama 104 - 78 Karin & Bob"),
                    "Which of these days");
    assert_contains(notebook_tap(family, AMINA, "4 February 2024"), "Who is Karin?");
    assert_contains(notebook_tap(family, AMINA, "Karim"), "New guests\nMama, Bob\n");
    assert_contains(notebook_tap(family, AMINA, "Correct a name/2/Lina"),
                    "Amina, Mama → Lina, Karin → Karim");
    notebook_tap(family, AMINA, "Import");
    assert_contains(
        pad_book_page(family, "Past matches"),
        "4 February 2024\nPartners · played in person\n🏆 Amina & Lina  104\n▫️ Karim & Bob (guest)  78");
}

FAMILY_TEST(corrections_follow_each_other_and_hold_for_the_next_time)
{
#define NICKNAMES HEADINGS "2024-04-02,Maman,104,Karim,78\n2024-04-03,Mamam,104,Karim,7\n"
    gather(family);
    notebook_send(family, AMINA, NICKNAMES);
    notebook_tap(family, AMINA, "Correct a name/3/Maman/Correct a name/1/Lina/Import");
    assert_int_equal(pad_guests(family), 0);
    const char *page = notebook_send(family, KARIM, NICKNAMES "2024-04-04,Maman,104,Karim,9");
    assert_contains(page, "left out: 2 matches\n\nPeople I know\nMaman → Lina");
}

FAMILY_TEST(one_that_was_taken_out_and_sent_again_cannot_come_back_as_well)
{
    gather(family);
    notebook_send(family, AMINA, HEADINGS SECOND);
    notebook_tap(family, AMINA, "Import");
    family_press(family, AMINA, GROUP, "Take it out again");
    family_press(family, AMINA, GROUP, "Yes, take it out");
    notebook_send(family, AMINA, HEADINGS SECOND);
    notebook_tap(family, AMINA, "Import");
    assert_contains(family_press(family, AMINA, GROUP, "Bring it back").text, "no longer");
    family_wait(family, SECONDS(5));
    assert_int_equal(book_length(family, GROUP), 1);
}

FAMILY_TEST(a_long_paste_that_arrives_as_two_messages_is_one_notebook)
{
    gather(family);
    notebook_paste(family, AMINA, "2/4/2024 Amina 104 - 78 Karim");
    assert_contains(notebook_paste(family, AMINA, "13/4/2024 Amina 104 - 8 Karim"),
                    "2 matches · 2 April 2024 to 13 April 2024");
}

FAMILY_TEST(only_a_member_imports_and_she_chooses_among_her_groups)
{
    gather(family);
    family_say(family, AMINA, OTHER_GROUP, "/score");
    assert_contains(notebook_send(family, AMINA, HEADINGS FIRST), "Which score book?");
    assert_contains(notebook_tap(family, AMINA, "Family"), "For the score book of Family");
    scene_leave_group(family, AMINA);
    notebook_tap(family, AMINA, "Import");

    notebook_send(family, OMAR, HEADINGS FIRST);
    int id = (int)pad_count(family, "SELECT max(id) FROM imports");
    book_tap(family, OMAR, OMAR,
             ACTION(VERB_IMPORT_BOOK, .import = id, .chat = (int)book_chat(family->bot.db, GROUP)));
    notebook_tap(family, OMAR, "Import");
    assert_int_equal(book_length(family, GROUP), 0);
    assert_int_equal(book_length(family, OMAR), 1);
}

FAMILY_TEST(it_is_taken_out_whole_by_its_sender_and_can_be_brought_back)
{
    g_autofree char *file = many_matches(250);
    gather(family);
    book_add(family, GROUP, "50", 4);
    notebook_send(family, AMINA, file);
    notebook_tap(family, AMINA, "Import");
    const char *before = book_score(family, GROUP);
    assert_contains(family_press(family, KARIM, GROUP, "Take it out again").text,
                    "whoever brought it in");
    family_press(family, AMINA, GROUP, "Take it out again");
    family_press(family, AMINA, GROUP, "Yes, take it out");
    family_wait(family, SECONDS(5));
    assert_int_equal(book_length(family, GROUP), 1);
    assert_string_equal(book_recount_differs(family->bot.db), "");

    family_press(family, KARIM, GROUP, "Bring it back");
    family_wait(family, SECONDS(5));
    assert_int_equal(book_length(family, GROUP), 251);
    assert_string_equal(book_score(family, GROUP), before);
    assert_string_equal(book_recount_differs(family->bot.db), "");
}

/* The caller frees it. */
static char *exported(Family *family, int64_t telegram_id, ExportFormat format)
{
    Chat chat;
    char *bytes = NULL;
    size_t length = 0;
    assert_true(chats_find(family->bot.db, telegram_id, &chat));
    FILE *out = open_memstream(&bytes, &length);
    export_write(family->bot.db, &chat, format, out);
    fclose(out);
    return bytes;
}

FAMILY_TEST(a_restart_half_way_goes_on_and_meanwhile_the_export_has_none_of_it)
{
    g_autofree char *file = many_matches(250);
    gather(family);
    notebook_send(family, AMINA, file);
    family_press(family, AMINA, AMINA, "Import");
    assert_in_range(book_length(family, GROUP), 1, 249);
    g_autofree char *half_way = exported(family, GROUP, EXPORT_JSON_LINES);
    assert_string_equal(half_way, "");
    family_restart(family, MINUTES(1));
    family_wait(family, SECONDS(5));
    assert_int_equal(book_length(family, GROUP), 250);
    assert_int_equal(pad_guests(family), 1);
    assert_string_equal(book_recount_differs(family->bot.db), "");
}

FAMILY_TEST(our_own_exports_give_the_same_tallies_elsewhere_and_add_nothing_at_home)
{
    static const char *const RULES[] = {"50", "latin 50", "six-love", "draw", "fives 50"};
    family->names[KARIM] = "=Karim; \"K\"";
    gather(family);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(RULES); i++) {
        family->bot.now += HOURS(7);
        book_add_among(family, GROUP, RULES[i / 2], i / 2 == 3 ? 3 : 4,
                       (int64_t[]){AMINA, KARIM, i % 2 ? 0 : LINA, YACINE});
    }
    const char *figures =
        "SELECT sum(played * (book + 1) + 100 * won * won + points) FROM tallies WHERE chat = ?1";
    Db *db = family->bot.db;
    for (ExportFormat format = EXPORT_JSON_LINES; format <= EXPORT_SEMICOLON_CSV; format++) {
        g_autofree char *file = exported(family, GROUP, format);
        int64_t stranger = OMAR + (int)format;
        assert_contains(notebook_send(family, AMINA, file),
                        "Every match of it is in the score book already");
        assert_contains(notebook_send(family, stranger, file),
                        "New guests\nAmina, Lina, =Karim; \"K\", Yacine\n");
        notebook_tap(family, stranger, "Import");
        assert_int_equal(sql_integer(db, figures, WITH(INT(book_chat(db, stranger)))),
                         sql_integer(db, figures, WITH(INT(book_chat(db, GROUP)))));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(the_preview_says_what_would_be_added_and_adds_nothing),
        family_test(the_group_is_told_once_and_a_second_time_adds_only_what_is_new),
        family_test(one_bad_row_keeps_the_whole_notebook_out),
        family_test(doubtful_dates_and_names_are_asked_about_and_a_name_can_be_corrected),
        family_test(corrections_follow_each_other_and_hold_for_the_next_time),
        family_test(one_that_was_taken_out_and_sent_again_cannot_come_back_as_well),
        family_test(a_long_paste_that_arrives_as_two_messages_is_one_notebook),
        family_test(only_a_member_imports_and_she_chooses_among_her_groups),
        family_test(it_is_taken_out_whole_by_its_sender_and_can_be_brought_back),
        family_test(a_restart_half_way_goes_on_and_meanwhile_the_export_has_none_of_it),
        family_test(our_own_exports_give_the_same_tallies_elsewhere_and_add_nothing_at_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
