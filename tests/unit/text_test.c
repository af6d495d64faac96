/* Catalogues, phrases and names. */
#include <string.h>

#include "bot/text/catalogue.h"
#include "bot/text/names.h"
#include "bot/text/tiles.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

#define LRM LEFT_TO_RIGHT_MARK

TEST(a_language_is_found_by_any_form_of_its_tag)
{
    static const char *const TAGS[] = {"fr", "FR", "fr-CA", "fr_FR.UTF-8"};
    for (size_t i = 0; i < G_N_ELEMENTS(TAGS); i++)
        assert_string_equal(language_find(TAGS[i], &ENGLISH)->name, "Français");
    assert_null(language_find("fry", NULL));
    assert_null(language_find("", NULL));
    assert_null(language_find(NULL, NULL));
    assert_true(language_find("ar", NULL)->right_to_left);
    assert_false(language_find("es", NULL)->right_to_left);
}

TEST(text_that_a_catalogue_lacks_stays_english)
{
    const Language *french = language_find("fr", NULL);
    assert_string_equal(tr(french, "Rematch"), "Revanche");
    assert_string_equal(tr(french, "Not in any catalogue"), "Not in any catalogue");
    assert_string_equal(trn(french, "%d goat", "%d goats", 2), "%d goats");
}

static Phrase points(const char *code, int count)
{
    return phrase(trn(language_find(code, NULL), "%d point", "%d points", count), count);
}

TEST(each_language_counts_in_its_own_plural_forms)
{
    assert_string_equal(points("en", 0).text, "0 points");
    assert_string_equal(points("en", 1).text, "1 point");
    assert_string_equal(points("fr", 0).text, "0 point");
    assert_string_equal(points("fr", 2).text, "2 points");
    assert_string_equal(points("es", 0).text, "0 puntos");
    assert_string_equal(points("ar", 1).text, "نقطة واحدة");
    assert_string_equal(points("ar", 2).text, "نقطتان");
    assert_string_equal(points("ar", 7).text, "7 نقاط");
    assert_string_equal(points("ar", 11).text, "11 نقطة");
    assert_string_equal(points("ar", 103).text, "103 نقاط");
}

TEST(the_familys_words_are_kept_in_every_language)
{
    for (const Language *const *language = LANGUAGES; *language; language++) {
        bool arabic = g_str_equal((*language)->code, "ar");
        assert_non_null(strstr(tr(*language, "%s passed · tiaret"), arabic ? "تيارت" : "tiaret"));
        assert_non_null(
            strstr(tr(*language, "Blocked · tebla3 la3b"), arabic ? "مبلعة" : "tebla3 la3b"));
        assert_non_null(
            strstr(tr(*language, "Round %d is void · ma7roga"), arabic ? "محروقة" : "ma7roga"));
    }
}

TEST(a_name_cannot_pass_for_a_tile_a_command_or_a_mention)
{
    assert_string_equal(name_clean("[6|6]").text, "(6|6)");
    assert_string_equal(name_clean("/stop @karim").text, "∕stop ＠karim");
    assert_string_equal(name_clean("<b>&").text, "<b>&");
}

TEST(a_name_loses_controls_and_marks_but_keeps_joiners)
{
    assert_string_equal(name_clean("  A\n\tB" MARK_BOLD "\033[0m ").text, "A B(0m");
    assert_string_equal(name_clean(RIGHT_TO_LEFT_MARK "Lina" END_ISOLATE).text, "Lina");
    assert_string_equal(name_clean("👩\u200d🦳").text, "👩\u200d🦳");
    assert_string_equal(name_clean("a\xff").text, "a\ufffd");
    assert_string_equal(name_clean(" \u200d\u0301").text, "");
    assert_string_equal(name_clean(NULL).text, "");
}

TEST(a_long_name_is_cut_between_characters)
{
    assert_string_equal(name_clean("12345678901234567890 ").text, "12345678901234567890");
    assert_string_equal(name_clean("ééééééééééééééééééééé").text, "ééééééééééééééééééé…");
}

TEST(text_that_does_not_fit_is_cut_between_characters)
{
    char buffer[4];
    phrase_copy(buffer, "éé", sizeof buffer);
    assert_string_equal(buffer, "é");
    g_autoptr(GString) text = g_string_new(NULL);
    while (text->len < sizeof(Phrase))
        g_string_append(text, "é");
    assert_int_equal(strlen(phrase("%s", text->str).text), sizeof(Phrase) - 2);
    assert_int_equal(phrase_utf16_length("aé😀"), 4);
}

TEST(the_line_runs_five_tiles_to_a_row_with_its_ends_in_bold)
{
    Line line = rounds_line("6-6,6-4,4-4,6-1,1-3,4-2");
    assert_string_equal(line_text(&line).text,
                        LRM "[" MARK_BOLD "3" MARK_END "|1][1|6][6|6][6|4][4|4]" LRM "\n" LRM
                            "[4|" MARK_BOLD "2" MARK_END "]" LRM);
}

TEST(a_hand_is_shared_evenly_between_rows_heaviest_suit_first)
{
    assert_string_equal(hand_text(rounds_tiles("0-0,1-2,6-3,5-5,4-0,6-6")).text,
                        LRM "[6|6] [6|3] [5|5]" LRM "\n" LRM "[4|0] [2|1] [0|0]" LRM);
    assert_string_equal(hand_text(0).text, "");
}

TEST(plain_text_has_no_emphasis_or_mention)
{
    Phrase marked =
        phrase("%s, %s", phrase_mention("2 Amina", 7100000001).text, phrase_bold("go").text);
    assert_string_equal(phrase_plain(marked.text).text, "2 Amina, go");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_language_is_found_by_any_form_of_its_tag),
        cmocka_unit_test(text_that_a_catalogue_lacks_stays_english),
        cmocka_unit_test(each_language_counts_in_its_own_plural_forms),
        cmocka_unit_test(the_familys_words_are_kept_in_every_language),
        cmocka_unit_test(a_name_cannot_pass_for_a_tile_a_command_or_a_mention),
        cmocka_unit_test(a_name_loses_controls_and_marks_but_keeps_joiners),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(text_that_does_not_fit_is_cut_between_characters),
        cmocka_unit_test(the_line_runs_five_tiles_to_a_row_with_its_ends_in_bold),
        cmocka_unit_test(a_hand_is_shared_evenly_between_rows_heaviest_suit_first),
        cmocka_unit_test(plain_text_has_no_emphasis_or_mention),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
