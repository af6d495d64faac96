/* Reading an old notebook, as people really save and type one. */
#include <string.h>

#include "bot/import/reader.h"
#include "tests/support/family.h"
#include "tests/support/test.h"

enum { TODAY = 20260316 };

#define HEADINGS "date,team 1,score 1,team 2,score 2\n"
#define CLEAN "20240413 Amina Lina 104* Karim Yacine 78"

static bool knows(const void *people G_GNUC_UNUSED, const char *key)
{
    static const char *const KEYS[] = {"amina", "lina", "karim", "yacine", "jean pierre", NULL};
    return g_strv_contains(KEYS, key);
}

static void describe(GString *text, const Notebook *notebook, const OldMatch *match,
                     DateOrder order)
{
    g_string_append_printf(text, "%s%d", text->len ? "\n" : "", match->date.days[order]);
    for (int i = 0; i < match->side_count * match->team_size; i++) {
        Side side = i / match->team_size;
        g_string_append_printf(text, " %s",
                               g_array_index(notebook->names, OldName, match->names[i]).name.text);
        if (i % match->team_size == match->team_size - 1)
            g_string_append_printf(text, " %d%s", match->scores[side],
                                   side == match->winner ? "*" : "");
    }
}

/* Its matches, with a star after the winners' points; or else what is wrong. */
static const char *read_bytes(const char *bytes, size_t size)
{
    g_auto(Notebook) notebook = notebook_new((Setting){TODAY, knows, NULL}, &ENGLISH);
    g_autoptr(GBytes) source = g_bytes_new_static(bytes, size);
    g_autoptr(GString) text = g_string_new(NULL);
    WrittenDate in_doubt;
    notebook_read(&notebook, source);
    DateOrder order = notebook_has_fault(&notebook)
                          ? IN_ANY_ORDER
                          : notebook_settle_dates(&notebook, IN_ANY_ORDER, &in_doubt);
    if (notebook_has_fault(&notebook))
        return readable(notebook.fault.text);
    for (guint i = 0; order && i < notebook.matches->len; i++)
        describe(text, &notebook, &g_array_index(notebook.matches, OldMatch, i), order);
    return order ? readable(text->str) : "dates in doubt";
}

static const char *read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

FAMILY_TEST(every_way_of_saving_a_match_gives_the_same_match)
{
    (void)family;
    static const char *const FORMS[] = {
        "date,team 1,score 1,team 2,score 2\n2024-04-13,Amina & Lina,104,Karim & Yacine,78",
        "\ufeffDATE;Team 1;SCORE 1;team 2;Score 2\r\n13/04/2024;Amina + Lina;104;Karim/Yacine;78\r\n",
        "date\tteam a\tpoints a\tteam b\tpoints b\r4/13/24\tAmina and Lina\t104.0\tKarim, Yacine\t78\r",
        "Our dominoes;;;;\n;;;;\nDate;Équipe 1;Score 1;Équipe 2;Score 2\n\nsamedi 13 avril 2024;Amina et Lina;104;Karim et Yacine;78\n;;;;\nTotal;;104;;78\n",
        "Fecha,Equipo 1,Puntos 1,Equipo 2,Puntos 2\n13 de abril de 2024,Amina y Lina,104,Karim y Yacine,78",
        "التاريخ,الفريق ١,النقاط ١,الفريق ٢,النقاط ٢\n١٣/٠٤/٢٠٢٤,Amina و Lina,١٠٤,Karim و Yacine,٧٨",
        "sep=;\n\"Date\";\"Us\";\"Them\";\"Score\"\n\"45395\";\" Amina  Lina \";\"Karim Yacine\";\"104 – 78\"",
        "Date,Winner 1,Winner 2,Loser 1,Loser 2,Score\n\"April 13, 2024\",Amina,Lina,Karim,Yacine,78-104",
        "Date,Player 1,Player 2,Player 3,Player 4,Score 1,Score 2\n13.04.2024 21:30,Amina,Lina,Karim,Yacine,104,78",
        "date,team 1,score 1,team 2,score 2\ndate,team 1,score 1,team 2,score 2\n20240413,Amina\u00a0&\u00a0Lina,104 pts,Karim - Yacine,78,,,",
        "13/04/2024 Amina & Lina 104 - 78 Karim & Yacine",
        "Saturday 13/04/2024:\n\nAmina & Lina 104 vs Karim & Yacine 78\n",
        "2024-04-13,Amina & Lina,104,Karim & Yacine,78",
        "Ramadan 2024\n13/04/2024 Amina & Lina 104 - 78 Karim & Yacine",
        "Date;Amina et Lina;Amina et Karim;Karim et Yacine;Notes\n13/4/2024;104;;78;fun\nTotal;104;0;78",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++)
        assert_string_equal(read_text(FORMS[i]), CLEAN);
}

