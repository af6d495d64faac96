/* The order in which real screens are drawn, by the Unicode bidirectional algorithm. */
#include <fribidi/fribidi.h>
#include <string.h>

#include "tests/support/test.h"
#include "tests/support/tour.h"

/* Apps differ: some take a line's direction from the line, others from the message or the phone. */
static const FriBidiParType BASES[] = {FRIBIDI_PAR_ON, FRIBIDI_PAR_LTR, FRIBIDI_PAR_RTL};

static int tiles_checked;

/* The line's characters from the left edge to the right. */
static const char *as_drawn(const char *line, FriBidiParType base)
{
    glong length = 0;
    g_autofree gunichar *logical = g_utf8_to_ucs4_fast(line, -1, &length);
    g_autofree gunichar *visual = g_new0(gunichar, (gsize)length + 1);
    assert_true(fribidi_log2vis(logical, (FriBidiStrIndex)length, &base, visual, NULL, NULL, NULL));
    g_autofree char *text = g_ucs4_to_utf8(visual, length, NULL, NULL, NULL);
    return readable(text);
}

static char *without_emphasis(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strlcpy(*line, phrase_plain(*line).text, strlen(*line) + 1);
    return g_strjoinv("\n", lines);
}

/* Each run of tiles, each tally and each command must be drawn just as it is written; all but
 * commands even against the direction of their line. */
static void check_text(const char *text)
{
    static GRegex *fragile;
    if (!fragile)
        fragile = g_regex_new("\\[\\d\\|\\d\\]( ?\\[\\d\\|\\d\\])*|\\d+–\\d+|\\d\\d:\\d\\d|/[a-z]+",
                              0, 0, NULL);
    g_autofree char *plain = without_emphasis(text);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(fragile, readable(*line), 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *run = g_match_info_fetch(match, 0);
            tiles_checked += *run == '[';
            for (size_t i = 0; i < (*run == '/' ? 1 : G_N_ELEMENTS(BASES)); i++)
                assert_contains(as_drawn(*line, BASES[i]), run);
        }
    }
}

static void check_screen(Family *family G_GNUC_UNUSED, const Delivery *delivery)
{
    check_text(delivery->screen.text->str);
    for (guint i = 0; i < delivery->screen.buttons->len; i++)
        check_text(g_array_index(delivery->screen.buttons, Button, i).label);
}

static void check_answer(const Answer *answer)
{
    check_text(answer->text);
}

static void meet(Family *family, const char *language)
{
    /* The third tries to turn the text around it: a right-to-left override, in bytes. */
    static const char OVERRIDE[] = {(char)0xe2, (char)0x80, (char)0xae, 'L', 'i', 'n', 'a', 0};
    static const char *const NAMES[] = {"أمينة", "Karim 2", OVERRIDE, "🌙 ياسين", "שרה"};
    for (int user = AMINA; user < CROWD_LIMIT; user++) {
        family->names[user] = NAMES[(size_t)(user - AMINA) % G_N_ELEMENTS(NAMES)];
        family->languages[user] = language;
    }
}

static void tour_in(Family *family, const char *language)
{
    meet(family, language);
    family->inspect = check_screen;
    tiles_checked = 0;
    tour_everything(family, check_answer);
    assert_true(tiles_checked > 1000);
}

FAMILY_TEST(tiles_keep_their_order_on_every_arabic_screen)
{
    tour_in(family, "ar");
}

FAMILY_TEST(tiles_keep_their_order_beside_arabic_names_in_english)
{
    tour_in(family, "en");
}

/* The table's first two lines, after a round, as drawn. */
static void draw_scores(Family *family, const char *language, const char *drawn[2], int score[2])
{
    meet(family, language);
    family_start(family, GROUP, "500", 4);
    family_finish_round(family, GROUP);
    Game game = family_game(family, GROUP);
    g_autofree char *plain =
        without_emphasis(family_newest(family, GROUP, POST_TABLE)->screen.text->str);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    for (Side side = 0; side < 2; side++) {
        drawn[side] = as_drawn(lines[side], FRIBIDI_PAR_ON);
        score[side] = game.match.score[side];
    }
}

FAMILY_TEST(in_english_each_score_ends_its_teams_line)
{
    const char *drawn[2];
    int score[2];
    draw_scores(family, "en", drawn, score);
    assert_true(g_str_has_prefix(drawn[0], "🔴 "));
    assert_true(g_str_has_suffix(drawn[0], phrase(" & Lina  %d", score[0]).text));
    assert_true(g_str_has_prefix(drawn[1], "🔵 Karim 2 & "));
    assert_true(g_str_has_suffix(drawn[1], phrase("🌙  %d", score[1]).text));
}

FAMILY_TEST(in_arabic_each_score_ends_its_teams_line_on_the_left)
{
    const char *drawn[2];
    int score[2];
    draw_scores(family, "ar", drawn, score);
    assert_true(g_str_has_prefix(drawn[0], phrase("%d  Lina", score[0]).text));
    assert_true(g_str_has_suffix(drawn[0], " 🔴"));
    assert_true(g_str_has_prefix(drawn[1], phrase("%d  ", score[1]).text));
    assert_true(g_str_has_suffix(drawn[1], " Karim 2 🔵"));
}

FAMILY_TEST(in_arabic_a_tally_has_its_wins_on_the_right_like_its_caption)
{
    meet(family, "ar");
    family_start(family, GROUP, "1", 4);
    family_finish_match(family, GROUP);
    family_say(family, AMINA, GROUP, "/score");
    g_autofree char *plain =
        without_emphasis(family_newest(family, GROUP, POST_MENU)->screen.text->str);
    g_auto(GStrv) lines = g_strsplit(plain, "\n", -1);
    assert_contains(lines[1], "فوز–خسارة");
    assert_true(g_str_has_prefix(as_drawn(lines[2], FRIBIDI_PAR_ON), "0–1  "));
    assert_true(g_str_has_prefix(as_drawn(lines[3], FRIBIDI_PAR_ON), "1–0  "));
}

FAMILY_TEST(without_the_marks_an_arabic_name_would_turn_the_tiles)
{
    (void)family;
    assert_contains(as_drawn("أمينة [3|5][5|6]", FRIBIDI_PAR_ON), "[6|5][5|3]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(tiles_keep_their_order_on_every_arabic_screen),
        family_test(tiles_keep_their_order_beside_arabic_names_in_english),
        family_test(in_english_each_score_ends_its_teams_line),
        family_test(in_arabic_each_score_ends_its_teams_line_on_the_left),
        family_test(in_arabic_a_tally_has_its_wins_on_the_right_like_its_caption),
        family_test(without_the_marks_an_arabic_name_would_turn_the_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