FAMILY_TEST(windows_encodings_give_the_same_names)
{
    (void)family;
    static const struct {
        const char *encoding;
        const char *file;
    } SAVED[] = {
        {"UTF-16", HEADINGS "2024-04-13,Amélie & أمينة,104,José & 🌸,78\n"},
        {"WINDOWS-1252",
         "Date;Équipe 1;Score 1;Équipe 2;Score 2\n13 février 2024;Amélie et Chloé;104;François et Hélène;78\n"},
        {"WINDOWS-1256",
         "التاريخ,الفائز,الخاسر\n2024-04-13,أمينة و لينا,كريم و ياسين\n2024-04-14,عبد القادر و فاطمة,محمد و خديجة\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SAVED); i++) {
        gsize size = 0;
        g_autofree char *bytes =
            g_convert(SAVED[i].file, -1, SAVED[i].encoding, "UTF-8", NULL, &size, NULL);
        assert_contains(read_text(SAVED[i].file), "2024");
        assert_string_equal(read_bytes(bytes, size), read_text(SAVED[i].file));
    }
}

FAMILY_TEST(sides_may_be_single_players_and_have_no_points)
{
    (void)family;
    assert_string_equal(read_text("date,winner,loser\n2024-04-13,Jean-Pierre,Lina\n,Lina,Bob"),
                        "20240413 Jean-Pierre 0* Lina 0\n20240413 Lina 0* Bob 0");
    assert_string_equal(
        read_text("date,team 1,team 2,winner\n2024-04-13,Amina & Lina,Karim & Bob,2\n"
                  "2024-04-14,Amina & Lina,Karim & Bob,Lina"),
        "20240413 Amina Lina 0 Karim Bob 0*\n20240414 Amina Lina 0* Karim Bob 0");
    assert_string_equal(
        read_text("date,player 1,score 1,player 2,score 2,player 3,score 3\n"
                  "2024-04-13,Amina,20,Lina,104,Bob,55\n2024-04-14,Amina,101,Lina,3,,"),
        "20240413 Amina 20 Lina 104* Bob 55\n20240414 Amina 101* Lina 3");
}

FAMILY_TEST(names_are_neither_cut_in_two_nor_run_together)
{
    (void)family;
    assert_string_equal(read_text("14/04/2024 عمي وليد ضد خالتي وردة 100-55"),
                        "20240414 عمي وليد 100* خالتي وردة 55");
    assert_string_equal(read_text("date,winners,losers\n14/04/2024,عمي وليد وسعيد,سمير ووردة"),
                        "20240414 عمي وليد سعيد 0* سمير وردة 0");
    assert_contains(
        read_text("date,winners,losers\n14/04/2024,Luc & Zoé,Paul & Anne\n,Luc Anne,Paul Zoé"),
        "Luc Anne 0* Paul Zoé 0");
    assert_contains(read_text("13/04/2024 خسر سعيد ضد سمير 100-55"), "cannot read line 1");
}

FAMILY_TEST(the_whole_file_settles_whether_the_day_comes_first)
{
    (void)family;
#define WITH_DATES(first, second)                                                                  \
    read_text("date,winner,loser\n" first ",Amina,Lina\n" second ",Amina,Lina")
    assert_contains(WITH_DATES("2/4/2024", "13/4/2024"), "20240402");
    assert_contains(WITH_DATES("2/4/2024", "4/13/2024"), "20240204");
    assert_contains(WITH_DATES("4/4/2024", "5/5/2024"), "20240505");
    assert_string_equal(WITH_DATES("2/4/2024", "3/4/2024"), "dates in doubt");
    assert_contains(WITH_DATES("13/4/2024", "4/13/2024"),
                    "line 3. Its day and month are not in the same order");
}

FAMILY_TEST(a_row_that_cannot_be_read_whole_is_named_with_its_cause)
{
    (void)family;
    static const char *const ROWS[][2] = {
        {"2024-02-30,Amina,104,Lina,78", "no such day"},
        {"2027-01-01,Amina,104,Lina,78", "not come yet"},
        {"13 April,Amina,104,Lina,78", "needs a year"},
        {"soon,Amina,104,Lina,78", "not a date.\n“soon”"},
        {"2024-04-13,Amina,1O4,Lina,78", "needs its points"},
        {"2024-04-13,Amina,104,Lina,", "needs its points"},
        {"2024-04-13,Amina,-4,Lina,78", "needs its points"},
        {"2024-04-13,Amina,78,Lina,78", "who won"},
        {"2024-04-13,Amina & Karim,104,Lina,78", "all pairs or all alone"},
        {"2024-04-13,Amina,104,,78", "all pairs or all alone"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        const char *fault = read_text(
            phrase("Title\n\n" HEADINGS "2024-01-01,Amina,1,Lina,2\n%s\n", ROWS[i][0]).text);
        assert_contains(fault, "line 5.");
        assert_contains(fault, ROWS[i][1]);
    }
    assert_contains(
        read_text(HEADINGS "2024-01-01,Amina,1,Lina,2,\"oh\n2024-01-02,Amina,1,Lina,2\n"),
        "never closed");
    assert_contains(read_text("13/4/2024 Amina 104 - 78 Lina\nwhat a night"), "line 2.");
    assert_contains(read_text("Amina 104 - 78 Lina"), "no date");
#define EXPORTED(winner, score)                                                                    \
    read_text("{\"ended_at\":\"2024-04-13\",\"book\":\"block\",\"winner\":" winner                 \
              ",\"sides\":[{\"players\":[{\"name\":\"A\"}],\"score\":" score                       \
              "},{\"players\":[{\"name\":\"B\"}],\"score\":null}]}")
    assert_string_equal(EXPORTED("0", "9"), "20240413 A 9* B 0");
    assert_contains(EXPORTED("\"0\"", "9"), "not a match as I export");
    assert_contains(EXPORTED("null", "9"), "who won");
    assert_contains(EXPORTED("0", "\"9\""), "needs its points");
}

FAMILY_TEST(what_is_no_notebook_is_told_what_to_send)
{
    (void)family;
    static const char PICTURE[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0";
    assert_contains(read_text("PK\3\4 a workbook"), "Save As");
    assert_contains(read_bytes(PICTURE, sizeof PICTURE), "not text");
    assert_contains(read_text(""), "no match");
    assert_contains(read_text(HEADINGS), "no match");
    assert_contains(read_text("winner,loser\nAmina,Lina"), "must be Date");
}

FAMILY_TEST(each_limit_is_refused_just_past_it)
{
    (void)family;
    g_autoptr(GString) file = g_string_new("date,winner,loser\n2024-04-13");
    for (int i = 0; i < MAX_NOTEBOOK_NAMES; i++)
        g_string_append_printf(file, ",Amina,Cousin %d\n", i);
    assert_contains(read_text(file->str),
                    "line 151. By here there are more than 150 different names");

    g_string_assign(file, "date,winner,loser\n2024-04-13");
    for (int i = 0; i <= MAX_NOTEBOOK_MATCHES; i++)
        g_string_append(file, ",A,B\n");
    assert_string_equal(read_text(file->str),
                        "I can take 50000 matches at a time. Please send it in parts.");

    g_autofree char *huge = g_strnfill(MAX_NOTEBOOK_BYTES + 1, 'x');
    assert_contains(read_text(huge), "10 MB at most");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(every_way_of_saving_a_match_gives_the_same_match),
        family_test(windows_encodings_give_the_same_names),
        family_test(sides_may_be_single_players_and_have_no_points),
        family_test(names_are_neither_cut_in_two_nor_run_together),
        family_test(the_whole_file_settles_whether_the_day_comes_first),
        family_test(a_row_that_cannot_be_read_whole_is_named_with_its_cause),
        family_test(what_is_no_notebook_is_told_what_to_send),
        family_test(each_limit_is_refused_just_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
